package card

import (
	"image"

	"gloomcast/internal/content"
	"gloomcast/internal/gfx"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// An Emblem is a medallion with a motif on it, and perhaps a second on a small badge at its rim.
type Emblem struct {
	Motif, Badge Motif
	Color        picture.Color
}

// Draw draws the emblem as large as fits in a box.
func (e Emblem) Draw(c *gfx.Canvas, box image.Rectangle) {
	centre, radius := gfx.At(gfx.Middle(box)), float64(min(box.Dx(), box.Dy()))/2
	if radius < 2 {
		return
	}
	e.medallion(c, e.Motif, centre, radius)
	if e.Badge != nil {
		const lowerRight = 0.8 // radians
		e.medallion(c, e.Badge, centre.Toward(lowerRight, 0.8*radius), 0.42*radius)
	}
}

func (e Emblem) medallion(c *gfx.Canvas, m Motif, centre gfx.Vec, radius float64) {
	paper, rim := gfx.Mix(gfx.Ink, e.Color, 44), max(1, radius/12)
	c.Disc(centre, radius, gfx.Black)
	c.Disc(centre, radius-rim/2, paper)
	c.Ring(centre, radius-rim/2, rim, gfx.Shade(e.Color, -50))
	p := pen{c: c, centre: gfx.Vec{X: centre.X + rim/2, Y: centre.Y + rim/2}, unit: radius / 15, ink: gfx.Black, paper: paper}
	m(p) // its shadow
	p.centre, p.ink = centre, gfx.Shade(e.Color, 90)
	m(p)
}

var familyColors = [content.NumFamilies]picture.Color{
	content.OfShots: gfx.Gold, content.OfElements: gfx.Azure, content.OfKills: gfx.Blood, content.OfBody: gfx.Green,
	content.OfKicks: gfx.Violet,
}

var emblems = [content.NumUpgrades]Emblem{
	content.Ricochet:    {Motif: Bounce},
	content.Bodkin:      {Motif: Skewer},
	content.Echo:        {Motif: Bullet, Badge: Chevrons},
	content.RoundNumber: {Motif: Bullet, Badge: Burst},
	content.Dregs:       {Motif: Hourglass},
	content.FirstWord:   {Motif: Sights},
	content.Heckler:     {Motif: Cry},
	content.TinOpener:   {Motif: Shield, Badge: Skewer},
	content.PowderBurn:  {Motif: Burst, Badge: Flame},
	content.Headsman:    {Motif: Axe},
	content.Bloodhound:  {Motif: Paw},
	content.Pact:        {Motif: Skull},
	content.Grapeshot:   {Motif: Pellets},
	content.Trident:     {Motif: Fork},
	content.Sapper:      {Motif: Bomb},
	content.HairTrigger: {Motif: Sights, Badge: Lightning},

	content.Tinder:       {Motif: Flame, Color: gfx.Ember},
	content.Wildfire:     {Motif: Flame, Badge: Skull, Color: gfx.Ember},
	content.Bellows:      {Motif: Flame, Badge: Heart, Color: gfx.Ember},
	content.Rime:         {Motif: Snowflake},
	content.Shatter:      {Motif: Snowflake, Badge: Burst},
	content.ColdShoulder: {Motif: Shield, Badge: Snowflake},
	content.Galvanism:    {Motif: Lightning},
	content.Thunderhead:  {Motif: Cloud, Badge: Lightning},

	content.Leech:     {Motif: Drop},
	content.Salvage:   {Motif: Shield, Badge: Skull},
	content.Gleaner:   {Motif: Bullet, Badge: Skull},
	content.PowderKeg: {Motif: Keg},
	content.Spillover: {Motif: Skull, Badge: Bounce},
	content.Dread:     {Motif: Eye},
	content.Frenzy:    {Motif: Chevrons},
	content.Wisp:      {Motif: Comet},
	content.Bounty:    {Motif: Coin, Badge: Skull},

	content.SecondWind: {Motif: Heart},
	content.Briars:     {Motif: Thorns},
	content.Aegis:      {Motif: Shield},
	content.Knitting:   {Motif: Cross, Badge: Hourglass},
	content.Blur:       {Motif: Waves},
	content.Salamander: {Motif: Shield, Badge: Flame},
	content.Cornered:   {Motif: Heart, Badge: Chevrons},
	content.Rivets:     {Motif: Shield, Badge: Pellets},
	content.Surfeit:    {Motif: Cross, Badge: Shield},
	content.Lodestone:  {Motif: Magnet},
	content.Gilding:    {Motif: Coin, Badge: Heart},

	content.Mule:     {Motif: Boot},
	content.Hobnails: {Motif: Boot, Badge: Flame},
	content.Quake:    {Motif: Boot, Badge: Burst},
}

func emblemOf(u content.Upgrade) Emblem {
	e := emblems[u]
	if e.Color == 0 {
		e.Color = familyColors[u.Row().Family]
	}
	return e
}

// Of returns an upgrade's card.
func Of(u content.Upgrade) Card {
	row := u.Row()
	return Card{Title: row.Title, Text: row.Text, Foot: row.Family.String(), Emblem: emblemOf(u)}
}

// Strip draws a build's emblems in a row along the middle of a box. They overlap if they must.
func Strip(c *gfx.Canvas, box image.Rectangle, build sim.Build) {
	size := box.Dy()
	pitch := min(size+c.Scale, (box.Dx()-size)/max(1, build.Len()-1))
	x := gfx.Middle(box).X - (size+pitch*(build.Len()-1))/2
	for u := range content.NumUpgrades {
		if build.Has(u) {
			emblemOf(u).Draw(c, gfx.Box(x, box.Min.Y, size, size))
			x += pitch
		}
	}
}
