package music

// The laboratory's tune is a sequencer in F sharp minor, under chords that do not belong together.
func (b *band) lab() score {
	const (
		signal = `c#5 - - - - - f#5 - | g#5 - a5 - - - c#5 - | d5 - - - - - f5 - | a5 - - - f5 - e5 - |
			c#5 - - - - - f#5 - | a5 - - - b5 - a5 f#5 | g#5 - - - f5 - c#5 - | g#4 - - - - - . .`
		escape = `f#5 - - d5 - - b4 - | d5 - f#5 - a5 - - - | a5 - - f#5 - - c#5 - | e5 - - - g#5 - b4 - |
			d5 - - f#5 - - b5 - | b5 - a5 - g5 - d5 - | c#5 - - f5 - - g#5 - | b5 - - - g#5 - f5 -`
		specimen = `a4 - - - | c5 - e5 - | c#5 - - a4 | a#4 - - . | b4 - - d5 | bb4 - g4 - | g#4 - - - | f4 - g#4 -`
	)
	backing := []line{
		{on: &b.strings, figure: "C"},
		{on: &b.bass, when: calm, figure: "1--.....1.1-....|1--.....1.1-..5."},
		{on: &b.kick, when: calm, figure: "x..o............"},
		{on: &b.hat, figure: "..o...o...o..o.o"},
		{on: &b.hat, when: tense, figure: "xo.oxo.oxo.ox.o."},
		{on: &b.tom, when: tense, figure: "x.....o...x.....|x.....o...x..o.o"},
		{on: &b.growl, when: fight, figure: ".118.118.118.158"},
		{on: &b.kick, when: fight, figure: "xxxx"},
		{on: &b.snare, when: fight, figure: ".x.x|....x..o....x...|.x.x|....x..o.o..xoxx"},
		{on: &b.guitar, when: fight, figure: "1-.1-.1-........"},
		{on: &b.cymbal, when: fight, figure: "x|.|.|."},
	}
	scan := line{on: &b.pulse, figure: "15835815T8358153"}
	idle := line{on: &b.pulse, figure: "1..8..5..8..T.5."}
	corridor := section{chords: "F#m F#m Dm Dm F#m D C# C#"}.play(backing...)
	breach := section{chords: "Bm D F#m E Bm G C# C#"}.play(backing...).play(scan)
	vats := section{chords: "F#m Am F#m D#m Bm Gm C# C#"}.play(backing...)
	return score{tempo: 126, form: []section{
		section{chords: "F#m F#m Dm Dm"}.play(backing...).play(idle),
		corridor.play(idle).play(solo(&b.bell, &b.lead, signal)...),
		breach.play(solo(&b.flute, &b.lead, escape)...),
		vats.play(solo(&b.choir, &b.lead, specimen)...),
		corridor.play(scan).play(solo(&b.flute, &b.lead, signal)...),
		vats.play(idle, line{on: &b.bell, figure: "8..5..3.|........"}),
		breach.play(solo(&b.bell, &b.lead, escape)...),
		vats.play(scan, line{on: &b.horn, melody: specimen}),
		corridor.play(idle),
	}}
}
