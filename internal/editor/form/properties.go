package form

import (
	"cmp"
	"fmt"
	"slices"

	"gloomcast/internal/content"
	"gloomcast/internal/editor"
	"gloomcast/internal/editor/palette"
	"gloomcast/internal/level"
	"gloomcast/internal/ui/menu"
)

// OfLevel returns the properties of the whole level.
func OfLevel(o Owner) *Form {
	f, size := newForm("Level", o), frame{w: int(o.Doc.Level().W), h: int(o.Doc.Level().H)}
	f.list = func() {
		l := o.Doc.Level()
		f.text("Name", l.Name, level.MaxName, func(name string) error {
			return f.set("name", func(l *level.Level) { l.Name = name })
		})
		tell := func(story string) error { return f.set("story", func(l *level.Level) { l.Story = story }) }
		if f.text("Story", l.Story, level.MaxText, tell); l.Story != "" {
			f.add(menu.Button("Remove the story", func() { o.Note(tell("")) }))
		}
		choiceOf(f, "Theme", "Sets the light, the music and the usual materials.", content.All[content.Theme](), l.Theme, editor.Retheme)
		choiceOf(f, "Exit", "Reach: it works at any time. Clear: it is sealed until every enemy is dead.",
			content.All[level.ExitRule](), l.Exit, func(l *level.Level, rule level.ExitRule) { l.Exit = rule })
		seconds := menu.Span{Max: max(900, int(l.Par)), Step: 5}
		field(f, int(l.Par), slider("Par time", " s", "The time to beat, or 0 for none.", seconds),
			func(l *level.Level, seconds int) { l.Par = int32(seconds) })
		f.heading("Map")
		size.list(f)
		f.heading("More")
		f.page("Look and sound", "Sky, tune, weather, fog and light.", listLook)
		f.page("Goals and answers", "And delays: the ends of links that have no place on the map.", listLinks)
		f.page("Own enemies", "Standard ones, with some things changed.", listEnemies)
	}
	return f
}

// A frame is the size of the map, and how far its contents are moved.
type frame struct{ w, h, east, south int }

func (size *frame) list(f *Form) {
	const farthest = 32
	side, step := menu.Span{Min: 3, Max: level.MaxSide, Step: 1}, menu.Span{Min: -farthest, Max: farthest, Step: 1}
	for _, part := range []struct {
		label string
		value *int
		span  menu.Span
	}{{"Width", &size.w, side}, {"Height", &size.h, side}, {"Move east", &size.east, step}, {"Move south", &size.south, step}} {
		watch(f, *part.value, slider(part.label, "", "Whatever falls off the map is lost.", part.span), func(to int) error {
			was := *part.value
			*part.value = to
			err := f.try("size", editor.Resize(int32(size.w), int32(size.h), level.Point{X: int32(size.east), Y: int32(size.south)}))
			if err != nil {
				*part.value = was
			}
			return err
		})
	}
}

// OfCell returns the properties of a cell and of all that is in it. Some of its buttons close it.
func OfCell(p level.Point, o Owner) *Form {
	f := newForm(fmt.Sprintf("Cell %d,%d", p.X, p.Y), o)
	note := promptAt(o.Doc.Level(), p)
	f.list = func() {
		l := o.Doc.Level()
		for i, t := range l.Things {
			if t.At == p {
				f.listThing(i, t)
			}
		}
		for i, light := range l.Lights {
			if light.At == p {
				f.listLight(i, light)
			}
		}
		if p == l.Start {
			f.heading("Start")
			f.facing(l.Facing, func(l *level.Level, d level.Degrees) { l.Facing = d })
		}
		f.listCell(l.Index(p), l.At(p))
		f.listHeights(p, l.At(p))
		f.listTriggers(p)
		note.list(f)
		f.add(menu.Button("Done", o.Close))
	}
	return f
}

func (f *Form) facing(now level.Degrees, store func(*level.Level, level.Degrees)) {
	names := []string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}
	f.choice("Facing", "", names, names[(now+22)/45%8], func(l *level.Level, i int) { store(l, level.Degrees(45*i)) })
}

func (f *Form) listThing(i int, t level.Thing) {
	f.heading(palette.Title(t.Kind.String()))
	if t.Kind.Class == content.Enemy {
		f.facing(t.Facing, func(l *level.Level, d level.Degrees) { l.Things[i].Facing = d })
		f.toggle("Ambush", "It ignores noise, and waits until it sees the player.", t.Ambush,
			func(l *level.Level, on bool) { l.Things[i].Ambush = on })
		f.trait(i, t)
		f.add(menu.Button("Add patrol stops", func() {
			f.owner.Close()
			f.owner.PlacePatrol()
		}).WithHelp("It walks to each in turn, comes back, and goes round again."))
		if len(t.Patrol) > 0 {
			f.add(menu.Button("Remove the patrol", func() {
				f.owner.Note(f.set(fmt.Sprint("patrol", i), func(l *level.Level) { l.Things[i].Patrol = nil }))
			}))
		}
	}
	for _, d := range content.All[content.Difficulty]() {
		f.toggle("On "+d.String(), "Whether it is there at this difficulty.", t.On(d),
			func(l *level.Level, on bool) { l.Things[i].Skip[d] = !on })
	}
	f.listWiring(i, t)
}

