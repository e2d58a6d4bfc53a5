package fixed

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestSineIsWithinOneUnitAtEveryAngle(t *testing.T) {
	for i := range Circle {
		a := Angle(i)
		if want := math.Sin(a.Radians()) * float64(One); math.Abs(float64(a.Sin())-want) > 1 {
			t.Fatalf("sine of %d is %d, want %.1f", a, a.Sin(), want)
		}
	}
}

func TestCompassPointsAreExact(t *testing.T) {
	for a, want := range map[Angle]Vec{East: {One, 0}, South: {0, One}, West: {-One, 0}, North: {0, -One}} {
		if a.Vec() != want || want.Angle() != a {
			t.Errorf("heading %d is %v, and %v heads %d", a, a.Vec(), want, want.Angle())
		}
	}
}

func TestHeadingSurvivesBeingAStep(t *testing.T) {
	for i := range Circle {
		a := Angle(i)
		if got := a.Vec().Scale(200 * One).Angle(); a.To(got).Abs() > 1 {
			t.Fatalf("heading %d came back as %d", a, got)
		}
	}
}

func TestTurningTakesTheShorterWay(t *testing.T) {
	from, to := Degrees(int32(-10)), Degrees(int32(10))
	if got := from.Towards(to, Degree); got != from.Add(Degree) {
		t.Errorf("turned from %d to %d, want a degree to the right", from, got)
	}
	if got := to.Towards(from, Quarter); got != from {
		t.Errorf("turned to %d, want to stop at %d", got, from)
	}
}

func TestRootRoundsDown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		n := random.Int64N(1 << (1 + random.IntN(60)))
		if r := Root(n); r.Squared() > n || (r+1).Squared() <= n {
			t.Fatalf("root of %d is %d", n, r)
		}
	}
}

func TestLimitShortensOnlyLongSteps(t *testing.T) {
	v := Vec{3 * One, -4 * One}
	if got := v.Limit(6 * One); got != v {
		t.Errorf("a short step became %v", got)
	}
	if got, want := v.Limit(5*Half), (Vec{3 * Half, -2 * One}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
