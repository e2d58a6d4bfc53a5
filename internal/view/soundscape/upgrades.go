package soundscape

import (
	"gloomcast/internal/content"
	"gloomcast/internal/sim"
	"gloomcast/internal/sound/effect"
)

var signSounds = [content.NumSigns]effect.Effect{
	content.Glint: effect.Glint, content.Streak: effect.Glance, content.Lightning: effect.Zap, content.Flames: effect.Kindle,
	content.Frost: effect.Freeze, content.Shock: effect.Thud, content.Harvest: effect.Harvest, content.Shelter: effect.Deflect,
}

// upgradeCue returns the sound of an upgrade that has acted. A glint comes with most hits, so it has no caption.
func (s *Scape) upgradeCue(e *sim.Event) cue {
	if e.Kind != sim.UpgradeActed {
		return cue{}
	}
	u := content.Upgrade(e.Index)
	c := cue{effect: signSounds[u.Sign()]}
	if u.Sign() == content.Harvest || u.Sign() == content.Shelter {
		c = s.madeBy(e, c.effect)
	}
	if u.Sign() != content.Glint {
		c.caption = u.Row().Title
	}
	return c
}
