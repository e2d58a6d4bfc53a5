package sound

import (
	"slices"

	"gloomcast/internal/sound/effect"
)

// maxWaiting is how many effects can be waiting to be baked. Any more go unheard.
const maxWaiting = 8

// Bake does one short slice of baking: first of the tune and the effects that have been asked for, and then of the rest.
// Call it until done equals total; after that it costs nothing.
func (m *Mixer) Bake() (done, total int) {
	total = int(effect.Count)
	if m.band.Unread() {
		m.band.ReadNext()
		return 0, total
	}
	if len(m.waiting) > 0 {
		m.bank.Hurry(m.waiting[0].effect)
	}
	done, _ = m.bank.Bake()
	for len(m.waiting) > 0 && !m.bank.Pending(m.waiting[0].effect) {
		m.start(m.waiting[0])
		m.waiting = slices.Delete(m.waiting, 0, 1)
	}
	if done == total && (m.Waiting() || m.band.ReadNext()) {
		done--
	}
	return done, total
}

// Waiting reports whether something has been asked for that cannot be heard until [Mixer.Bake] has done more.
func (m *Mixer) Waiting() bool { return len(m.waiting) > 0 || m.band.Unread() }

// Skip tells [Mixer.Bake] which effects are not needed, and lets go of them.
func (m *Mixer) Skip(absent effect.Absent) { m.bank.Skip(absent) }

// postpone holds a voice back until its effect is baked.
func (m *Mixer) postpone(v voice) {
	if len(m.waiting) < maxWaiting && !slices.ContainsFunc(m.waiting, func(other voice) bool { return other.effect == v.effect }) {
		m.waiting = append(m.waiting, v)
	}
}
