package sim

// These names are stored in saves, so they never change. The numbers behind them are never stored.
var (
	outcomeNames = []string{Playing: "playing", Died: "died", Won: "won", WonSecret: "won-secret"}
	motionNames  = []string{Unpushed: "unpushed", Sliding: "sliding", Retreating: "retreating", Settled: "settled"}
	actionNames  = []string{
		Ready: "ready", Firing: "firing", Raising: "raising", Lowering: "lowering", Inspecting: "inspecting",
		Clicking: "clicking",
	}
	stateNames = []string{
		Guarding: "guarding", Patrolling: "patrolling", Startled: "startled", Hunting: "hunting", Searching: "searching",
		Dodging: "dodging", Calling: "calling", Warning: "warning", Striking: "striking", Flinching: "flinching",
		Dying: "dying", Dead: "dead", Absent: "absent", Arriving: "arriving", Rushing: "rushing", Stunned: "stunned",
		Rising: "rising",
	}
)

func name[E ~uint8](names []string, e E) string {
	if int(e) < len(names) {
		return names[e]
	}
	return ""
}

func (o Outcome) String() string { return name(outcomeNames, o) }

func (m Motion) String() string { return name(motionNames, m) }

func (a Action) String() string { return name(actionNames, a) }

func (s State) String() string { return name(stateNames, s) }
