package save

import (
	"fmt"
	"strings"
	"time"

	"gloomcast/internal/content"
	"gloomcast/internal/episode"
	"gloomcast/internal/level"
	"gloomcast/internal/run"
	"gloomcast/internal/sim"
)

// A Game is a level part of the way through, with all that is needed to play on.
type Game struct {
	Summary
	World    *sim.World
	Explored []bool // for each of the level's cells
}

// A Summary is what a list of saves shows of one. It comes first in the file, so that it can be read alone.
type Summary struct {
	Name   string    `toml:"name"` // that the player gave it
	Reason Reason    `toml:"reason"`
	Saved  time.Time `toml:"saved"`
	Run

	// Encoding fills these in from the world.
	Place      string             `toml:"place"`
	Difficulty content.Difficulty `toml:"difficulty"`
	Health     int32              `toml:"health"`
	Ticks      sim.Ticks          `toml:"ticks"`
	Together   bool               `toml:"together,omitempty"` // it has several seats
}

// A Run is a [run.Run] as it is stored.
type Run struct {
	ID     int64    `toml:"run"` // tells it from other runs, such as one in another tab
	Mode   run.Mode `toml:"mode"`
	Number int32    `toml:"number"` // the episode's level or the depth, from 1
	Seed   int64    `toml:"seed"`
	First  int32    `toml:"first"`           // the number that it began at
	Typed  bool     `toml:"typed,omitempty"` // the player chose its seed

	Assisted bool `toml:"assisted,omitempty"`

	Way       run.Way  `toml:"way,omitzero"`
	Halt      run.Halt `toml:"halt,omitempty"`
	Victories int32    `toml:"victories,omitzero"`
	Retries   int32    `toml:"retries,omitzero"`

	// Totals of the levels already won.
	Kills   int32     `toml:"earlier-kills"`
	Secrets int32     `toml:"earlier-secrets"`
	Time    sim.Ticks `toml:"earlier-ticks"`

	Terms   sim.Terms        `toml:"-"` // which the world stores
	Episode *episode.Episode `toml:"-"` // whose ID is the mode, and which is stored apart
}

// A Reason is why a game was saved.
type Reason string

// The reasons. All after Quick are autosaves.
const (
	Named         Reason = "named"
	Quick         Reason = "quick"
	LevelStart    Reason = "level-start"
	Left          Reason = "left"
	BeforeRestart Reason = "before-restart"
	BeforeLoad    Reason = "before-load"
	Replaying     Reason = "replaying" // as Left, in a level that is being played again from its tally
	Ending        Reason = "ending"    // an episode is won, and its ending has yet to be seen
	Finished      Reason = "finished"
)

// gameText is a game as its file has it.
type gameText struct {
	Summary
	Level levelText `toml:"level"`
	World worldText `toml:"world"`

	Whole episodeText `toml:"episode"` // only in an exported game
}

type levelText struct {
	Lines    []string `toml:"lines"`    // of a level file
	Code     string   `toml:"code"`     // in their place, if they would be over a file's limit
	Explored []string `toml:"explored"` // a row of the map each

	of *level.Level
}

func encodeLevel(of *level.Level) levelText {
	l := *of
	l.Notes = level.Notes{} // which play has no use for, and which would take room in every slot
	text := level.Encode(&l)
	if len(text) > level.MaxBytes {
		return levelText{Code: level.Code(&l), of: of}
	}
	return levelText{Lines: strings.Split(string(text), "\n"), of: of}
}

func (t *levelText) parse() (*level.Level, error) {
	if t.Code != "" {
		return level.ParseCode(t.Code)
	}
	return level.Parse("level.toml", []byte(strings.Join(t.Lines, "\n")))
}

const (
	seenCell, unseenCell = '#', '.'
	// MaxName is the most characters in a save's name.
	MaxName = 24
)

