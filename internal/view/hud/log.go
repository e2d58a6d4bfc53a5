package hud

import (
	"strconv"
	"unicode/utf8"
	"unsafe"

	"gloomcast/internal/level"
	"gloomcast/internal/picture"
	"gloomcast/internal/sim"
)

// A line is one message. It holds its own text, so that posting it allocates nothing.
type line struct {
	text  [32 + utf8.UTFMax*level.MaxGoalText]byte
	n     int
	color picture.Color
	until sim.Ticks

	about string // what it counts, if it is a running total
	total int32
}

// String returns the text, which lasts only as long as the line stays the same.
func (l *line) String() string { return unsafe.String(&l.text[0], l.n) }

const (
	lineLife   = 3 * sim.Second
	fadeTime   = sim.Second / 2
	lull       = sim.Second
	letterTime = sim.Second / 20 // that a prompt takes to read
)

// A log holds the latest messages, the newest last, and the level's latest prompt.
type log struct {
	lines [4]line
	draft line

	prompt      string
	promptUntil sim.Ticks

	news string // the last of either, until it is taken
}

func (l *log) newest() *line { return &l.lines[len(l.lines)-1] }

// post starts a message, which say and count add to and done ends.
func (l *log) post(now sim.Ticks, color picture.Color) *log {
	l.draft = line{color: color, until: now + lineLife}
	return l
}

func (l *log) say(parts ...string) *log {
	for _, part := range parts {
		l.draft.n += copy(l.draft.text[l.draft.n:], part)
	}
	return l
}

func (l *log) count(n int32) *log {
	var digits [12]byte
	l.draft.n += copy(l.draft.text[l.draft.n:], strconv.AppendInt(digits[:0], int64(n), 10))
	return l
}

// add counts an amount of something, together with the last message's if that is of the same and still shows.
func (l *log) add(about string, amount int32) *log {
	if last := l.newest(); last.about == about && last.until > l.draft.until-lineLife {
		amount += last.total
	}
	l.draft.about, l.draft.total = about, amount
	return l.say(about, ": +").count(amount)
}

// done shows the message. One that repeats or adds to the last takes its place. A repeat is news again only after a
// lull, since a held control makes a stream of them.
func (l *log) done() {
	last := l.newest()
	if last.text != l.draft.text && (last.about == "" || last.about != l.draft.about) {
		copy(l.lines[:], l.lines[1:])
	}
	streaming := last.text == l.draft.text && l.draft.until-last.until < lull
	if *last = l.draft; !streaming {
		l.news = last.String()
	}
}

// showPrompt keeps a prompt up for as long as it takes to read.
func (l *log) showPrompt(now sim.Ticks, text string) {
	l.prompt, l.promptUntil, l.news = text, now+lineLife+sim.Ticks(len(text))*letterTime, text
}

// News returns the latest message or prompt since it was last called, for a screen reader, or else "".
// The text lasts until the next [HUD.Observe].
func (h *HUD) News() string {
	news := h.log.news
	h.log.news = ""
	return news
}
