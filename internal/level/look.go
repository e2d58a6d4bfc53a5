package level

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gloomcast/internal/content"
)

// The limits of a level's look.
const (
	MinVisibility = 3 // tiles
	MaxVisibility = 48
	MaxVariant    = 4
	MaxSigns      = 64
	MaxSignText   = 48 // characters
)

// A Look is the air and sound that a level has in place of its theme's. The rules never read it.
type Look struct {
	Sky        Sky
	Tune       Tune
	Weather    Weather
	Fog        content.Color
	Visibility int32         // the tiles in which the fog hides half of what is there
	Ambient    content.Color // the light indoors where no lamp shines
	Daylight   content.Color // and under the sky
}

// A Sky is a [content.Skyline], counted from 1, or 0 for the level's own theme's.
type Sky uint8

func (s Sky) String() string {
	if s == 0 {
		return themes
	}
	return content.Skyline(s - 1).String()
}

// themes is the name of the choice that leaves something to the level's theme.
const themes = "theme"

// Skyline returns the sky that is over the level.
func (l *Level) Skyline() content.Skyline {
	if l.Sky == 0 {
		return l.Theme.Skyline()
	}
	return content.Skyline(l.Sky - 1)
}

// A Tune is the music that a level asks for. Share codes store its number.
type Tune uint8

// The tunes.
const (
	ThemeTune Tune = iota
	NoTune
	KeepTune
	FoundryTune
	LabTune
	BossTune
	TitleTune
	CragsTune
	CavernsTune
	AscentTune
	CityTune
	ProwlTune
	CarillonTune
	VespersTune
	SiegeTune
)

var tuneNames = []string{
	ThemeTune: themes, NoTune: "none", KeepTune: "keep", FoundryTune: "foundry", LabTune: "lab", BossTune: "boss", TitleTune: "title",
	CragsTune: "crags", CavernsTune: "caverns", AscentTune: "ascent", CityTune: "city", ProwlTune: "prowl",
	CarillonTune: "carillon", VespersTune: "vespers", SiegeTune: "siege",
}

func (t Tune) String() string { return nameAt(tuneNames, t) }

// A Weather is what falls, or rises, under the sky. Share codes store its number.
type Weather uint8

// The weathers.
const (
	ThemeWeather Weather = iota // whatever comes with the sky
	Rain
	Snow
	Ash
	Embers
	Fair
)

var weatherNames = []string{ThemeWeather: themes, Fair: "none", Rain: "rain", Snow: "snow", Ash: "ash", Embers: "embers"}

func (w Weather) String() string { return nameAt(weatherNames, w) }

func nameAt[E ~uint8](names []string, e E) string {
	if int(e) < len(names) {
		return names[e]
	}
	return ""
}

// A Sign is a board with the maker's words, on each face of a wall.
type Sign struct {
	At   Point
	Text string
}

// SignAt returns the words on a cell, or "".
func (l *Level) SignAt(p Point) string {
	if i, found := slices.BinarySearchFunc(l.Signs, l.Index(p), func(s Sign, at int32) int { return cmp.Compare(l.Index(s.At), at) }); found {
		return l.Signs[i].Text
	}
	return ""
}

// settleSigns sorts the signs by cell, keeps the first on each wall, and drops those that have lost their wall or words.
func (l *Level) settleSigns() {
	for i := range l.Signs {
		l.Signs[i].Text = strings.TrimSpace(plainText(l.Signs[i].Text))
	}
	l.Signs = slices.DeleteFunc(l.Signs, func(s Sign) bool { return s.Text == "" || l.At(s.At).Shape != Wall })
	slices.SortStableFunc(l.Signs, func(a, b Sign) int { return cmp.Compare(l.Index(a.At), l.Index(b.At)) })
	l.Signs = orNil(slices.CompactFunc(l.Signs, func(a, b Sign) bool { return a.At == b.At }))
}