func (g *Game) summary() Summary {
	s, w := g.Summary, g.World
	s.Place, s.Difficulty, s.Health, s.Ticks = w.Level.Name, w.Options.Difficulty, w.Leader().Health, w.Tally.Time
	s.Together = len(w.Players) > 1
	return s
}

// text returns a copy of the game that play leaves alone. A level never changes, so its text is kept in last.
func (g *Game) text(last *levelText) gameText {
	w := g.World
	if last.of != w.Level {
		*last = encodeLevel(w.Level)
	}
	t := gameText{Summary: g.summary(), Level: *last, World: writeWorld(w)}
	var row []byte
	for _, seen := range g.Explored {
		if row = append(row, unseenCell); seen {
			row[len(row)-1] = seenCell
		}
		if len(row) == int(w.Level.W) {
			t.Level.Explored, row = append(t.Level.Explored, string(row)), row[:0]
		}
	}
	return t
}

// tables returns all of the game's file that follows its summary.
func (t *gameText) tables() ([]byte, error) {
	const usual = 24 << 10
	w := tableWriter{text: make([]byte, 0, usual)}
	w.table("level", &t.Level)
	w.table("world", &t.World)
	return w.text, w.err
}

// Export returns the game as a file that either host can import.
func (g *Game) Export() ([]byte, error) {
	t := g.text(new(levelText))
	tables, err := t.tables()
	if err != nil {
		return nil, err
	}
	whole, err := g.episodeTable()
	if err != nil {
		return nil, err
	}
	return gameFile.seal(t.Summary, append(tables, whole...)...)
}

// Import reads an exported game.
func Import(data []byte) (*Game, error) {
	return importGame(data, func(run.Mode) *episode.Episode { return nil })
}

func importGame(data []byte, find episodeFinder) (*Game, error) {
	text, err := gameFile.unseal(data)
	if err != nil {
		return nil, err
	}
	return parseGame(text, find)
}

func parseGame(text []byte, find episodeFinder) (*Game, error) {
	var t gameText
	if err := decode(text, &t); err != nil {
		return nil, err
	}
	if err := t.readEpisode(); err != nil {
		return nil, err
	}
	t.mend(find)
	l, err := t.Level.parse()
	if err != nil {
		return nil, damagedBy(err)
	}
	w, err := readWorld(l, &t.World)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	t.Terms = w.Options.Terms
	g := &Game{Summary: t.Summary, World: w, Explored: make([]bool, len(l.Cells))}
	for y, row := range t.Level.Explored[:min(len(t.Level.Explored), int(l.H))] {
		for x := range min(len(row), int(l.W)) {
			g.Explored[y*int(l.W)+x] = row[x] == seenCell
		}
	}
	return g, nil
}

// damagedBy words the first of a level's or an episode's problems as damage to the file that holds it.
func damagedBy(problems error) error {
	first, _, _ := strings.Cut(problems.Error(), "\n")
	return fmt.Errorf("%w: %s", ErrDamaged, first)
}

// mend brings a summary within its limits, and finds its episode. If that is lost, the save still has its own level.
func (s *Summary) mend(find episodeFinder) {
	const most = 1 << 30
	if s.Episode == nil && s.Mode != s.Mode.Loaded() {
		if s.Episode = find(s.Mode); s.Episode == nil {
			s.Mode = s.Mode.Loaded()
		}
	}
	s.Number = max(1, min(run.MaxDepth, s.Number))
	s.Kills, s.Secrets, s.Time = max(0, min(most, s.Kills)), max(0, min(most, s.Secrets)), max(0, min(most, s.Time))
	s.Victories, s.Retries = max(0, min(most, s.Victories)), max(0, min(most, s.Retries))
	if !run.Run(s.Run).Rules().Builds || s.Way > run.Perilous {
		s.Way, s.Halt = run.Plain, run.Halt{}
	}
	if name := []rune(s.Name); len(name) > MaxName {
		s.Name = string(name[:MaxName])
	}
}
