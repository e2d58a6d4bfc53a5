package sim

import (
	"testing"

	"gloomcast/internal/content"
	"gloomcast/internal/fixed"
)

const doorway = `
	#######
	#PD...#
	#######`

func TestDoorOpensWaitsAndShuts(t *testing.T) {
	w := world(t, doorway)
	w.press()
	is(t, "openings", len(w.all(DoorOpening)), 1)
	w.wait(Second / 2)
	is(t, "open", w.Doors[0].Open, fixed.One)
	w.until(DoorClosing)
	within(t, "starts to shut at", w.Tick, doorHold, doorHold+2)
	w.until(DoorShut)
	is(t, "open", w.Doors[0].Open, 0)
}

func TestUseActsOnceHoweverLongItIsHeld(t *testing.T) {
	w := world(t, doorway)
	w.hold(Cmd{Use: true}, 10*Second)
	is(t, "openings", len(w.all(DoorOpening)), 1)
}

func TestUseShutsAnOpenDoorButADoublePressDoesNot(t *testing.T) {
	w := world(t, doorway)
	w.press()
	w.press()
	w.wait(2 * Second)
	is(t, "open after two quick presses", w.Doors[0].Open, fixed.One)
	w.press()
	w.wait(Second / 2)
	is(t, "open after a later one", w.Doors[0].Open, 0)
}

func TestDoorNeverShutsOnABodyAndShutsOnceClear(t *testing.T) {
	for x := 1.71; x < 3.3; x += 0.158 {
		w := world(t, doorway)
		w.press()
		w.wait(Second)
		w.stand(x, 1.5, fixed.East)
		w.wait(10 * Second)
		is(t, "closings with the player in the doorway", len(w.all(DoorClosing)), 0)
		w.stand(3.31, 1.5, fixed.East)
		w.wait(Second + 1)
		is(t, "open with the player beside it", w.Doors[0].Open, 0)
	}
}

func TestDoorNeverShutsOnACorpse(t *testing.T) {
	w := world(t, `
		######
		#PD.g#
		######`)
	w.freeze()
	w.press()
	w.Enemies[0].Pos = vec(3.2, 1.5)
	w.kill(EnemyActor(0), blow{})
	w.wait(10 * Second)
	is(t, "open", w.Doors[0].Open, fixed.One)
}

func TestShuttingDoorReopensForWhoeverStepsIn(t *testing.T) {
	for late := range Second / 2 {
		w := world(t, doorway)
		w.press()
		w.until(DoorClosing)
		w.wait(late)
		for range Second {
			w.forwards(1)
			is(t, "depth in the door", w.sunk(w.Player(0).Pos, PlayerRadius).depth, 0)
		}
	}
}

func TestLockedDoorNamesItsKeyAndOpensToThatAlone(t *testing.T) {
	for char, key := range map[string]content.Key{"R": content.RedKey, "B": content.BlueKey, "Y": content.YellowKey} {
		w := world(t, `
			#####
			#P`+char+`.#
			#####`)
		w.Keys = KeyRing{content.RedKey: true, content.BlueKey: true, content.YellowKey: true}
		w.Keys[key] = false
		w.press()
		is(t, "refusal", w.refusal().Refusal, NeedsKey)
		is(t, "key named", w.refusal().Key, key)
		is(t, "open", w.Doors[0].Open, 0)
		w.Keys = KeyRing{}
		w.Keys[key] = true
		w.press()
		is(t, "openings", len(w.all(DoorOpening)), 1)
	}
}

func TestSwitchOpensTheDoorsOfItsLinkForGood(t *testing.T) {
	w := world(t, `
		#/#######
		#PL.L.@.#
		#########`, `legend."@" = { is = "door", link = 2 }`)
	w.press()
	is(t, "refusal at the door", w.refusal().Refusal, NeedsSwitch)
	w.tap(Cmd{Turn: -fixed.Quarter, Use: true})
	w.wait(20 * Second)
	is(t, "open", [3]fixed.Length{w.Doors[0].Open, w.Doors[1].Open, w.Doors[2].Open}, [3]fixed.Length{fixed.One, fixed.One})
	w.press()
	is(t, "refusal at the switch", w.refusal().Refusal, AlreadyThrown)
}

func TestUseDoesNotReachFarOrThroughAWall(t *testing.T) {
	for _, row := range []string{"#P..X", "#P#X#", "#P|X#"} {
		w := world(t, "\n#####\n"+row+"\n#####")
		w.stand(1.69, 1.5, fixed.East)
		w.press()
		is(t, row, w.Outcome, Playing)
	}
}

func TestSightPassesADoorOnlyInItsGap(t *testing.T) {
	w := world(t, doorway)
	is(t, "distance to the leaf", w.Cast(w.Player(0).Eye(), fixed.East, farthest).Distance, fixed.One)
	w.Doors[0].Open = fixed.Half
	is(t, "through the gap", w.Sees(vec(1.5, 1.4), vec(4, 1.4)), true)
	is(t, "through the leaf", w.Sees(vec(1.5, 1.6), vec(4, 1.6)), false)
}

func TestExitsEndTheLevelAndStopTheClock(t *testing.T) {
	for char, want := range map[string]Outcome{"X": Won, "E": Won, "@": WonSecret} {
		w := world(t, `
			####
			#P`+char+`#
			####`, "par = 30", `legend."@" = { is = "exit", secret = true }`)
		w.hold(Cmd{Move: fixed.One, Use: true}, 2*Second)
		is(t, "outcome", w.Outcome, want)
		is(t, "wins", len(w.all(LevelWon)), 1)
		within(t, "time", w.Tally.Time, 1, Second/2)
		is(t, "par", w.Tally.Par, 30*Second)
	}
}

func TestSealedExitOpensWhenTheLastEnemyDies(t *testing.T) {
	for _, char := range []string{"X", "E"} {
		w := world(t, `
			########
			#P`+char+`#g.g#
			########`, `exit = "clear"`)
		w.hold(Cmd{Move: fixed.One, Use: true}, Second)
		is(t, "refusal", w.refusal().Refusal, ExitSealed)
		is(t, "enemies left", w.refusal().Amount, 2)
		w.kill(EnemyActor(0), blow{})
		is(t, "open with one left", w.ExitOpen(), false)
		w.kill(EnemyActor(1), blow{})
		is(t, "last event", w.events[len(w.events)-1].Kind, ExitOpened)
		w.wait(1)
		w.press()
		is(t, "outcome", w.Outcome, Won)
	}
}

func TestPromptIsShownOnce(t *testing.T) {
	w := world(t, hall, `prompt = [{ from = [3, 1], to = [3, 7], text = "Hello" }]`)
	w.forwards(Second)
	w.hold(Cmd{Move: -fixed.One}, Second)
	is(t, "prompts", len(w.all(Prompted)), 1)
}
