package music

// The keep's tune is a ballad in E minor with three steps to the beat. In a fight it breaks into a gallop.
func (b *band) keep() score {
	const (
		ballad = `e4 - - - - b4 b4 - - a4 - g4 | a4 - - - - f#4 d4 - - - - - | e4 - - - - g4 c5 - - b4 - a4 | b4 - - - - - f#4 - - - - - |
			e4 - - - - b4 e5 - - d5 - b4 | c5 - - - - a4 e4 - - a4 - c5 | b4 - - a4 - g4 f#4 - - d#4 - - | e4 - - - - - - - - . . .`
		refrain = `e5 - - - - c5 a4 - - c5 - e5 | g5 - - - - e5 b4 - - - - - | f5 - - - - c5 a4 - - c5 - f5 | e5 - - - - - b4 - - - - - |
			e5 - - - - g5 e5 - - d5 - c5 | d5 - - - - b4 g4 - - a4 - b4 | c5 - - b4 - a4 e5 - - c5 - - | b4 - - - - - d#5 - - f#5 - -`
		chant = `b4 - - g4 | a4 - c5 - | b4 - - e4 | f4 - - . | a4 - - c5 | a4 - f4 a4 | f#4 - - - | d#4 - f#4 -`
	)
	backing := []line{
		{on: &b.organ, figure: "C"},
		{on: &b.bass, when: calm, figure: "1-----5--1--"},
		{on: &b.timpani, figure: "1...........|1........5.."},
		{on: &b.tom, when: tense, figure: "x.ox..x.ox.o|x.ox..x.oxoo"},
		{on: &b.hat, when: tense, figure: "x.ox.ox.oxoo"},
		{on: &b.growl, when: fight, figure: "1.11.11.15.8"},
		{on: &b.guitar, when: fight, figure: "1-.1.11-.1.1"},
		{on: &b.kick, when: fight, figure: "x....xx....."},
		{on: &b.snare, when: fight, figure: "...x.....x..|...x.....x.o|...x.....x..|...x..xooxxx"},
		{on: &b.cymbal, when: fight, figure: "x|.|.|."},
	}
	strum := line{on: &b.lute, figure: "158T85158T85"}
	pluck := line{on: &b.lute, figure: "1.58..T.85.."}
	verse := section{chords: "Em D C B Em Am B Em"}.play(backing...)
	chorus := section{chords: "Am Em F Em C G Am B"}.play(backing...).play(strum)
	crypt := section{chords: "Em F Em F Am F B B"}.play(backing...)
	return score{tempo: 104, form: []section{
		section{chords: "Em Em F Em"}.play(backing...).play(pluck, line{on: &b.bell, figure: "1|."}),
		verse.play(pluck).play(solo(&b.flute, &b.horn, ballad)...),
		chorus.play(solo(&b.flute, &b.horn, refrain)...),
		crypt.play(solo(&b.choir, &b.horn, chant)...).play(line{on: &b.bell, figure: "1...|..5."}),
		verse.play(strum).play(solo(&b.bell, &b.horn, ballad)...),
		crypt.play(pluck, line{on: &b.strings, figure: "8-W-|T-8-"}),
		chorus.play(solo(&b.choir, &b.horn, refrain)...),
		verse.play(pluck, line{on: &b.horn, melody: ballad}),
	}}
}
