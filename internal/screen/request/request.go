// Package request owns what the game asks of its host.
package request

// A Request is something that the game needs its host to do.
type Request struct {
	Kind Kind
	Name string
	Data []byte
}

// A Kind says what a [Request] asks for. Each kind names the fields that it uses.
type Kind uint8

// The kinds of request.
const (
	// LockPointer is answered by an input.LockGained or input.LockRefused event.
	LockPointer Kind = iota
	// UnlockPointer gives the pointer back to the user.
	UnlockPointer
	// ToggleFullscreen enters fullscreen or leaves it.
	ToggleFullscreen
	// SaveFile hands the user Data as a file called Name. A host says where it went with Game.Notify.
	SaveFile
	// SavePhoto hands the user the next frame as a PNG file called Name. The game draws no overlay on that frame.
	SavePhoto
	// OpenFile lets the user pick a file for Game.Open. It is never asked of a desktop host, which takes drops.
	OpenFile
	// ShowKeyboard gives Game.Field the keyboard, and brings up a phone's, until the field closes.
	ShowKeyboard
	// CopyText puts Data, which is from that field, on the clipboard.
	CopyText
	// CopyCode puts Data on the clipboard, and says so with Game.Notify. A page that may not calls Game.Offer.
	CopyCode
	// CopyResult does the same with a line that tells how a run went.
	CopyResult
	// CopyLink does the same with the page's address, and Data as its fragment. It is never asked of a desktop host.
	CopyLink
	// CopyInvitation does the same with Data, which is a room's whole link.
	CopyInvitation
	// SetFragment makes Data the end of the page's address, so that a reload comes back to a room. A desktop ignores it.
	SetFragment
	// ReadClipboard is answered by Game.Paste, or by Game.AskForPaste from a page that may not.
	ReadClipboard
	// Quit closes the window. The game has saved itself.
	Quit
)

// A Queue holds requests until the host takes them.
type Queue struct{ waiting []Request }

// Add makes a request.
func (q *Queue) Add(r Request) { q.waiting = append(q.waiting, r) }

// Ask makes a request that has no name or data.
func (q *Queue) Ask(k Kind) { q.Add(Request{Kind: k}) }

// Take empties the queue. What it returns is valid until the next request.
func (q *Queue) Take() []Request {
	asked := q.waiting
	q.waiting = q.waiting[:0]
	return asked
}
