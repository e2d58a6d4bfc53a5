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
	LookUp
	LookDown
	LookAhead
	Run
	Fire
	SecondFire
	Kick
	Use
	Mark
	NextWeapon
	PreviousWeapon
	Weapon1
	Weapon2
	Weapon3
	Weapon4
	Weapon5
	Weapon6
	Weapon7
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
	name  string // stored, so it never changes
	title string
	scope scope
	late  bool // some stored bindings are older than it, and may have given its controls to others
}

var actions = [NumActions]action{
	Forward:     {name: "forward", title: "Forward", scope: inPlay},
	Backward:    {name: "backward", title: "Backward", scope: inPlay},
	StrafeLeft:  {name: "strafe-left", title: "Step left", scope: inPlay},
	StrafeRight: {name: "strafe-right", title: "Step right", scope: inPlay},
	TurnLeft:    {name: "turn-left", title: "Turn left", scope: inPlay},
	TurnRight:   {name: "turn-right", title: "Turn right", scope: inPlay},
	LookUp:      {name: "look-up", title: "Look up", scope: inPlay, late: true},
	LookDown:    {name: "look-down", title: "Look down", scope: inPlay, late: true},
	LookAhead:   {name: "look-ahead", title: "Look ahead", scope: inPlay, late: true},
	Run:         {name: "run", title: "Run", scope: inPlay},
	Fire:        {name: "fire", title: "Fire", scope: inPlay},
	SecondFire:  {name: "second-fire", title: "Second fire", scope: inPlay, late: true},
	Kick:        {name: "kick", title: "Kick", scope: inPlay, late: true},
	Mark:        {name: "mark", title: "Mark a place", scope: inPlay, late: true},
	Use:         {name: "use", title: "Use", scope: inPlay},

	NextWeapon:     {name: "next-weapon", title: "Next weapon", scope: inPlay},
	PreviousWeapon: {name: "previous-weapon", title: "Previous weapon", scope: inPlay},
	Weapon1:        {name: "weapon-1", title: "Knife", scope: inPlay},
	Weapon2:        {name: "weapon-2", title: "Pistol", scope: inPlay},
	Weapon3:        {name: "weapon-3", title: "Shotgun", scope: inPlay},
	Weapon4:        {name: "weapon-4", title: "Rifle", scope: inPlay},
	Weapon5:        {name: "weapon-5", title: "Plasma gun", scope: inPlay},
	Weapon6:        {name: "weapon-6", title: "Mortar", scope: inPlay, late: true},
	Weapon7:        {name: "weapon-7", title: "Harpoon gun", scope: inPlay, late: true},

	Restart:    {name: "restart", title: "Restart (hold)", scope: inPlay},
	Automap:    {name: "automap", title: "Automap", scope: inPlay},
	Minimap:    {name: "minimap", title: "Minimap", scope: inPlay},
	Trail:      {name: "trail", title: "Show the way", scope: inPlay},
	HUD:        {name: "hud", title: "Hide the HUD", scope: inPlay},
	Photo:      {name: "photo", title: "Photo mode", scope: inPlay},
	QuickSave:  {name: "quick-save", title: "Quick save", scope: inPlay},
	QuickLoad:  {name: "quick-load", title: "Quick load", scope: everywhere},
	Pause:      {name: "pause", title: "Pause", scope: inPlay},
	Fullscreen: {name: "fullscreen", title: "Fullscreen", scope: everywhere},
	Profiler:   {name: "profiler", title: "Profiler", scope: everywhere},

	Up:      {name: "up", title: "Menu up", scope: inMenus},
	Down:    {name: "down", title: "Menu down", scope: inMenus},
	Left:    {name: "left", title: "Menu left", scope: inMenus},
	Right:   {name: "right", title: "Menu right", scope: inMenus},
	Confirm: {name: "confirm", title: "Confirm", scope: inMenus},
	Back:    {name: "back", title: "Go back", scope: inMenus},
	ZoomIn:  {name: "zoom-in", title: "Zoom in", scope: inMenus},
	ZoomOut: {name: "zoom-out", title: "Zoom out", scope: inMenus},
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
