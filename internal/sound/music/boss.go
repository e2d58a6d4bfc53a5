package music

// The bosses' tune is fast, in D minor, and is always a fight. Its middle is the title's theme, driven hard.
func (b *band) boss() score {
	const (
		charge = `d5 - d5 e5 f5 - d5 - | a5 - g#5 - a5 - f5 - | eb5 - eb5 f5 g5 - eb5 - | d5 - - - a4 - - - |
			d5 - d5 e5 f5 - bb5 - | bb5 - a5 - g5 - d5 - | e5 f5 e5 d5 c#5 - e5 - | a5 - - - - - . .`
		theme = `d4 - - a3 d4 - e4 f4 | a4 - - - - - g4 f4 | g4 - - d4 g4 - a4 bb4 | a4 - - - e4 - - - |
			d4 - - a3 d4 - e4 f4 | d5 - - - - - c5 bb4 | a4 - g4 - e4 - c#4 - | e4 - a4 - c#5 - e5 -`
		doom = `d5 - - - | db5 - - - | d5 - f5 - | eb5 - c5 - | d5 - - - | eb5 - g5 - | e5 - - - | c#5 - e5 -`
	)
	drive := []line{
		{on: &b.growl, figure: "1.111.111.118.1.|1.111.111.115.2."},
		{on: &b.guitar, figure: "1-.1-.1-1-.1-.1.|1-.1-.1-1-..2-1-"},
		{on: &b.kick, figure: "x.x...x.x.x...x."},
		{on: &b.snare, figure: ".x.x|.x.x|.x.x|....x...x.xoxoxx"},
		{on: &b.hat, figure: "xoxoxoxo"},
		{on: &b.cymbal, figure: "x|.|.|."},
		{on: &b.tom, when: fight, figure: "...o...o...o.o.o|...o...o..xoxoxo"},
	}
	stalk := []line{
		{on: &b.growl, figure: "1--1--1-"},
		{on: &b.timpani, figure: "1..1..1.|1..1..55"},
		{on: &b.snare, figure: "..x.|........x...o.oo"},
		{on: &b.organ, figure: "C"},
		{on: &b.anvil, figure: "x...|...."},
		{on: &b.hat, when: fight, figure: "xoooxoooxoooxooo"},
	}
	toccata := line{on: &b.pulse, figure: "8535T585W585T585"}
	assault := section{chords: "Dm Dm Eb Dm Bb Gm A A"}.play(drive...)
	stand := section{chords: "Dm F Gm A Dm Bb A A"}.play(drive...).play(line{on: &b.horn, melody: theme})
	looming := section{chords: "Dm Bbm Dm Ab Gm Eb A A"}.play(stalk...).play(line{on: &b.choir, melody: doom})
	return score{tempo: 152, form: []section{
		section{chords: "Dm Dm Eb A"}.play(stalk...).play(toccata),
		assault.play(line{on: &b.lead, melody: charge}),
		stand.play(line{on: &b.organ, figure: "C"}),
		looming,
		assault.play(toccata, line{on: &b.organ, figure: "C--C--C-"}),
		assault.play(line{on: &b.lead, melody: charge}, line{on: &b.strings, figure: "C"}),
		looming.play(toccata),
		stand.play(toccata, line{on: &b.choir, figure: "8"}),
		section{chords: "Gm Gm Dm Dm Eb Eb A A"}.play(drive...).play(line{on: &b.lead, figure: "1358T853|8-5-3-5-"}),
		assault.play(line{on: &b.horn, melody: charge}, line{on: &b.bell, figure: "8.5."}),
	}}
}
