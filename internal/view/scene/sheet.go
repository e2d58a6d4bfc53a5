package scene

import (
	"math"

	"gloomcast/internal/pace"
	"gloomcast/internal/picture"
	"gloomcast/internal/raycast"
)

// A sheet is the frames of one animation, each from every direction. Its sprites are blank at first, and are filled in
// where they are, so what places a billboard need not know how far the baking has come.
type sheet []*raycast.Sprite

// at returns the frame that shows at a progress from 0 to 1.
func (s sheet) at(progress float64) *raycast.Sprite { return s[frameAt(progress, len(s))] }

func frameAt(progress float64, frames int) int {
	return min(int(clamp(progress)*float64(frames)), frames-1)
}

// A reel says how a sheet is baked.
type reel struct {
	frames, directions int
	loops              bool // so any frame can stand in for another
	bake               func(frame, direction int, at *pace.Pace) *picture.Sprite
}

// oneSided returns the reel of something that looks the same from every direction.
func oneSided(frames int, bake func(frame int, at *pace.Pace) *picture.Sprite) reel {
	return reel{frames: frames, directions: 1, bake: func(frame, _ int, at *pace.Pace) *picture.Sprite { return bake(frame, at) }}
}

// A slot is one sprite of a sheet, and how far it is baked.
type slot struct {
	raycast.Sprite
	job
	finish           finish
	frame, direction int
	of               *slotRow
}

// A slotRow is the slots of one sheet.
type slotRow struct {
	reel
	slots []slot
	baked int
	scene int // the number of the last that ordered it
}

type finish uint8

const (
	blank finish = iota
	drafted
	baked
)

// cut makes a sheet of blank sprites, unless it has been made.
func (a *Art) cut(s *sheet, r reel) {
	if *s != nil {
		return
	}
	row := &slotRow{reel: r, slots: make([]slot, r.frames*r.directions)}
	for i := range row.slots {
		one := &row.slots[i]
		one.frame, one.direction, one.of, one.bake = i/r.directions, i%r.directions, row, one.bakeFully
		*s, a.slots[&one.Sprite] = append(*s, &one.Sprite), one
	}
}

// planSheet makes a sheet if need be, and orders whichever of its sprites are not baked.
func (s *Scene) planSheet(sh *sheet, first rank, r reel) {
	s.art.cut(sh, r)
	s.orderSheet(*sh, func(one *slot) rank {
		soon := first + turnDelay*rank(min(one.direction, r.directions-one.direction))
		if r.loops && one.frame > 0 {
			soon += motionDelay
		}
		return soon
	})
}

func (s *Scene) orderSheet(sh sheet, rankOf func(*slot) rank) {
	for _, sprite := range sh {
		one := s.art.slots[sprite]
		if one.of.scene = s.art.scenes; !one.taken {
			s.work.order(&one.job, rankOf(one))
		}
	}
}

// wipeUnordered makes blank again every sprite that the latest scene has no use for, to free its memory. An earlier scene
// that still shows one has it baked anew.
func (a *Art) wipeUnordered() {
	for _, one := range a.slots {
		if one.of.scene != a.scenes {
			one.Sprite, one.taken, one.finish, one.of.baked = raycast.Sprite{}, false, blank, 0
		}
	}
}

func (one *slot) bakeFully(at *pace.Pace) (install func()) {
	sprite := raycast.NewSprite(one.of.bake(one.frame, one.direction, at), at)
	return func() {
		if one.finish != baked {
			one.Sprite, one.finish = *sprite, baked
			one.of.baked++
		}
	}
}

func (one *slot) draft() {
	one.Sprite, one.finish = *raycast.NewSprite(one.of.bake(one.frame, one.direction, pace.Draft()), nil), drafted
}

// later returns the slot so many frames on, in the same direction.
func (one *slot) later(frames int) *slot {
	row := one.of
	return &row.slots[(one.frame+frames)%row.frames*row.directions+one.direction]
}

// draftsAPicture is how many drafts a picture makes before it turns to whatever else a sheet has to show.
const draftsAPicture = 4

// fillIn sees that every sprite of a picture has something to show, and notes those that are not baked. In a hurry it leaves
// the blank ones until the renderer asks for them, since most are behind walls.
func (a *Art) fillIn(p *shot) {
	if p.view.Share != Further {
		a.missed = a.missed[:0]
	}
	kept := p.Billboards[:0]
	for _, b := range p.Billboards {
		if one := a.slots[b.Sprite]; one != nil && one.of.baked < len(one.of.slots) {
			if p.view.Hurried && !p.cone.Meets(b.X, b.Y, raycast.WidestSprite*max(b.Scale, 1)) {
				continue
			}
			if !p.view.Hurried || one.finish != blank {
				a.supply(&b)
			}
		}
		kept = append(kept, b)
	}
	p.Billboards = kept
	for i := range p.Overlays {
		o := &p.Overlays[i]
		one := a.slots[o.Sprite]
		if p.fill(one); one.finish == drafted { // no other frame would sit where this one does
			o.Scale *= pace.DraftCoarseness
			a.missed = append(a.missed, order{&one.job, 0})
		}
	}
}

// supply gives a billboard of the picture being taken the best that there is for its sprite, and asks for better.
func (a *Art) supply(b *raycast.Billboard) {
	one, p := a.slots[b.Sprite], &a.shot
	a.miss(one, rank(2*math.Sqrt(p.distance2(b.X, b.Y))))
	b.Sprite = &p.standIn(one).Sprite
}

// miss asks for a sprite that is being seen, and after it for the frames that are likely to follow.
func (a *Art) miss(one *slot, soon rank) {
	for i := range one.of.frames {
		if next := one.later(i); !next.taken {
			a.missed = append(a.missed, order{&next.job, soon + rank(min(i, 1))*thingDelay})
		}
	}
}

// standIn returns the best that a picture can show for a sprite. A loop holds a baked frame rather than flicker between
// sharp ones and coarse ones.
func (p *shot) standIn(one *slot) *slot {
	if row := one.of; p.view.Hurried && one.finish != baked {
		for back := 1; row.loops && back < row.frames; back++ {
			if earlier := one.later(row.frames - back); earlier.finish == baked {
				return earlier
			}
		}
		for i := 0; one.finish == blank && p.drafts >= draftsAPicture && i < len(row.slots); i++ {
			if row.slots[i].finish != blank {
				return &row.slots[i]
			}
		}
	}
	p.fill(one)
	return one
}

// fill gives a sprite the finish that a picture needs: a draft in a hurry, and otherwise all of it.
func (p *shot) fill(one *slot) {
	switch {
	case one.finish == baked:
	case !p.view.Hurried:
		one.run(nil)
	case one.finish == blank:
		one.draft()
		p.drafts++
	}
}

// reach returns how far, in tiles, a sprite goes to either side, as a picture will show it.
func (a *Art) reach(p *shot, sprite *raycast.Sprite) float64 {
	return p.standIn(a.slots[sprite]).Reach()
}
