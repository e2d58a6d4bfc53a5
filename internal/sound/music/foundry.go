package music

// The foundry's tune is a machine in C minor that leans on the semitone above its root, with an anvil off the beat.
func (b *band) foundry() score {
	const (
		labour = `c4 - - eb4 - - g4 - | f4 - eb4 - c4 - - . | db4 - - f4 - - ab4 - | g4 - - - - - . . |
			c5 - - bb4 - - g4 - | ab4 - g4 - eb4 - - . | f4 - - ab4 - - db4 - | c4 - - - - - . .`
		furnace = `c5 - - - ab4 - f4 ab4 | c5 - - - eb5 - - - | g5 - - f5 eb5 - c5 - | g4 - - - - - . . |
			ab4 - - - c5 - f5 - | f5 - - eb5 db5 - ab4 - | b4 - - - d5 - - - | g5 - - - f5 - d5 -`
		embers = `eb5 - c5 . | . . g5 eb5 | f5 - db5 . | . . bb4 db5 | c5 - eb5 . | . . ab5 f5 | d5 - - b4 | g4 - - .`
	)
	backing := []line{
		{on: &b.strings, when: calm, figure: "C"},
		{on: &b.bass, when: calm, figure: "1-.1..1-..1.8.1.|1-.1..1-..1.5.2."},
		{on: &b.kick, figure: "x.....o...x....."},
		{on: &b.anvil, figure: "....x.......o..o|....x.........o."},
		{on: &b.hat, when: tense, figure: "x.oox.oox.oox.oo"},
		{on: &b.tom, when: tense, figure: "...o....x.....o.|...o....x...x.xo"},
		{on: &b.growl, when: fight, figure: "1.11.11.1.118.1.|1.11.11.1.115.2."},
		{on: &b.guitar, when: fight, figure: "1-.1-.1-..1.1.1.|1-.1-.1-..1.4-2-"},
		{on: &b.kick, when: fight, figure: "...x....x.....x."},
		{on: &b.snare, when: fight, figure: ".x.x|....x.......x..o|.x.x|....x...x.o.xoxx"},
		{on: &b.cymbal, when: fight, figure: "x|.|.|."},
	}
	pistons := line{on: &b.pulse, figure: "1..5..8.1..5..3."}
	shift := section{chords: "Cm Cm Db Cm Cm Ab Db Cm"}.play(backing...)
	pour := section{chords: "Fm Ab Cm Cm Fm Db G G"}.play(backing...).play(pistons)
	cooling := section{chords: "Cm Cm Bbm Bbm Ab Fm G G"}.play(backing...)
	return score{tempo: 114, form: []section{
		section{chords: "Cm Cm Db Cm"}.play(backing...).play(pistons),
		shift.play(line{on: &b.horn, melody: labour}),
		pour.play(solo(&b.flute, &b.lead, furnace)...),
		cooling.play(line{on: &b.bell, melody: embers}),
		shift.play(pistons).play(solo(&b.choir, &b.lead, labour)...),
		cooling.play(line{on: &b.lute, figure: "1.15.18.1.15.T8."}),
		pour.play(line{on: &b.horn, melody: furnace}),
		cooling.play(pistons, line{on: &b.flute, melody: embers}),
	}}
}
