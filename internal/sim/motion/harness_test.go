package motion_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// rig is a space that is drawn as a picture, with the bodies in it. It is their Host.
type rig struct {
	motion.Space
	t      *testing.T
	bodies []*motion.Body
	moves  map[*motion.Body]motion.Controller
	events map[*motion.Body]motion.Events // all that have been raised

	path     []grid.Vec
	animStep grid.Vec
}

// The materials of a rig, after plain ground.
const (
	ice = iota + 1
	belt
	spikes
)

// newRig returns the space of a picture. It has the characters of level.ShapeKeys, and also
// "~" for ice, ">" for a conveyor and "^" for spikes. Each slope climbs a row in one column.
func newRig(t *testing.T, picture ...string) *rig {
	r := &rig{t: t, moves: map[*motion.Body]motion.Controller{}, events: map[*motion.Body]motion.Events{}}
	r.Host = r
	r.Size = grid.Pt(len(picture[0]), len(picture))
	r.Tiles = level.NewTiles(r.Size)
	r.Gravity = grid.One
	r.Steering.Reset()
	r.Materials = []motion.Material{
		0:      {Friction: grid.One},
		ice:    {Friction: grid.One / 10},
		belt:   {Friction: grid.One, Push: grid.Int(6)},
		spikes: {Friction: grid.One, Damage: 2},
	}
	special := map[rune]level.Tile{
		'~': {Shape: level.Solid, Material: ice},
		'>': {Shape: level.Solid, Material: belt},
		'^': {Material: spikes},
	}
	for y, row := range picture {
		for x, key := range row {
			tile, ok := special[key]
			if !ok {
				tile = level.Tile{Shape: level.Shape(strings.IndexRune(level.ShapeKeys, key)), Run: 1}
			}
			r.Tiles.Fill(grid.Area(x, y, 1, 1), tile)
		}
	}
	return r
}

func (r *rig) Body(id motion.ID) *motion.Body {
	if id == 0 || r.bodies[id-1].ID() != id {
		return nil
	}
	return r.bodies[id-1]
}

func (r *rig) Slots() int32                            { return int32(len(r.bodies)) }
func (r *rig) BodyIn(slot int32) *motion.Body          { return r.bodies[slot] }
func (r *rig) Met(_, _ *motion.Body)                   {}
func (r *rig) Pushed(*motion.Body)                     {}
func (r *rig) Target(*motion.Body) *motion.Body        { return r.bodies[0] }
func (r *rig) Path(*motion.Body) []grid.Vec            { return r.path }
func (r *rig) Point(b *motion.Body, _ string) grid.Vec { return b.Pos.Sub(grid.At(0, 2)) }
func (r *rig) BeginAnimation(*motion.Body)             {}
func (r *rig) AnimationStep(*motion.Body) grid.Vec     { return r.animStep }

// small is the physique of a body of one cell.
func small() motion.Physique {
	return motion.Physique{Size: grid.At(1, 1), Speed: grid.Int(12), Gravity: grid.Int(150), MaxFall: grid.Int(32)}
}

// add puts a body that faces right at a position.
func (r *rig) add(physique motion.Physique, x, y float64) *motion.Body {
	b := motion.NewBody(motion.ID(len(r.bodies)+1), int32(len(r.bodies)), &physique, 1)
	r.bodies = append(r.bodies, &b)
	r.Place(&b, at(x, y))
	b.Home = b.Pos
	return &b
}

// params holds numbers or ticks by the names of a controller's parameters. Any value sets a flag.
type params map[string]float64

// move starts a body on a controller.
func (r *rig) move(b *motion.Body, name string, values params) {
	r.t.Helper()
	c := motion.Controllers()[name](b.Physique.Speed)
	used := 0
	for _, p := range c.Params() {
		value, given := values[p.Name]
		switch {
		case !given:
			continue
		case p.Number != nil:
			*p.Number = grid.Float(value)
		case p.Ticks != nil:
			*p.Ticks = int(value)
		default:
			*p.Flag = true
		}
		used++
	}
	if used != len(values) {
		r.t.Fatalf("%s does not take all of %v", name, values)
	}
	r.moves[b] = c
	b.Interrupt()
	c.Start(&r.Space, b)
}

// hold runs some ticks, as platforms.go describes them, with some actions held.
func (r *rig) hold(ticks int, actions ...input.Action) {
	for range ticks {
		r.Buttons = r.Buttons.Next(input.SetOf(actions...))
		r.Steering.Update(r.Buttons, r.bodies[0].AirTicks > 0)
		for _, b := range r.bodies {
			if b.Physique.Platform {
				r.AddPlatform(b)
			}
		}
		r.BeforePlatformsMove()
		for _, b := range r.Platforms() {
			r.step(b)
		}
		r.AfterPlatformsMove()
		for _, b := range r.bodies {
			if !b.Physique.Platform {
				r.step(b)
			}
		}
		r.ClearPlatforms()
	}
}

func (r *rig) step(b *motion.Body) {
	from := b.Pos
	wasGrounded := b.Grounded()
	if c, ok := r.moves[b]; ok {
		carrier := r.Body(b.Carrier)
		if carrier != nil {
			r.Ride(b, carrier)
		}
		b.AirTicks++
		c.Step(&r.Space, b)
	}
	r.FinishMove(b, from, wasGrounded)
	r.events[b] |= b.Raised()
	b.ClearRaised()
}

// until runs ticks until a body gets an event, and returns how many that took.
func (r *rig) until(b *motion.Body, event motion.Event, actions ...input.Action) int {
	r.t.Helper()
	const patience = 1000
	r.events[b] = 0
	for ticks := 1; ticks <= patience; ticks++ {
		r.hold(1, actions...)
		if r.events[b].Has(event) {
			return ticks
		}
	}
	r.t.Fatalf("no event %d in %d ticks; the body is at %v", event, patience, b.Pos)
	return 0
}

// openRoom returns a picture of 40 columns, with a floor on row 12.
func openRoom() []string {
	return append(slices.Repeat([]string{strings.Repeat(" ", 40)}, 12), strings.Repeat("#", 40))
}

func at(x, y float64) grid.Vec { return grid.Vec{X: grid.Float(x), Y: grid.Float(y)} }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func near(t *testing.T, what string, got grid.Fixed, want, tolerance float64) {
	t.Helper()
	if math.Abs(got.Float()-want) > tolerance {
		t.Errorf("%s: got %v, want %v within %v", what, got, want, tolerance)
	}
}