func (v *validator) checkLook() {
	if v.Sky.String() == "" || v.Tune.String() == "" || v.Weather.String() == "" ||
		v.Visibility != 0 && (v.Visibility < MinVisibility || v.Visibility > MaxVisibility) {
		v.fail(v.Start, "the level's sky, tune, weather or visibility is out of range")
	}
	for i, s := range v.Signs {
		if utf8.RuneCountInString(s.Text) > MaxSignText || i == MaxSigns {
			v.fail(s.At, "a level has at most %d signs, of %d characters each; shorten this one or take it away", MaxSigns, MaxSignText)
		}
	}
}

func (r *reader) readLook(file *table) {
	look := &r.level.Look
	for _, key := range [...]string{"sky", "tune", "weather", "fog", "visibility", "ambient", "daylight", "sign"} {
		if file.has(key) {
			file.needsFormat2(key)
		}
	}
	look.Sky, _ = pick(file, "sky", content.All[Sky]())
	look.Tune, _ = pick(file, "tune", content.All[Tune]())
	look.Weather, _ = pick(file, "weather", content.All[Weather]())
	look.Fog, look.Ambient, look.Daylight = file.ownColor("fog"), file.ownColor("ambient"), file.ownColor("daylight")
	look.Visibility, _ = file.number("visibility", MinVisibility, MaxVisibility)
}

func (r *reader) readSign(t *table) {
	t.need("at", "[1, 0]")
	t.need("text", `"Keep out"`)
	text, hasText := t.shown("text", MaxSignText, r.inSentences)
	at, ok := t.cell("at")
	if !ok || !hasText {
		return
	}
	switch e := r.legend[r.grid.at(at)]; {
	case e != nil && e.cell.Shape != Wall:
		t.fail("at", "a sign hangs on a plain wall, and %s is not one; move it", r.source.Name(at))
	case slices.ContainsFunc(r.level.Signs, func(s Sign) bool { return s.At == at }):
		t.fail("at", "there is already a sign at %s; keep only one", r.source.Name(at))
	default:
		r.level.Signs = append(r.level.Signs, Sign{at, text})
		t.concerns(subjectAt("sign", at))
	}
}

// ownColor reads a colour that may be left out.
func (t *table) ownColor(key string) content.Color {
	if rgb, ok := t.color(key); ok {
		return content.RGB(rgb)
	}
	return 0
}

func (f *fields) color(key string, c content.Color) { f.add(c != 0, `%s = "#%06x"`, key, c.Or(0)) }

func (look Look) lookFields() (f fields) {
	f.add(look.Sky != 0, "sky = %q", look.Sky)
	f.add(look.Tune != ThemeTune, "tune = %q", look.Tune)
	f.add(look.Weather != ThemeWeather, "weather = %q", look.Weather)
	f.color("fog", look.Fog)
	f.add(look.Visibility != 0, "visibility = %d", look.Visibility)
	f.color("ambient", look.Ambient)
	f.color("daylight", look.Daylight)
	return f
}

func (p *packing) look() {
	look := &p.level.Look
	look.Sky, look.Tune, look.Weather = choice(p, look.Sky), choice(p, look.Tune), choice(p, look.Weather)
	look.Visibility = p.number(&p.amounts, look.Visibility)
	for _, c := range [...]*content.Color{&look.Fog, &look.Ambient, &look.Daylight} {
		p.color(c)
	}
}

// choice codes one of a list that only grows at its end.
func choice[E content.Enum](p *packing, e E) E {
	n := p.number(&p.counts, int32(e))
	if int(n) >= len(content.All[E]()) {
		p.fail(errUnknown)
	}
	return E(n)
}

func (p *packing) color(c *content.Color) {
	if p.bit(&p.flags.other, *c != 0) {
		*c = content.RGB(uint32(p.number(&p.colors, int32(c.Or(0)))))
	}
}

func (p *packing) signs() {
	l := p.level
	l.Signs = list(p, l.Signs, MaxSigns, "signs")
	for i := range l.Signs {
		p.near(&l.Signs[i].At, Point{})
		p.text(&l.Signs[i].Text, MaxSignText)
	}
}
