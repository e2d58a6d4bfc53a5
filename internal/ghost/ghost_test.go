package ghost

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"gloomcast/internal/bot"
	"gloomcast/internal/campaign"
	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
	"gloomcast/internal/level"
	"gloomcast/internal/match"
	"gloomcast/internal/replay"
	"gloomcast/internal/sim"
)

const page = "https://somebody.example.org/games/gloomcast/gloomcast.html"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cellar() *level.Level {
	return must(level.Parse("cellar.txt", []byte("##########\n#P..D..D.X\n##########")))
}

func botRun(l *level.Level, o sim.Options) *replay.Part {
	var tape replay.Recorder
	match.PlayBot(sim.New(l, o), bot.Options{Style: bot.Thorough}, 600*sim.Second, tape.Record)
	return tape.Replay().Parts[0]
}

// strays returns how far a challenge's ghost is from a path at worst, after going through a link.
func strays(t *testing.T, c *Challenge, path []fixed.Vec) (link string, worst float64) {
	link = level.Address(page, c.Code())
	read := must(Parse(link))
	for i, at := range path[:len(path)-1] {
		p, there := read.At(float64(i + 1))
		if !there {
			t.Fatalf("the ghost has gone at tick %d of %d", i+1, len(path))
		}
		worst = max(worst, math.Hypot(p.X-at.X.Float(), p.Y-at.Y.Float()))
	}
	t.Logf("%d s and %d splits in %d characters, at most %.2f tiles astray", c.Time/sim.Second, len(c.Splits), len(link), worst)
	return link, worst
}

func TestTheBotsRunOfACampaignLevelFitsInALink(t *testing.T) {
	part := botRun(must(campaign.Load(2)), sim.Options{Difficulty: content.Easy, Seed: 1})
	var path []fixed.Vec
	for b := part.Play(); !b.Done(); path = append(path, b.World.Player(0).Pos) {
		b.Step()
	}
	c := must(Of(part))
	link, worst := strays(t, c, path)
	if limit := 2000 * max(1, float64(c.Time)/float64(180*sim.Second)); float64(len(link)) >= limit || worst > 0.5 || c.Number != 2 {
		t.Errorf("level %d takes %d characters, and strays %.2f tiles", c.Number, len(link), worst)
	}
	nouns := map[string]bool{}
	for _, s := range c.Splits {
		nouns[s.Mark.Noun()] = true
	}
	if !nouns["Key"] || !nouns["Door"] {
		t.Errorf("the splits are of %v", nouns)
	}
}

func TestThreeRestlessMinutesFitInALink(t *testing.T) {
	w := sim.New(must(campaign.Load(1)), sim.Options{Invulnerable: true, Seed: math.MinInt64})
	tracer, dice := NewTracer(w), rand.New(rand.NewPCG(1, 2))
	var path []fixed.Vec
	var c sim.Cmd
	for w.Outcome == sim.Playing && w.Tick < 180*sim.Second {
		if dice.IntN(10) == 0 {
			c = sim.Cmd{Move: fixed.Tiles(dice.Int32N(3) - 1), Strafe: fixed.Tiles(dice.Int32N(3) - 1), Turn: fixed.Turn(dice.IntN(1600) - 800), Run: true}
		}
		tracer.Observe(w.Step(c))
		path = append(path, w.Player(0).Pos)
	}
	for tracer.Splits = nil; len(tracer.Splits) < maxSplits; {
		tracer.Splits = append(tracer.Splits, Split{doorMark(len(tracer.Splits)), sim.Ticks(100 * len(tracer.Splits))})
	}
	challenge := tracer.Challenge()
	challenge.Name = strings.Repeat("𝕎", 10)
	if link, worst := strays(t, challenge, path); len(link) >= 2000 || worst > 1.5 || w.Tick != 180*sim.Second {
		t.Errorf("%d ticks take %d characters, and stray %.2f tiles", w.Tick, len(link), worst)
	}
}

func TestAChallengeStartsAsItsRunDid(t *testing.T) {
	carried := sim.PistolStart()
	carried.Weapon, carried.Weapons, carried.Armour = content.Rifle, carried.Weapons.With(content.Rifle), 40
	part := botRun(cellar(), sim.Options{Difficulty: content.Hard, Seed: -77, Loadouts: []sim.Loadout{carried}})
	c := must(Of(part))
	c.Name, c.Assisted = "<b>Ж{use}", true
	read := must(Parse("(" + level.Address(page, c.Code()) + ")."))
	if !reflect.DeepEqual(read, c) || len(c.Splits) != 2 {
		t.Errorf("read %+v, want %+v with two splits", read, c)
	}
	if w, changed, err := read.World(); err != nil || changed || w.Hash() != part.Start.Hash() {
		t.Errorf("the race starts differently: changed %v, %v", changed, err)
	}
}

func TestAChallengeKnowsWhenItsLevelIsNotWhatItWas(t *testing.T) {
	c := NewTracer(sim.New(must(campaign.Load(1)), sim.Options{})).Challenge()
	if _, changed, err := c.World(); changed || err != nil || c.Number != 1 {
		t.Errorf("level %d: changed %v, %v", c.Number, changed, err)
	}
	c.digest++
	if _, changed, _ := c.World(); !changed {
		t.Error("another digest passes for the same level")
	}
	c.Number = 99
	if _, _, err := c.World(); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("level 99 gives %v", err)
	}
	edited := must(campaign.Load(1)).Clone()
	edited.Things = edited.Things[1:]
	if n := NumberOf(edited); n != 0 {
		t.Errorf("an edited copy passes for level %d", n)
	}
}

func TestABadCodeSaysWhatIsWrong(t *testing.T) {
	code := must(Of(botRun(cellar(), sim.Options{}))).Code()
	for text, want := range map[string]string{
		code[:len(code)-20]:                          "cut short",
		code[:30] + "00" + code[32:]:                 "altered",
		strings.Replace(code, "race1-", "race2-", 1): "newer release",
		coding.Seal(1, []byte{0, 0, 9}):              "no run",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if level.IsCode(code) || IsCode(level.Code(cellar())) {
		t.Error("a challenge and a level are taken for each other")
	}
}

// FuzzParse seals its input, or the checksum would turn nearly all of it away.
func FuzzParse(f *testing.F) {
	c := must(Of(botRun(cellar(), sim.Options{})))
	for _, c.Number = range []int32{0, 1} {
		if c.Number > 0 {
			c.packed = nil
		}
		_, data, _ := coding.Open(c.Code())
		f.Add(data)
		f.Add(bytes.Clone(data[:len(data)/3]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Parse(coding.Seal(1, data))
		if err != nil {
			return
		}
		if again, err := Parse(c.Code()); err != nil || !reflect.DeepEqual(again, c) {
			t.Errorf("%+v came back as %+v, %v", c, again, err)
		}
		for tick := -1.5; tick < 600; tick += 7 {
			if p, _ := c.At(tick); math.IsNaN(p.X + p.Y + p.Z + p.Heading + p.Speed) {
				t.Fatalf("at %v the ghost is at %+v", tick, p)
			}
		}
		if c.Number == 0 {
			if w, _, err := c.World(); err == nil {
				w.Step(sim.Cmd{Fire: true})
			}
		}
	})
}
