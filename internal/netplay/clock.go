package netplay

import "time"

const (
	pingEvery = time.Second / 8
	longest   = time.Second / 4      // the most that one frame counts for
	stale     = time.Second          // a ping that took longer says nothing of the next
	leap      = time.Second / 5      // a clock that is further out than this is set at once
	drift     = 16                   // otherwise it runs fast or slow by one part in this many, which is not seen
	spare     = 4 * time.Millisecond // for the relay's own timer
)

// A clock knows how far ahead a client must play.
//
// A ping measures the relay's time at its arrival, less the client's at its sending. Added to the client's time, that says
// when a command sent now will be heard: no more need be known of either clock, or of which way the line is slower.
type clock struct {
	now, pinged time.Duration
	frame       time.Duration // about the longest of late

	offsets [16]time.Duration // from the last pings
	samples int

	soonest, latest time.Duration // of the offsets that the next message is likely to have
	lead            time.Duration // the offset in use
	delay           time.Duration // there and back, smoothed
}

// advance moves to a frame's time, and returns how long the last frame counts for.
func (k *clock) advance(now time.Duration) (dt time.Duration) {
	dt = min(max(now-k.now, 0), longest)
	k.now = now
	if k.frame -= k.frame / 32; dt > k.frame {
		k.frame += (dt - k.frame) / 4 // one hitch does not raise the delay much
	}
	if gap := k.wanted() - k.lead; gap.Abs() > leap {
		k.lead += gap
	} else {
		k.lead += min(max(gap, -dt/drift), dt/drift)
	}
	return dt
}

// wanted allows for a whole frame, since a tick that falls due just after one waits for the next.
func (k *clock) wanted() time.Duration { return k.latest + k.frame + spare }

func (k *clock) pingDue() bool {
	due := k.now-k.pinged >= pingEvery || k.pinged == 0
	if due {
		k.pinged = k.now
	}
	return due
}

// sample takes the answer to a ping.
func (k *clock) sample(sent, heard time.Duration) {
	trip := k.now - sent
	if trip > stale && k.samples > 0 {
		return
	}
	k.offsets[k.samples%len(k.offsets)] = heard - sent
	k.samples++
	least, median, most := spread(k.offsets, min(k.samples, len(k.offsets)))
	k.soonest, k.latest = least, min(most, median+3*(median-least)) // so a few stragglers do not count
	if k.delay += (trip - k.delay) / 8; k.samples == 1 {
		k.lead, k.delay = k.wanted(), min(trip, stale)
	}
}

// spread returns the least, the median and the greatest of the first n times.
func spread(times [16]time.Duration, n int) (least, median, most time.Duration) {
	for i := 1; i < n; i++ { // slices.Sort would add kilobytes to the page
		for j := i; j > 0 && times[j] < times[j-1]; j-- {
			times[j], times[j-1] = times[j-1], times[j]
		}
	}
	return times[0], times[n/2], times[n-1]
}

// playing returns the relay's time that a player's world should have reached.
func (k *clock) playing() time.Duration { return k.now + k.lead }

// watching returns the relay's time whose ticks have surely arrived. A watcher shows those, and so never guesses.
func (k *clock) watching() time.Duration {
	const buffer = time.Second / 10
	return k.playing() - k.delay - buffer
}

// arrival returns the relay's time before which nothing that is sent now can be heard.
func (k *clock) arrival() time.Duration { return k.now + k.soonest }
