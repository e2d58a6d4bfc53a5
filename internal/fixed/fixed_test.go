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

func TestRootIsExactAroundEverySquare(t *testing.T) {
	for r := Length(1); r < 4*One; r++ {
		if n := r.Squared(); Root(n) != r || Root(n-1) != r-1 || Root(n+1) != r {
			t.Fatalf("roots around %d are %d, %d and %d", n, Root(n-1), Root(n), Root(n+1))
		}
	}
}

func TestArithmeticFavoursNoDirection(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		v, k := Vec{Length(random.Int32N(1 << 24)), Length(random.Int32N(1 << 24))}, Length(random.Int32N(1<<17))
		back := Vec{}.Sub(v)
		if v.Scale(k).Add(back.Scale(k)) != (Vec{}) || v.Resize(k).Add(back.Resize(k)) != (Vec{}) {
			t.Fatalf("%v and its opposite differ in size after a change by %d", v, k)
		}
	}
}

func TestPlacesLeftOfTheMapAreInNegativeCells(t *testing.T) {
	for a, want := range map[Length]int32{-1: -1, 0: 0, One - 1: 0, One: 1} {
		if got := a.Floor(); got != want {
			t.Errorf("%d is in cell %d, want %d", a, got, want)
		}
	}
}
