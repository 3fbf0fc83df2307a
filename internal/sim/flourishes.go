package sim

import (
	"iter"
	"slices"
	"time"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// flourishes holds the floating text and the bursts that scripts have started. They only show.
// Each knows the tick on which it starts, so a tick has nothing to do for them.
type flourishes struct {
	floats []float
	bursts []burst
}

type float struct {
	cell  grid.Point
	color grid.Color
	item  Arg
	start int64 // a tick
}

type burst struct {
	sprite     *sprites.Sprite
	from, to   grid.Point
	start, end int64 // ticks
}

const (
	maxFlourishes = 256 // of each kind; the oldest gives way

	floatTicks = 45
	floatRows  = 2  // that a float rises, from the row above its cell
	floatGap   = 15 // the ticks by which one waits for another at the same cell
	floatDelay = 60 // the most ticks that it waits

	burstSpeed    = 90 // columns a second
	shortestBurst = 4  // ticks
	longestBurst  = 10 * grid.TickRate

	// Both are nearer than any layer or actor.
	burstDepth = 1001
	floatDepth = 1002
)

// flourishInstructions returns the instructions with which an action tells the player what has happened.
func flourishInstructions(scope compiled.Scope) []instruction {
	x, y, colour := duhasm.Num("x"), duhasm.Num("y"), duhasm.Num("colour")
	return []instruction{
		{Name: "MESSAGE", Help: "Add a string to the log.", Run: runMessage, Operands: wordsOperands(scope, colour)},
		does("FLOAT", "Let a number, a name or a text rise from a cell.", runFloat, x, y, colour, duhasm.Item("item")),
		does("BURST", "Play a sprite once at a cell, or fly it to another.", runBurst,
			scope.Sprite, x, y, duhasm.Num("tx").Optional(), duhasm.Num("ty").Optional()),
	}
}

func (f *flourishes) clear() {
	f.floats = f.floats[:0]
	f.bursts = f.bursts[:0]
}

func (f *flourishes) copyFrom(from *flourishes) {
	f.floats = refill(f.floats, from.floats)
	f.bursts = refill(f.bursts, from.bursts)
}

// withRoom returns a list without those that have ended, and with room for one more.
func withRoom[T any](list []T, hasEnded func(T) bool) []T {
	list = slices.DeleteFunc(list, hasEnded)
	if len(list) == maxFlourishes {
		return slices.Delete(list, 0, 1)
	}
	return list
}

func runFloat(w *World, _ *Actor, call *duhasm.Call) {
	call.Charge(maxFlourishes / thingsPerStep)
	added := float{cell: drawnPoint(call, 0), color: asInk(call.Num(2)), item: w.argAt(call, 3), start: w.tick}
	floats := withRoom(w.flourishes.floats, func(f float) bool { return w.tick >= f.start+floatTicks })
	for _, earlier := range floats {
		if earlier.cell == added.cell {
			added.start = min(max(added.start, earlier.start+floatGap), w.tick+floatDelay)
		}
	}
	w.flourishes.floats = append(floats, added)
}

func runBurst(w *World, _ *Actor, call *duhasm.Call) {
	call.Charge(maxFlourishes / thingsPerStep)
	added := burst{sprite: w.spriteNamed(call.Num(0)), from: drawnPoint(call, 1), start: w.tick}
	added.to = grid.Pt(asDrawn(call.NumOr(3, call.Num(1))), asDrawn(call.NumOr(4, call.Num(2))))
	added.end = w.tick + min(max(added.length(), shortestBurst), longestBurst)
	bursts := withRoom(w.flourishes.bursts, func(b burst) bool { return w.tick >= b.end })
	w.flourishes.bursts = append(bursts, added)
}

// length returns the ticks that a burst's flight takes, or its animation if it stays where it is.
func (b *burst) length() int64 {
	if b.from == b.to {
		return int64(b.sprite.Anims[0].Duration() * grid.TickRate / time.Second)
	}
	way := b.to.Sub(b.from)
	columns := motion.Distance(grid.At(way.X, way.Y)).Round()
	return int64(columns) * grid.TickRate / burstSpeed
}

// Float is a floating text as it shows now.
type Float struct {
	Layer layers.Layer
	Cell  grid.Point // that it started from
	At    grid.Vec   // the top-left corner of the cell at its middle
	Item  Arg
	Color grid.Color
	Faded grid.Fixed // from 0 to 1
}

// Floats yields the floating texts that show now, oldest first.
func (w *World) Floats() iter.Seq[Float] {
	return func(yield func(Float) bool) {
		for i := range w.flourishes.floats {
			f := &w.flourishes.floats[i]
			age := w.tick - f.start
			if age >= 0 && age < floatTicks && !yield(f.shown(grid.Int(int(age))/floatTicks)) {
				return
			}
		}
	}
}

// shown returns a float once a share of its life has passed. It fades in the second half.
func (f *float) shown(lived grid.Fixed) Float {
	at := grid.At(f.cell.X, f.cell.Y-1)
	at.Y -= lived * floatRows
	faded := max(2*lived-grid.One, 0)
	return Float{Layer: layers.Playfield(floatDepth), Cell: f.cell, At: at, Item: f.item, Color: f.color, Faded: faded}
}

// Bursts yields the sprites that BURST has started and that show now.
func (w *World) Bursts() iter.Seq[Figure] {
	return func(yield func(Figure) bool) {
		for i := range w.flourishes.bursts {
			b := &w.flourishes.bursts[i]
			if w.tick < b.end && !yield(b.figure(int(w.tick-b.start))) {
				return
			}
		}
	}
}

// figure returns a burst at an age in ticks. On its last tick its middle cell is on its goal.
func (b *burst) figure(age int) Figure {
	flown := grid.Int(age) / grid.Fixed(b.end-b.start-1)
	way := b.to.Sub(b.from)
	corner := b.from.Sub(b.sprite.Size.Div(2))
	f := Figure{Layer: layers.Playfield(burstDepth), Pose: b.sprite.Pose("", age), Ticks: age}
	f.Spot.At = grid.At(corner.X, corner.Y).Add(grid.Vec{X: flown * grid.Fixed(way.X), Y: flown * grid.Fixed(way.Y)})
	f.Look.Mirror = way.X < 0
	return f
}
