package input

// An Action is something that the player can ask for, whatever the device.
type Action uint8

// The actions, in the order that the controls screen lists them.
const (
	Forward Action = iota
	Backward
	StrafeLeft
	StrafeRight
	TurnLeft
	TurnRight
	Run
	Fire
	Use
	NextWeapon
	PreviousWeapon
	Weapon1
	Weapon2
	Weapon3
	Weapon4
	Weapon5
	Restart
	Automap
	Minimap
	Trail
	HUD
	Photo
	QuickSave
	QuickLoad
	Pause
	Fullscreen
	Profiler
	Up
	Down
	Left
	Right
	Confirm
	Back
	ZoomIn
	ZoomOut
	NumActions
)

// A scope is where an action works. One control may serve two actions that share no scope.
type scope uint8

const (
	inPlay scope = 1 << iota
	inMenus
	everywhere = inPlay | inMenus
)

type action struct {
	name     string // stored, so it never changes
	title    string
	scope    scope
	vital    bool // without it the player could not get back to the controls screen
	defaults []Control
}

var actions = [NumActions]action{
	Forward:     {name: "forward", title: "Forward", scope: inPlay, defaults: []Control{"KeyW", "ArrowUp", LeftStickUp}},
	Backward:    {name: "backward", title: "Backward", scope: inPlay, defaults: []Control{"KeyS", "ArrowDown", LeftStickDown}},
	StrafeLeft:  {name: "strafe-left", title: "Step left", scope: inPlay, defaults: []Control{"KeyA", LeftStickLeft}},
	StrafeRight: {name: "strafe-right", title: "Step right", scope: inPlay, defaults: []Control{"KeyD", LeftStickRight}},
	TurnLeft:    {name: "turn-left", title: "Turn left", scope: inPlay, defaults: []Control{"ArrowLeft", RightStickLeft}},
	TurnRight:   {name: "turn-right", title: "Turn right", scope: inPlay, defaults: []Control{"ArrowRight", RightStickRight}},
	Run:         {name: "run", title: "Run", scope: inPlay, defaults: []Control{"ShiftLeft", "ShiftRight", PadLT}},
	Fire:        {name: "fire", title: "Fire", scope: inPlay, defaults: []Control{"Space", MouseLeft, MouseRight, PadRT}},
	Use:         {name: "use", title: "Use", scope: inPlay, defaults: []Control{"KeyE", PadA}},

	NextWeapon:     {name: "next-weapon", title: "Next weapon", scope: inPlay, defaults: []Control{WheelDown, "KeyQ", PadRB}},
	PreviousWeapon: {name: "previous-weapon", title: "Previous weapon", scope: inPlay, defaults: []Control{WheelUp, PadLB}},
	Weapon1:        {name: "weapon-1", title: "Knife", scope: inPlay, defaults: []Control{"Digit1"}},
	Weapon2:        {name: "weapon-2", title: "Pistol", scope: inPlay, defaults: []Control{"Digit2"}},
	Weapon3:        {name: "weapon-3", title: "Shotgun", scope: inPlay, defaults: []Control{"Digit3"}},
	Weapon4:        {name: "weapon-4", title: "Rifle", scope: inPlay, defaults: []Control{"Digit4"}},
	Weapon5:        {name: "weapon-5", title: "Plasma gun", scope: inPlay, defaults: []Control{"Digit5"}},

	Restart:    {name: "restart", title: "Restart (hold)", scope: inPlay, defaults: []Control{"KeyR", PadY}},
	Automap:    {name: "automap", title: "Automap", scope: inPlay, defaults: []Control{"Tab", PadSelect}},
	Minimap:    {name: "minimap", title: "Minimap", scope: inPlay, defaults: []Control{"KeyM", PadUp}},
	Trail:      {name: "trail", title: "Show the way", scope: inPlay, defaults: []Control{"KeyT", PadDown}},
	HUD:        {name: "hud", title: "Hide the HUD", scope: inPlay, defaults: []Control{"KeyH"}},
	Photo:      {name: "photo", title: "Photo mode", scope: inPlay, defaults: []Control{"F2"}},
	QuickSave:  {name: "quick-save", title: "Quick save", scope: inPlay, defaults: []Control{"F6"}},
	QuickLoad:  {name: "quick-load", title: "Quick load", scope: everywhere, defaults: []Control{"F9"}},
	Pause:      {name: "pause", title: "Pause", scope: inPlay, vital: true, defaults: []Control{"Escape", "KeyP", PadStart}},
	Fullscreen: {name: "fullscreen", title: "Fullscreen", scope: everywhere, defaults: []Control{"KeyF"}},
	Profiler:   {name: "profiler", title: "Profiler", scope: everywhere, defaults: []Control{"F3"}},

	Up:      {name: "up", title: "Menu up", scope: inMenus, vital: true, defaults: []Control{"ArrowUp", "KeyW", PadUp, LeftStickUp}},
	Down:    {name: "down", title: "Menu down", scope: inMenus, vital: true, defaults: []Control{"ArrowDown", "KeyS", PadDown, LeftStickDown}},
	Left:    {name: "left", title: "Menu left", scope: inMenus, defaults: []Control{"ArrowLeft", "KeyA", PadLeft, LeftStickLeft}},
	Right:   {name: "right", title: "Menu right", scope: inMenus, defaults: []Control{"ArrowRight", "KeyD", PadRight, LeftStickRight}},
	Confirm: {name: "confirm", title: "Confirm", scope: inMenus, vital: true, defaults: []Control{"Enter", "NumpadEnter", "Space", PadA}},
	Back:    {name: "back", title: "Go back", scope: inMenus, vital: true, defaults: []Control{"Escape", "Backspace", MouseBack, PadB}},
	ZoomIn:  {name: "zoom-in", title: "Zoom in", scope: inMenus, defaults: []Control{"Equal", "NumpadAdd", PadRB}},
	ZoomOut: {name: "zoom-out", title: "Zoom out", scope: inMenus, defaults: []Control{"Minus", "NumpadSubtract", PadLB}},
}

// String returns the name that the action has in stored settings and in a level's prompts.
func (a Action) String() string { return actions[a].name }

// Title returns what the controls screen calls the action.
func (a Action) Title() string { return actions[a].title }

// ParseAction returns the action that has the given name.
func ParseAction(name string) (Action, bool) {
	for a := range NumActions {
		if actions[a].name == name {
			return a, true
		}
	}
	return 0, false
}

// Actions is a set of actions.
type Actions uint64

// Set returns the set that holds only a.
func (a Action) Set() Actions { return 1 << a }

// Has reports whether a is in the set.
func (s Actions) Has(a Action) bool { return s&a.Set() != 0 }
