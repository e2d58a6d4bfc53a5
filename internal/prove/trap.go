package prove

import (
	"fmt"

	"gloomcast/internal/level"
)

// reportTrap says what the survey from a landing has found wanting.
func (t *trial) reportTrap(landing *place) {
	at := t.level.Point(landing.cell)
	who, remedy := t.describe(landing)
	door, goal, missed := t.shutDoor(), t.survey.missedGoal(), t.missedWant()
	switch dropped := landing.arrival.from != none && !t.level.Cells[landing.arrival.from].Teleports; {
	case door != nil && dropped:
		t.fail(at, "%s without the %s cannot go back for it, and is stopped by the %s; %s, or put a %[3]s before the drop",
			who, openerName(door), doorName(door), remedy)
	case door != nil:
		t.fail(at, "%s without the %s cannot go back for it, and is stopped by the %s; %s", who, openerName(door), doorName(door), remedy)
	case t.canLeave() && goal != nil:
		t.fail(at, "%s cannot meet the goal %q, so the exit never opens; %s", who, goal.Text, remedy)
	case t.canLeave():
		t.fail(at, "%s cannot go back for %s at %s, so the exit never opens; %s", who, missed.name, t.source.Name(missed.at), remedy)
	case dropped:
		t.fail(at, "this pit has no way out: %s cannot reach the exit; %s", who, remedy)
	default:
		t.fail(at, "%s is shut off from the exit; %s", who, remedy)
	}
}

// describe says how a player may have come to a place, and what would let them go back.
func (t *trial) describe(at *place) (who, remedy string) {
	switch how := at.arrival; {
	case how.link != 0:
		return fmt.Sprintf("a player who is here when link %d fires", how.link),
			"leave a way on from here, or fire the link only where the player is past it"
	case how.from == none:
		return "a player who stands here", "see that all that the exit waits for stays within reach"
	case t.level.Cells[how.from].Teleports:
		return "a player who is sent here from " + t.source.Name(t.level.Point(how.from)), "add a way back"
	default:
		return "a player who drops here from " + t.source.Name(t.level.Point(how.from)), "add stairs or a lift that lead back up"
	}
}

// shutDoor returns a door that has stopped the survey, and whose key or switch is somewhere else, or nil.
func (t *trial) shutDoor() *level.Cell {
	for needs, door := range t.survey.waiting {
		if door != none && t.hasOpener[needs] {
			return &t.level.Cells[door]
		}
	}
	return nil
}
