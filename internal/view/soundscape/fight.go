package soundscape

import (
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/music"
)

// conduct chooses the tune and how hard it plays. A fight is held at its height for a while, so that the music does
// not sag each time the player takes cover.
func (s *Scape) conduct() {
	const linger = 4 * sim.Second
	var threat float32
	var boss bool
	for _, seat := range s.seats {
		s.attend(seat)
		own, met := s.threat()
		threat, boss = max(threat, own), met
	}
	if threat >= s.fight || s.ticks >= s.fightUntil {
		s.fight, s.fightUntil = threat, s.ticks+linger
	}
	s.mixer.SetFight(s.fight)
	s.mixer.SetTune(s.tune(boss))
}

var tunes = map[level.Tune]music.Tune{
	level.NoTune: music.Silence, level.KeepTune: music.Keep, level.FoundryTune: music.Foundry, level.LabTune: music.Lab,
	level.BossTune: music.Boss, level.TitleTune: music.Title, level.CragsTune: music.Crags, level.CavernsTune: music.Caverns,
	level.AscentTune: music.Ascent, level.CityTune: music.City, level.ProwlTune: music.Prowl,
	level.CarillonTune: music.Carillon, level.VespersTune: music.Vespers, level.SiegeTune: music.Siege,
}

// tune returns what should be playing. A boss brings its own, unless a link has changed the level's.
func (s *Scape) tune(boss bool) music.Tune {
	switch asked := s.world.Tune(); {
	case boss && asked == s.world.Level.Tune:
		return music.ForBoss(s.world.Level.Theme)
	case asked == level.ThemeTune:
		return music.For(s.world.Level.Theme)
	default:
		return tunes[asked]
	}
}

// threat is 0 when nobody near is awake, and rises to 1 with the enemies who have the player in their sights.
func (s *Scape) threat() (threat float32, boss bool) {
	const (
		hunted, perEnemy = 0.35, 0.25
		reach            = 20 * fixed.One
	)
	var awake, facing float32
	for i := range s.world.Enemies {
		e := &s.world.Enemies[i]
		if !e.Awake() {
			continue
		}
		boss = boss || e.Kind.Boss
		if s.near(e.Pos, reach) {
			awake = 1
			if e.Sees && e.Target == s.seat.Actor() {
				facing++
			}
		}
	}
	if boss {
		facing *= 2
	}
	return min(hunted*awake+perEnemy*facing, 1), boss
}
