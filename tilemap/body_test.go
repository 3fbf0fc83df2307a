package tilemap_test

import (
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/tilemap"
)

const materialRules = `halfcell rules 1
material ice friction 0.25
material glass friction 0
tile belt solid push 6
tile embers solid damage 1
tile thorns empty damage 3
`

// standingOn returns a map with a floor of some tile, and a body that stands on it.
func standingOn(t *testing.T, floor string) (*tilemap.Map, *tilemap.Body) {
	t.Helper()
	loaded, err := assets.Load(fstest.MapFS{"game.rules": {Data: []byte(materialRules)}})
	testkit.Check(t, err)
	m := tilemap.New(grid.Pt(100, 10), loaded.Tiles())
	m.Fill(grid.Area(0, 9, 100, 1), floor)
	return m, &tilemap.Body{At: grid.At(10, 8)}
}

func TestSteeringHeedsTheFloorsFriction(t *testing.T) {
	speeds := map[string]int{"solid": 20, "solid ice": 10, "solid glass": 0, "empty ice": 20}
	for floor, want := range speeds {
		m, body := standingOn(t, floor)
		for range 20 {
			m.Steer(body, grid.Int(20), grid.Int(120))
			m.Slide(body)
		}
		if body.Vel.X.Round() != want {
			t.Errorf("on %s the speed is %v, not %d", floor, body.Vel.X, want)
		}
	}
}

func TestAConveyorCarriesABodyAndLeavesItsSpeedAlone(t *testing.T) {
	m, body := standingOn(t, "belt")
	for range grid.TickRate {
		m.Slide(body)
	}
	if body.At.X.Round() != 16 || body.Vel.X != 0 {
		t.Errorf("after a second the body is %+v", body)
	}
}

func TestSlideReportsTheWorstDamage(t *testing.T) {
	m, body := standingOn(t, "embers")
	expect := func(want int) {
		t.Helper()
		m.Slide(body)
		if body.Damage != want {
			t.Errorf("the damage is %d, not %d", body.Damage, want)
		}
	}
	expect(1)
	m.Set(body.At.Cell(), "thorns")
	expect(3)
	body.At.Y = 0
	expect(0)
}
