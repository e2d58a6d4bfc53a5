package music

// The crags' tune is a herdsman's call in D Dorian, over a drone. Each phrase comes back from across the valley.
func (b *band) crags() score {
	const (
		call = `d4 - a4 - - - g4 a4 | d5 - - - - - . . | c5 - g4 - - - e4 g4 | b4 - - - - - . . |
			d4 - a4 - - - c5 d5 | f5 - - e5 c5 - a4 - | g4 - b4 - d5 - b4 g4 | a4 - - - - - . .`
		echo  = `. | . . . . . a5 g5 a5 | . | . . . . . g5 e5 g5 | . | . | . | . . . . a5 - d5 -`
		ridge = `f5 - - - d5 - bb4 d5 | e5 - - - g5 - - - | a5 - - g5 f5 - d5 - | e5 - - - a4 - - - |
			d5 - f5 - bb5 - a5 g5 | a5 - - - f5 - c5 - | e5 - g5 - e5 - c5 e5 | d5 - - - - - . .`
	)
	backing := []line{
		{on: &b.strings, figure: "C"},
		{on: &b.bass, when: calm, figure: "1-----5-"},
		{on: &b.timpani, figure: "1.......|......5."},
		{on: &b.tom, when: tense, figure: "x..o..x.x..o..o.|x..o..x.x.o.xoxo"},
		{on: &b.hat, when: tense, figure: ".o.x.o.x"},
		{on: &b.growl, when: fight, figure: "1..1..1.1..5..8."},
		{on: &b.guitar, when: fight, figure: "1--1--1-1--1--.."},
		{on: &b.kick, when: fight, figure: "x..x..x.x..x...."},
		{on: &b.snare, when: fight, figure: "....x.......x...|....x.......x.oo"},
		{on: &b.cymbal, when: fight, figure: "x|.|.|."},
	}
	stream := line{on: &b.harp, figure: "158W8515"}
	valley := section{chords: "Dm Dm C G Dm F G Am"}.play(backing...)
	summit := section{chords: "Bb C Dm Am Bb F C Dm"}.play(backing...).play(stream)
	return score{tempo: 96, form: []section{
		valley.play(line{on: &b.horn, melody: call}, line{on: &b.flute, when: calm, melody: echo}),
		summit.play(solo(&b.flute, &b.horn, ridge)...),
		valley.play(stream).play(solo(&b.reed, &b.horn, call)...),
		section{chords: "Gm Dm Gm A"}.play(backing...).play(line{on: &b.choir, figure: "5-3-|3-1-"}),
		summit.play(solo(&b.choir, &b.lead, ridge)...),
		valley.play(stream, line{on: &b.bell, melody: echo}),
	}}
}

// The caverns' tune is water dripping on stone, in B flat minor: few notes, far apart. A fight is all drums.
func (b *band) caverns() score {
	const (
		drops = `f5 . . db5 . . . . | . . bb5 . . f5 . e5 | gb5 . . db5 . . bb4 . | . . . c5 . . a4 . |
			f5 . . db5 . . bb5 . | . f#5 . . d#5 . . b4 | eb5 . . gb5 . . bb5 . | a5 . . . f5 . . .`
		below = `eb4 - - gb4 | f4 - db4 - | eb4 - bb4 - | a4 - - . | gb4 - - bb4 | b4 - f#4 - | f4 - c4 - | f4 - - .`
	)
	backing := []line{
		{on: &b.bass, when: calm, figure: "1"},
		{on: &b.organ, figure: "C"},
		{on: &b.block, figure: "......o.........|..o........o...."},
		{on: &b.timpani, when: tense, figure: "1..1....1..1..5."},
		{on: &b.block, when: tense, figure: "x.oo.ox.oo.ox.o."},
		{on: &b.growl, when: fight, figure: "1.1..1.1.1..2.1."},
		{on: &b.tom, when: fight, figure: "x.ox.ox.x.oxxoxo"},
		{on: &b.kick, when: fight, figure: "x..x..x...x.x..."},
		{on: &b.snare, when: fight, figure: "..x.|........x...x.xx"},
	}
	ripple := line{on: &b.marimba, figure: "1..5..8...5.T..."}
	gallery := section{chords: "Bbm Bbm Gb F Bbm B Ebm F"}.play(backing...)
	sump := section{chords: "Ebm Bbm Ebm F Gb B F F"}.play(backing...)
	return score{tempo: 88, form: []section{
		gallery.play(solo(&b.marimba, &b.lead, drops)...),
		sump.play(ripple).play(solo(&b.choir, &b.horn, below)...),
		gallery.play(ripple).play(solo(&b.bell, &b.lead, drops)...),
		sump.play(line{on: &b.harp, figure: "W.T.8.5.|........"}).play(solo(&b.flute, &b.horn, below)...),
		section{chords: "Bbm Em Bbm F"}.play(backing...).play(ripple),
	}}
}

// The ascent is a climb in B minor, whose chords and melody both go up by steps. It hurries even when nothing is awake.
func (b *band) ascent() score {
	const (
		climb = `b4 - - c#5 d5 - b4 - | c#5 - - d5 e5 - c#5 - | d5 - - e5 f#5 - d5 - | e5 - - f#5 g5 - - - |
			f#5 - - g5 a5 - f#5 - | g5 - - a5 b5 - g5 - | a5 - e5 - c#5 - e5 - | f#5 - - - a#4 - c#5 -`
		view = `d5 - - - | e5 - a5 - | f#5 - - d5 | c#5 - - - | b4 - d5 g5 | f#5 - - a5 | g5 - e5 - | f#5 - - .`
	)
	backing := []line{
		{on: &b.strings, figure: "C"},
		{on: &b.bass, when: calm, figure: "1..1..1."},
		{on: &b.hat, figure: "..o...o...o...oo"},
		{on: &b.tom, when: tense, figure: "x..x..x.....o.o."},
		{on: &b.growl, when: fight, figure: "1.111.111.118.5."},
		{on: &b.guitar, when: fight, figure: "1--1--1-"},
		{on: &b.kick, when: fight, figure: "x..xx..x"},
		{on: &b.snare, when: fight, figure: ".x.x|.x.x|.x.x|....x...x.xoxxxx"},
		{on: &b.cymbal, when: fight, figure: "x|."},
	}
	wind := line{on: &b.harp, figure: "158158T8158158W8"}
	stair := section{chords: "Bm A Bm Em D G A F#"}.play(backing...)
	top := section{chords: "G A Bm F#m G D Em F#"}.play(backing...).play(wind)
	return score{tempo: 138, form: []section{
		section{chords: "Bm Bm G F#"}.play(backing...).play(wind),
		stair.play(wind).play(solo(&b.flute, &b.lead, climb)...),
		top.play(line{on: &b.horn, melody: view}),
		stair.play(line{on: &b.marimba, figure: "1.58.5T."}).play(solo(&b.reed, &b.lead, climb)...),
		top.play(solo(&b.choir, &b.horn, view)...),
		stair.play(wind, line{on: &b.horn, melody: climb}),
		top.play(solo(&b.bell, &b.lead, view)...),
		section{chords: "G G F# F#"}.play(backing...).play(line{on: &b.timpani, figure: "1..1..5."}),
	}}
}
