package run

import (
	"fmt"

	"gloomcast/internal/campaign"
	"gloomcast/internal/episode"
	"gloomcast/internal/levelgen"
	"gloomcast/internal/sim"
)

// A Mode names a row of the table of modes, or is the ID of an episode. Saves and records hold it, so a name never changes.
type Mode string

// The modes.
const (
	Campaign   Mode = campaign.ID
	Sequel     Mode = campaign.SequelID // its second episode
	Endless    Mode = "endless"
	Maze       Mode = "maze"
	Daily      Mode = "daily"
	Seeded     Mode = "seeded"     // Endless from a seed that the player typed
	Deathmatch Mode = "deathmatch" // the arenas
	Single     Mode = "single"     // one level from a file
	TakenOver  Mode = "taken-over" // the rest of a replay's level, which sets no record
	Trial      Mode = "trial"      // the editor's level, played by its maker
	BotTrial   Mode = "bot"        // the same, played by the bot
)

// Rules are all that differs from one mode to another.
type Rules struct {
	Levels Levels // where they come from, and what comes next
	// Episode is set if the levels are one. Then a level that is reached can be started from, the whole run has a
	// record, and there is an ending.
	Episode *episode.Episode
	Sequel  *episode.Episode // that its ending leads on to, if any

	// What it is called.
	title    string                    // with a level's number, in a list of saves
	noun     string                    // for one of its levels, if they have numbers
	seedText func(seed int64) string   // set if the player is shown the seed
	Course   func(number int32) string // set if each of its records has a line of its own

	// What is kept and recorded.
	Trial     bool  // it is never saved, and pausing or leaving it goes back to the editor
	Diversion bool  // once it is won, Continue goes back to the game before it
	Edition   int32 // of its levels, from 0; a record compares only within one
	record    func(Run, *sim.World) Record

	// How it is played.
	terms       sim.Terms // that a run begins with
	Builds      bool      // it has acts, and a camp between its levels at which upgrades are chosen
	ByBot       bool
	HiddenRoute bool // the compass points straight at the goal, since one that knew the route would solve the level
}

var modes = map[Mode]Rules{
	Campaign: episodeRules(campaign.Episode()),
	Sequel:   episodeRules(campaign.Sequel()),
	Endless: {
		Levels: generated{levelgen.Rooms}, title: "Endless", noun: "Sector", seedText: decimal, record: depthRecord, Builds: true,
	},
	Seeded: {Levels: generated{levelgen.Rooms}, title: "Seeded", noun: "Sector", seedText: decimal, Builds: true},
	Maze: {
		Levels: generated{levelgen.Maze}, title: "Maze", noun: "Maze", seedText: mazeSeed, Course: mazeCourse,
		record: levelRecord, HiddenRoute: true,
	},
	Daily: {
		Levels: generated{levelgen.Rooms}, title: "Daily", noun: "Daily sector", seedText: date, Course: dailyCourse,
		record: dailyRecord, Builds: true,
	},
	Deathmatch: {Levels: arenas{}, title: "Arena", noun: "Arena", terms: sim.DeathmatchTerms()},
	Single:     {Levels: givenLevel{}, Diversion: true},
	TakenOver:  {Levels: givenLevel{}, Diversion: true},
	Trial:      {Levels: givenLevel{}, Trial: true},
	BotTrial:   {Levels: givenLevel{}, Trial: true, ByBot: true},
}

func episodeRules(e *episode.Episode) Rules {
	r := Rules{Levels: episodeLevels{e}, Episode: e, title: e.Title, noun: "Level", record: levelRecord}
	if e.ID == campaign.ID {
		r.Edition, r.Sequel = campaign.Edition, campaign.Sequel()
	}
	return r
}

// Rules returns the mode's row. A mode that this release lacks has those of [Single].
func (m Mode) Rules() Rules {
	if r, known := modes[m]; known {
		return r
	}
	return modes[Single]
}

// Loaded returns the mode in which a save that names m goes on. Whatever that is, it still has its level to play.
func (m Mode) Loaded() Mode {
	if r, known := modes[m]; known && !r.Trial {
		return m
	}
	return Single
}

func mazeCourse(depth int32) string { return fmt.Sprintf("Maze %d", depth) }

func dailyCourse(day int32) string { return "Daily " + date(int64(day)) }
