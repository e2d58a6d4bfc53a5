package music

// The title is a slow march in D minor. Its theme climbs a fifth and sinks back by steps.
func (b *band) title() score {
	const (
		theme = `d4 - - a3 d4 - e4 f4 | a4 - - - - - g4 f4 | g4 - - d4 g4 - a4 bb4 | a4 - - - e4 - - - |
			d4 - - a3 d4 - e4 f4 | d5 - - - - - c5 bb4 | a4 - g4 - e4 - c#4 - | d4 - - - - - . .`
		answer = `f5 - - - d5 - bb4 - | c5 - - - - - a4 c5 | e5 - - - c5 - g4 - | a4 - - - - - f4 a4 |
			bb4 - - d5 g5 - f5 - | g5 - - - eb5 - bb4 - | a4 - - - d5 - - - | c#5 - - - e5 - - -`
		lament = `d5 - bb4 g4 | a4 - f4 d4 | g4 - bb4 eb5 | d5 - - . | d5 - f5 d5 | bb4 - d5 bb4 | a4 - c#5 e5 | a5 - - .`
	)
	ground := []line{{on: &b.strings, figure: "C"}, {on: &b.bass, figure: "1--11-5-"}}
	march := []line{
		{on: &b.timpani, figure: "1..1....|1..1..55"},
		{on: &b.snare, figure: "....o..o....x.oo|....o..o..o.x.oo"},
		{on: &b.cymbal, figure: "x|.|.|."},
	}
	harp := line{on: &b.lute, figure: "158T8585"}
	opening := section{chords: "Dm Dm Bb A"}.play(ground...).play(
		line{on: &b.timpani, figure: "1...|1..1|1...|1.1.1111"},
		line{on: &b.bell, melody: "d5 - a5 - | f5 - e5 d5 | f5 - d5 - | e5 - c#5 -"})
	verse := section{chords: "Dm F Gm A Dm Bb A Dm"}.play(ground...).play(march...).play(line{on: &b.horn, melody: theme})
	bridge := section{chords: "Bb F C Dm Gm Eb Dm A"}.play(ground...).play(harp)
	hush := section{chords: "Gm Dm Eb Bb Bb Gm A A"}.play(
		line{on: &b.organ, figure: "C"}, line{on: &b.bass, figure: "1"}, line{on: &b.timpani, figure: "1|."},
		line{on: &b.choir, melody: lament})
	return score{tempo: 88, form: []section{
		opening,
		verse,
		bridge.play(line{on: &b.flute, melody: answer}, line{on: &b.timpani, figure: "1..."}),
		hush,
		verse.play(harp, line{on: &b.bell, figure: "8.5."}, line{on: &b.kick, figure: "x.x."}),
		bridge.play(march...).play(line{on: &b.lead, melody: answer}),
	}}
}

// The ending is the title's theme in D major, at rest.
func (b *band) ending() score {
	const (
		theme = `d5 - - a4 d5 - e5 f#5 | a5 - - - - - g5 f#5 | g5 - - d5 g5 - a5 b5 | a5 - - - e5 - - - |
			d5 - - b4 d5 - e5 f#5 | b5 - - - - - a5 g5 | a5 - g5 - e5 - c#5 - | d5 - - - - - . .`
		dawn = `b3 - d4 g4 | f#4 - - a4 | g4 - e4 b4 | f#4 - - . | f4 - bb4 d5 | e5 - c5 g4 | a4 - f#4 a4 | e4 - - .`
	)
	ground := []line{{on: &b.strings, figure: "C"}, {on: &b.bass, figure: "1--5"}, {on: &b.lute, figure: "158TWT85"}}
	drums := []line{{on: &b.timpani, figure: "1..5"}, {on: &b.snare, figure: "..o...oo"}, {on: &b.cymbal, figure: "x|.|.|."}}
	verse := section{chords: "D F#m G A Bm G A D"}.play(ground...)
	middle := section{chords: "G D Em Bm Bb C D A"}.play(ground...)
	return score{tempo: 80, form: []section{
		verse.play(line{on: &b.bell, melody: theme}),
		middle.play(line{on: &b.choir, melody: dawn}),
		verse.play(drums...).play(line{on: &b.flute, melody: theme}),
		middle.play(drums...).play(line{on: &b.horn, melody: dawn}, line{on: &b.bell, figure: ".8.5"}),
	}}
}
