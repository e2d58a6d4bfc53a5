package music

// The city's tune is a street waltz in G minor, with three steps to the beat, for a reed and a ticking clock.
func (b *band) city() score {
	const (
		waltz = `d5 - - bb4 - d5 g5 - - f#5 - g5 | eb5 - - - - c5 g4 - - - - . | c5 - - a4 - c5 f#5 - - eb5 - d5 | bb4 - - - - a4 g4 - - - - . |
			d5 - - g5 - a5 bb5 - - a5 - g5 | g5 - - eb5 - c5 ab4 - - c5 - eb5 | d5 - c#5 d5 - eb5 d5 - c5 a4 - f#4 | g4 - - - - - . . . . . .`
		roofs = `g5 - - - - f5 eb5 - - bb4 - - | a4 - c5 f5 - - - - eb5 c5 - - | d5 - - - - f5 bb5 - - f5 - - | f#5 - - - - - d5 - - - - . |
			eb5 - - g5 - eb5 c5 - - d5 - eb5 | d5 - - bb4 - g4 d5 - - - - . | c#5 - - e5 - g5 a5 - - g5 - e5 | f#5 - - d5 - - a4 - - c5 - -`
	)
	backing := []line{
		{on: &b.bass, when: calm, figure: "1--5-.1--5-."},
		{on: &b.chords, figure: ".CC.CC.CC.CC"},
		{on: &b.block, figure: "xoxo"},
		{on: &b.hat, when: tense, figure: "x.ox.ox.oxoo"},
		{on: &b.tom, when: tense, figure: "x....ox.....|x....ox..xoo"},
		{on: &b.growl, when: fight, figure: "1.15.51.1853"},
		{on: &b.guitar, when: fight, figure: "..1..1..1.11"},
		{on: &b.kick, when: fight, figure: "xxxx"},
		{on: &b.snare, when: fight, figure: "...x.o...x..|...x.o...xox"},
		{on: &b.cymbal, when: fight, figure: "x|.|.|."},
	}
	street := section{chords: "Gm Cm D Gm Gm Ab D Gm"}.play(backing...)
	above := section{chords: "Eb F Bb D Cm Gm A D"}.play(backing...).play(line{on: &b.strings, figure: "C"})
	hours := section{chords: "Gm Eb Cm D"}.play(backing...).play(line{on: &b.tower, figure: "3.1.|5.1."})
	return score{tempo: 92, form: []section{
		hours,
		street.play(solo(&b.reed, &b.lead, waltz)...),
		above.play(solo(&b.flute, &b.horn, roofs)...),
		street.play(solo(&b.bell, &b.lead, waltz)...),
		hours,
		above.play(solo(&b.reed, &b.horn, roofs)...),
	}}
}

// The prowl is a thief's walk in A minor: a bass on tiptoe, and a tune that keeps stopping to listen.
func (b *band) prowl() score {
	const (
		tiptoe = `a4 . c5 . e5 d#5 e5 . | . . . . c5 . a4 . | d5 . f5 . a5 g#5 a5 . | . . . . e5 . c5 . |
			f5 . e5 . f5 . c5 . | d#5 - - . b4 . f#4 . | g#4 . b4 . e5 . d5 . | c5 b4 a4 . . . . .`
		bolt = `f5 - - e5 d5 - a4 - | c5 - - b4 a4 - e5 - | f5 - d5 - bb4 - d5 f5 | e5 - - - - - . . |
			a5 - - g5 f5 - d5 - | e5 - - d5 c5 - a4 - | b4 - d#5 - f#5 - a5 - | g#5 - - - e5 - . .`
	)
	backing := []line{
		{on: &b.bass, when: calm, figure: "1--.5--.8--.5-4-|1--.3--.5--.7-5-"},
		{on: &b.hat, figure: "o..ox...o..ox..o"},
		{on: &b.block, figure: ".o.o"},
		{on: &b.chords, figure: "..C....C|..C....."},
		{on: &b.tom, when: tense, figure: "x..o..o...x.o..."},
		{on: &b.growl, when: fight, figure: "1.13.34.5.58.75."},
		{on: &b.organ, when: calm, figure: "C"},
		{on: &b.organ, when: fight, figure: "C-.C-..."},
		{on: &b.kick, when: fight, figure: "x.....x...x..x.."},
		{on: &b.snare, when: fight, figure: "....x..o.o..x..o"},
		{on: &b.cymbal, when: fight, figure: "x|.|.|."},
	}
	alley := section{chords: "Am Am Dm Am F B E Am"}.play(backing...)
	leads := section{chords: "Dm Am Bb E Dm Am B E"}.play(backing...).play(line{on: &b.strings, figure: "C"})
	return score{tempo: 120, form: []section{
		section{chords: "Am Am F E"}.play(backing...),
		alley.play(solo(&b.marimba, &b.horn, tiptoe)...),
		leads.play(solo(&b.reed, &b.lead, bolt)...),
		alley.play(solo(&b.flute, &b.horn, tiptoe)...),
		leads.play(line{on: &b.harp, figure: "1358T853"}),
		alley.play(solo(&b.lute, &b.lead, tiptoe)...),
		leads.play(line{on: &b.horn, melody: bolt}),
	}}
}

// The carillon's tune rings changes on four bells of C sharp minor, over a whole band that never lets up.
func (b *band) carillon() score {
	const (
		changes = "W.T.8.5.|T.W.5.8.|T.5.W.8.|5.T.8.W."
		doom    = `c#5 - - - g#4 - c#5 d#5 | e5 - - - c#5 - a4 - | f#5 - - e5 c#5 - a4 - | g#4 - - - c5 - d#5 - |
			g#5 - - - e5 - c#5 e5 | a5 - - - f#5 - d5 - | g#5 - f#5 - d#5 - c5 - | c#5 - - - - - . .`
		knell = `a4 - c#5 - | b4 - f#5 - | e5 - - g#5 | d#5 - - - | c#5 - f#5 - | e5 - c#5 - | d5 - f#5 a5 | g#5 - - -`
	)
	backing := []line{
		{on: &b.organ, figure: "C"},
		{on: &b.tower, figure: "1"},
		{on: &b.growl, figure: "1.11.1.11.1.8.5."},
		{on: &b.kick, figure: "x..xx..."},
		{on: &b.anvil, when: tense, figure: ".x.o"},
		{on: &b.hat, when: tense, figure: "xoxoxoxo"},
		{on: &b.guitar, when: fight, figure: "1-.1-.1-1-.1-.2-"},
		{on: &b.snare, when: fight, figure: ".x.x|.x.x|.x.x|....x..ox.xoxxxx"},
		{on: &b.cymbal, when: fight, figure: "x|."},
	}
	peal := line{on: &b.chimes, figure: changes}
	swing := section{chords: "C#m A F#m G# C#m D G# C#m"}.play(backing...)
	toll := section{chords: "F#m B E G# F#m C#m D G#"}.play(backing...)
	return score{tempo: 144, form: []section{
		section{chords: "C#m C#m D G#"}.play(backing...).play(peal),
		swing.play(line{on: &b.horn, melody: doom}),
		toll.play(peal, line{on: &b.choir, melody: knell}),
		swing.play(peal, line{on: &b.lead, melody: doom}),
		toll.play(line{on: &b.timpani, figure: "1.1.5.11"}, line{on: &b.horn, melody: knell}),
		swing.play(peal),
		swing.play(line{on: &b.choir, melody: doom}),
		toll.play(peal, line{on: &b.lead, melody: knell}),
	}}
}
