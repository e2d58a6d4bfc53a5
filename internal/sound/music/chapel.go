package music

// Vespers is a chorale in F minor for an organ and a choir. In a fight the organist breaks into a toccata.
func (b *band) vespers() score {
	const (
		hymn     = `f4 - ab4 c5 | db5 - bb4 - | c5 - g4 e4 | f4 - - . | ab4 - db5 f5 | eb5 - c5 ab4 | bb4 db5 c5 bb4 | g4 - - .`
		response = `eb5 - - c5 | bb4 - g4 bb4 | c5 - ab4 f4 | g4 - - . | f5 - db5 bb4 | db5 - bb4 gb4 | g4 c5 bb4 g4 | f4 - - -`
	)
	backing := []line{
		{on: &b.organ, figure: "C"},
		{on: &b.bass, when: calm, figure: "1--5"},
		{on: &b.tower, figure: "1|.|.|."},
		{on: &b.timpani, when: tense, figure: "1..11...|1..11.5."},
		{on: &b.hat, when: tense, figure: "..o...o...o...oo"},
		{on: &b.pulse, when: fight, figure: "85T585W585T58535"},
		{on: &b.growl, when: fight, figure: "1.111.111.115.8."},
		{on: &b.kick, when: fight, figure: "x..xx.x.x..xx..."},
		{on: &b.snare, when: fight, figure: "..x...x...x...xo"},
		{on: &b.cymbal, when: fight, figure: "x|."},
	}
	censer := line{on: &b.harp, when: calm, figure: "1358T853"}
	nave := section{chords: "Fm Bbm C Fm Db Ab Bbm C"}.play(backing...)
	choir := section{chords: "Ab Eb Fm C Bbm Gb C Fm"}.play(backing...)
	return score{tempo: 76, form: []section{
		nave.play(solo(&b.choir, &b.horn, hymn)...),
		choir.play(censer).play(solo(&b.flute, &b.horn, response)...),
		nave.play(censer).play(solo(&b.reed, &b.horn, hymn)...),
		choir.play(line{on: &b.strings, figure: "C"}, line{on: &b.choir, melody: response}),
	}}
}

// The siege is a march in C minor, for a fife, horns and a side drum.
func (b *band) siege() score {
	const (
		march = `c4 - - g4 g4 - g4 - | ab4 - - g4 f4 - c4 - | eb4 - - g4 c5 - - bb4 | g4 - - - d4 - - . |
			c4 - - eb4 ab4 - c5 - | bb4 - - g4 eb4 - g4 - | f4 - ab4 - g4 - b3 - | c4 - - - - - . .`
		fife = `g5 - eb5 g5 bb5 - g5 - | f5 - d5 f5 bb5 - - . | ab5 g5 f5 eb5 c5 - eb5 - | d5 - b4 - g4 - - . |
			c5 eb5 g5 - c5 eb5 g5 - | ab5 - f5 - db5 - f5 - | g5 f5 eb5 d5 b4 - d5 - | c5 - - - - - . .`
	)
	backing := []line{
		{on: &b.strings, figure: "C"},
		{on: &b.bass, when: calm, figure: "1.5.1.5."},
		{on: &b.snare, when: calm, figure: "o...o.ooo...o...|o...o.ooo.o.oooo"},
		{on: &b.timpani, figure: "1...|1.5."},
		{on: &b.tom, when: tense, figure: "x.oox.o.x.oox.oo"},
		{on: &b.growl, when: fight, figure: "1.111.1.1.115.5."},
		{on: &b.guitar, when: fight, figure: "1-..1-..1-.11-.."},
		{on: &b.kick, when: fight, figure: "xxxx"},
		{on: &b.snare, when: fight, figure: "o.oox.ooo.oox.o.|o.oox.ooxoxoxxxx"},
		{on: &b.cymbal, when: fight, figure: "x|."},
	}
	column := section{chords: "Cm Fm Cm G Ab Eb G Cm"}.play(backing...)
	walls := section{chords: "Eb Bb Ab G Cm Db G Cm"}.play(backing...)
	fanfare := section{chords: "Cm Cm Ab G"}.play(backing...).play(line{on: &b.horn, figure: "1..15---|........"})
	return score{tempo: 112, form: []section{
		fanfare,
		column.play(line{on: &b.horn, melody: march}),
		walls.play(solo(&b.flute, &b.lead, fife)...),
		column.play(line{on: &b.lute, figure: "1.585.8."}).play(solo(&b.choir, &b.horn, march)...),
		fanfare,
		walls.play(line{on: &b.horn, figure: "5-3-"}).play(solo(&b.flute, &b.lead, fife)...),
		column.play(line{on: &b.chimes, figure: "8.5."}, line{on: &b.horn, melody: march}),
	}}
}