// trait offers the traits that suit an enemy, if any does.
func (f *Form) trait(i int, t level.Thing) {
	names, traits := []string{"None"}, []content.Trait{content.NoTrait}
	for trait := range content.NumTraits {
		if trait.Suits(t.Kind) {
			names, traits = append(names, trait.Title()), append(traits, trait)
		}
	}
	if len(traits) > 1 {
		f.choice("Trait", "It makes this one an elite, with more health and a way of its own.", names, cmp.Or(t.Trait.Title(), names[0]),
			func(l *level.Level, n int) { l.Things[i].Trait = traits[n] })
	}
}

func (f *Form) listLight(i int, light level.Light) {
	f.heading("Light")
	e := entryOf(f, fmt.Sprint("light", i), &light, func(l *level.Level, light level.Light) { l.Lights[i] = light })
	number(e, slider("Radius", " tiles", "", menu.Span{Min: 1, Max: level.MaxRadius, Step: 1}), &light.Radius)
	e.flag("Flicker", "", &light.Flicker)
	e.channels(light.Color, func(rgb uint32) { light.Color = rgb })
	e.switched(&light.Switched)
}

func (f *Form) material(label string, now content.Material, store func(*level.Level, content.Material)) {
	among := slices.DeleteFunc(content.All[content.Material](), func(m content.Material) bool { return m.Use() != now.Use() })
	choiceOf(f, label, "", among, now, store)
}

func (f *Form) listCell(i int32, c level.Cell) {
	if c.Shape == level.Void {
		return
	}
	f.heading(palette.DescribeCell(c))
	if c.Shape == level.Door {
		locks := []string{"none"}
		for _, key := range content.All[content.Key]() {
			locks = append(locks, key.String())
		}
		f.choice("Lock", "", locks, locks[c.Lock], func(l *level.Level, n int) { l.Cells[i].Lock = content.Key(n) })
	}
	p := f.owner.Doc.Level().Point(i)
	f.listCellLinks(p, c)
	if c.Shape.Exit() {
		f.toggle("Secret exit", "", c.SecretExit, func(l *level.Level, on bool) { l.Cells[i].SecretExit = on })
	}
	if c.Shape == level.PushWall {
		f.listRests(i, c.Rest)
	}
	if !c.Shape.Open() {
		f.material("Material", c.Material, func(l *level.Level, m content.Material) { l.Cells[i].Material = m })
	}
	if c.Shape == level.Wall {
		f.listFace(p, c)
	}
	if !c.Shape.Fixed() {
		f.material("Floor", c.Floor, func(l *level.Level, m content.Material) { l.Cells[i].Floor = m })
		f.material("Ceiling", c.Ceiling, func(l *level.Level, m content.Material) { l.Cells[i].Ceiling = m })
		field(f, int(c.Gloom), slider("Gloom", "%", "", menu.Span{Max: level.MaxGloom, Step: 5}),
			func(l *level.Level, n int) { l.Cells[i].Gloom = uint8(n) })
	}
}

// listRests offers every cell that a push-wall could slide to.
func (f *Form) listRests(i int32, rest level.Point) {
	l := f.owner.Doc.Level()
	rests, names := []level.Point{l.Point(i)}, []string{"nowhere"}
	for n, way := range [...]string{"east", "south", "west", "north"} {
		side := level.Sides()[n]
		for p, far := l.Point(i).Add(side), 1; l.At(p).Bears(l.Cells[i]); p, far = p.Add(side), far+1 {
			rests, names = append(rests, p), append(names, fmt.Sprint(way, " ", far))
		}
	}
	f.choice("Slides", "", names, names[slices.Index(rests, rest)], func(l *level.Level, n int) { l.Cells[i].Rest = rests[n] })
}

// A prompt is the one that covers a cell, or one that could be put there.
type prompt struct {
	level.Prompt
	index, count int // where it was among the level's prompts: count is 0 for a new one
}

func promptAt(l *level.Level, p level.Point) *prompt {
	for i, old := range l.Prompts {
		if old.From.X <= p.X && p.X <= old.To.X && old.From.Y <= p.Y && p.Y <= old.To.Y {
			return &prompt{old, i, 1}
		}
	}
	return &prompt{level.Prompt{From: p, To: p}, len(l.Prompts), 0}
}

func (p *prompt) list(f *Form) {
	store := func() error {
		now := slices.DeleteFunc([]level.Prompt{p.Prompt}, func(p level.Prompt) bool { return p.Text == "" })
		return f.set("prompt", func(l *level.Level) { l.Prompts = slices.Replace(l.Prompts, p.index, p.index+p.count, now...) })
	}
	say := func(text string) error {
		p.Text = text
		return store()
	}
	f.heading("Shown on entering")
	if f.text("Message", p.Text, level.MaxText, say); p.Text == "" {
		return
	}
	reach := func(label string, from, most int32, to *int32) {
		span := menu.Span{Min: 1, Max: max(2, int(most-from)), Step: 1}
		watch(f, int(*to-from+1), slider(label, " cells", "", span), func(n int) error {
			*to = min(from+int32(n), most) - 1
			return store()
		})
	}
	reach("Width", p.From.X, f.owner.Doc.Level().W, &p.To.X)
	reach("Height", p.From.Y, f.owner.Doc.Level().H, &p.To.Y)
	f.add(menu.Button("Remove the message", func() { f.owner.Note(say("")) }))
}
