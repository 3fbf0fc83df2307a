package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file moves bodies against tiles and platforms. A body is a box, and rests on the
// highest ground under any part of it. It only ever steps to a position that is clear, by
// half a cell at most, so nothing ends up inside a wall or passes through one.

const (
	maxStep = grid.One / 2
	// grain is the rounding that a slope's height can have.
	grain = 4
	// ledgeHelp is how far short of a ledge a steered jump can fall and still get on to it.
	ledgeHelp = grid.One / 2
	// sky and depths are how far above and below the level an actor can go, in rows.
	sky, depths = 500, 8
)

// surface returns the highest point of the ground in tile t, at cell (x, y), that lies under box.
func surface(t level.Tile, x, y int, box Box) grid.Fixed {
	var height grid.Fixed // above the bottom of the row, times the slope's run
	switch t.Shape {
	case level.Rise:
		height = grid.Int(int(t.Part)) + min(box.Max.X-grid.Int(x), grid.One)
	case level.Fall:
		height = grid.Int(int(t.Run-t.Part)) - max(box.Min.X-grid.Int(x), 0)
	default:
		return grid.Int(y)
	}
	// Even its thinnest end is inside its own row, where floorBelow looks for it.
	return grid.Int(y+1) - max(height/grid.Fixed(t.Run), 1)
}

func stoppedBy(k *compiled.Kind, t level.Tile) bool {
	return t.Shape == level.Solid || t.IsSlope() || t.Shape == level.Fence && k.Fenced
}

// obstacle reports whether a body at feet would be inside the ground, and if so the highest
// point of the ground that it would be in.
func (w *World) obstacle(k *compiled.Kind, feet grid.Vec) (top grid.Fixed, blocked bool) {
	if k.Ghost {
		return 0, false
	}
	box := standing(k.Size, feet)
	cells := box.Cells()
	top = feet.Y
	for y := cells.Min.Y; y < cells.Max.Y && top == feet.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if t := w.tiles.At(x, y); t.Shape != level.Empty && stoppedBy(k, t) {
				top = min(top, surface(t, x, y, box))
			}
		}
	}
	return top, top < feet.Y
}

func (w *World) isClear(k *compiled.Kind, feet grid.Vec) bool {
	_, blocked := w.obstacle(k, feet)
	return !blocked
}

// canStep reports whether a body can make a short diagonal step. One that is smaller than
// the step could otherwise get between two tiles that meet at a corner.
func (w *World) canStep(k *compiled.Kind, from, to grid.Vec) bool {
	return w.isClear(k, to) && (k.Size.X > (to.X-from.X).Abs() ||
		w.isClear(k, grid.Vec{X: from.X, Y: to.Y}) || w.isClear(k, grid.Vec{X: to.X, Y: from.Y}))
}

// floor is something to stand on.
type floor struct {
	y       grid.Fixed
	tile    level.Tile
	carrier ID
}

// floorBelow returns the first floor that an actor at feet would meet within reach below.
func (w *World) floorBelow(a *Actor, feet grid.Vec, reach grid.Fixed) (floor, bool) {
	k := w.kindOf(a)
	best := floor{y: feet.Y + reach + 1}
	if k.Ghost {
		return best, false
	}
	box := standing(k.Size, feet)
	cells := box.Cells()
	for y := feet.Y.Floor(); grid.Int(y) < best.y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			t := w.tiles.At(x, y)
			if t.Shape == level.Ladder && w.tiles.At(x, y-1).Shape != level.Ladder {
				t.Shape = level.OneWay
			}
			if t.Shape != level.OneWay && !stoppedBy(k, t) {
				continue
			}
			top := surface(t, x, y, box)
			if top >= feet.Y && top < best.y {
				best = floor{y: top, tile: t}
			} else if top == best.y {
				best.tile = blend(best.tile, t, x == feet.X.Floor())
			}
		}
	}
	if len(w.platforms) > 0 {
		best = w.platformBelow(a, box, best)
	}
	return best, best.y <= feet.Y+reach
}

// blend returns what an actor stands on when two tiles are level under it. The floor is
// one-way only if all of it is. Any material beats plain ground, so that a conveyor carries
// a body to its very end, and among materials the one under the middle wins.
func blend(so, next level.Tile, nextIsMiddle bool) level.Tile {
	if so.Shape == level.OneWay {
		so.Shape = next.Shape
	}
	if next.Material != 0 && (so.Material == 0 || nextIsMiddle) {
		so.Material = next.Material
	}
	return so
}

func (a *Actor) standOn(f floor) {
	a.Pos.Y, a.grounded, a.floor, a.carrier = f.y, true, f.tile, f.carrier
}

func (a *Actor) leaveGround() { a.grounded, a.floor, a.carrier = false, level.Tile{}, 0 }

// moveAcross moves an actor sideways, up and down slopes if it is on the ground, and reports
// whether a wall stopped it. It can step up on to something as high as help.
func (w *World) moveAcross(a *Actor, dx, help grid.Fixed) (stopped bool) {
	k := w.kindOf(a)
	for dx != 0 {
		step := clamp(dx, maxStep)
		dx -= step
		to := grid.Vec{X: a.Pos.X + step, Y: a.Pos.Y}
		climb := step.Abs() + grain // the steepest slope is a row for a column
		if top, blocked := w.obstacle(k, to); blocked {
			if to.Y-top > max(climb, help) || !w.canStep(k, a.Pos, grid.Vec{X: to.X, Y: top}) {
				w.pressAgainstWall(a, step)
				return true
			}
			to.Y = top
		} else if a.grounded && a.carrier == 0 {
			if f, ok := w.floorBelow(a, to, climb); ok {
				to.Y = f.y
			}
		}
		a.Pos = to
	}
	return false
}

// pressAgainstWall closes the gap, shorter than step, between a body and the next column.
func (w *World) pressAgainstWall(a *Actor, step grid.Fixed) {
	box := w.Body(a)
	gap := grid.Int(box.Max.X.Ceil()) - box.Max.X
	if step < 0 {
		gap = grid.Int(box.Min.X.Floor()) - box.Min.X
	}
	if to := (grid.Vec{X: a.Pos.X + gap, Y: a.Pos.Y}); gap != 0 && gap.Abs() < step.Abs() && w.isClear(w.kindOf(a), to) {
		a.Pos = to
	}
}

// moveDown moves an actor down, and reports whether it came to stand on something.
func (w *World) moveDown(a *Actor, dy grid.Fixed) (stopped bool) {
	f, found := w.floorBelow(a, a.Pos, dy)
	if found {
		a.standOn(f)
	} else {
		a.Pos.Y = min(a.Pos.Y+dy, grid.Int(w.stage().Source.Size.Y+sky))
		a.leaveGround()
	}
	return found
}

// moveUp moves an actor up by dy, and reports whether a ceiling stopped it. With slip, it
// slides round a corner that it would only clip.
func (w *World) moveUp(a *Actor, dy grid.Fixed, slip bool) (stopped bool) {
	k := w.kindOf(a)
	for dy > 0 && a.Pos.Y > -sky*grid.One {
		step := min(dy, maxStep)
		dy -= step
		to := grid.Vec{X: a.Pos.X, Y: a.Pos.Y - step}
		if !w.isClear(k, to) {
			var slipped bool
			if slip {
				to.X, slipped = w.slipRoundCorner(a, to.Y)
			}
			if !slipped {
				head := a.Pos.Y - k.Size.Y
				if to = (grid.Vec{X: a.Pos.X, Y: grid.Int(head.Floor()) + k.Size.Y}); a.Pos.Y-to.Y < step && w.isClear(k, to) {
					a.Pos = to
				}
				return true
			}
		}
		a.Pos = to
	}
	return false
}

// slipRoundCorner returns a column, within half the body's width and not against the way
// that it is going, from which the actor can rise to y.
func (w *World) slipRoundCorner(a *Actor, y grid.Fixed) (x grid.Fixed, ok bool) {
	k, box := w.kindOf(a), w.Body(a)
	left, right := grid.Int((box.Max.X-1).Floor())-box.Max.X, grid.Int(box.Min.X.Floor()+1)-box.Min.X
	for ; min(-left, right) <= k.Size.X/2; left, right = left-grid.One, right+grid.One {
		for _, shift := range [...]grid.Fixed{left, right} {
			x = a.Pos.X + shift
			if shift.Abs() <= k.Size.X/2 && sign(shift)*sign(a.Vel.X) >= 0 &&
				w.isClear(k, grid.Vec{X: x, Y: a.Pos.Y}) && w.isClear(k, grid.Vec{X: x, Y: y}) {
				return x, true
			}
		}
	}
	return 0, false
}

// Slide moves an actor for one tick at its velocity, and as far as a conveyor or a current
// takes it. Where tiles stop it, it loses its speed that way and gets Wall or Ceiling.
func (w *World) Slide(a *Actor) { w.slide(a, false) }

// slide is Slide, with the help round corners that an actor gets when a person steers it.
func (w *World) slide(a *Actor, forgive bool) {
	a.Vel = grid.Vec{X: clamp(a.Vel.X, maxSpeed*grid.One), Y: clamp(a.Vel.Y, maxSpeed*grid.One)}
	vel := a.Vel
	if a.grounded {
		vel.X += w.pack.Rules.Materials.Items[a.floor.Material].Push
	}
	if a.water >= 0 {
		vel = vel.Add(w.stage().Waters[a.water].Source.Current)
	}
	step, help := perTick(vel), grid.Fixed(0)
	if step.Y < 0 {
		a.leaveGround()
	}
	if forgive && !a.grounded && step.Y >= 0 {
		help = ledgeHelp
	}
	// Being pushed into a wall is not running into it.
	if w.moveAcross(a, step.X, help) && sign(step.X) == sign(a.Vel.X) {
		a.Vel.X = 0
		a.Raise(Wall)
	}
	if step.Y >= 0 && w.moveDown(a, step.Y) {
		a.Vel.Y = 0
	} else if step.Y < 0 && w.moveUp(a, -step.Y, forgive) && a.Vel.Y < 0 {
		a.Vel.Y, a.jump.sustain = 0, 0
		a.Raise(Ceiling)
	}
	if w.kindOf(a).Ghost {
		a.Pos.X = min(max(a.Pos.X, -sky*grid.One), grid.Int(w.stage().Source.Size.X+sky))
	}
}

// shove moves an actor by a displacement as far as tiles allow, and reports whether they did.
// Its velocity is left alone.
func (w *World) shove(a *Actor, by grid.Vec) (free bool) {
	stopped := w.moveAcross(a, by.X, 0)
	if by.Y < 0 {
		a.leaveGround()
		return !w.moveUp(a, -by.Y, false) && !stopped
	}
	return !(w.moveDown(a, by.Y) && by.Y > 0) && !stopped
}

// pass moves an actor in a straight line, through the floors that it could stand on. If a
// wall is in the way it does not move at all, and reports false.
func (w *World) pass(a *Actor, by grid.Vec) (free bool) {
	steps := 1 + max(by.X.Abs(), by.Y.Abs())/(maxStep+1)
	at := a.Pos
	for left := steps - 1; left >= 0; left-- {
		next := a.Pos.Add(by).Sub(grid.Vec{X: by.X / steps * left, Y: by.Y / steps * left})
		if !w.canStep(w.kindOf(a), at, next) {
			return false
		}
		at = next
	}
	a.Pos = at
	a.leaveGround()
	return true
}

// Fall adds a tick of gravity to an actor's velocity.
func (w *World) Fall(a *Actor) { w.fall(a, grid.One) }

func (w *World) fall(a *Actor, share grid.Fixed) {
	k := w.kindOf(a)
	if a.Vel.Y < k.MaxFall {
		a.Vel.Y = min(a.Vel.Y+(k.Gravity/grid.TickRate).Mul(w.gravity).Mul(share), k.MaxFall)
	}
}

// sink drops an actor just below the one-way floor that it stands on.
func (w *World) sink(a *Actor) {
	if to := (grid.Vec{X: a.Pos.X, Y: a.Pos.Y + grid.One/4}); a.grounded && w.isClear(w.kindOf(a), to) {
		a.Pos = to
		a.leaveGround()
	}
}

// place puts an actor at a position, or at the nearest one that is clear.
func (w *World) place(a *Actor, at grid.Vec) {
	size := w.stage().Source.Size
	a.Pos = grid.Vec{X: min(max(at.X, -sky*grid.One), grid.Int(size.X+sky)), Y: min(max(at.Y, -sky*grid.One), grid.Int(size.Y+sky))}
	if k := w.kindOf(a); !w.isClear(k, a.Pos) && !k.Immovable {
		a.Pos = w.nearestClear(k, a.Pos)
	}
	w.moveDown(a, 0)
}

// nearestClear searches outwards in whole cells, and then straight up, where the sky is open.
func (w *World) nearestClear(k *compiled.Kind, at grid.Vec) grid.Vec {
	half := k.Size.X / 2
	at.X = max(min(at.X, grid.Int(w.stage().Source.Size.X)-k.Size.X+half), half)
	if top, blocked := w.obstacle(k, at); !blocked {
		return at
	} else if onTop := (grid.Vec{X: at.X, Y: top}); at.Y-top <= grid.One && w.isClear(k, onTop) {
		return onTop
	}
	aligned := grid.Vec{X: grid.Int((at.X - half).Round()) + half, Y: grid.Int(at.Y.Round())}
	const search = 12
	for ring := range search {
		for dy := -ring; dy <= ring; dy++ {
			dx := ring - max(dy, -dy)
			for _, to := range [...]grid.Vec{aligned.Add(grid.At(-dx, dy)), aligned.Add(grid.At(dx, dy))} {
				if w.isClear(k, to) {
					return to
				}
			}
		}
	}
	for at.Y = aligned.Y; at.Y > 0 && !w.isClear(k, at); {
		at.Y -= grid.One
	}
	return at
}

func (w *World) isLost(a *Actor) bool {
	size := w.stage().Source.Size
	return a.Pos.Y-w.kindOf(a).Size.Y > grid.Int(size.Y+depths) || a.Pos.X <= -sky*grid.One || a.Pos.X >= grid.Int(size.X+sky)
}

func (w *World) ladderAt(x, y grid.Fixed) bool {
	return w.tiles.At(x.Floor(), y.Floor()).Shape == level.Ladder
}

// damageTo returns the most damage of the floor under an actor, the open tiles that it is
// in, and its water.
func (w *World) damageTo(a *Actor) int {
	materials := w.pack.Rules.Materials.Items
	damage := materials[a.floor.Material].Damage
	if a.water >= 0 {
		damage = max(damage, materials[w.stage().Waters[a.water].Material].Damage)
	}
	for y := w.Body(a).Cells().Min.Y; y < a.Pos.Y.Ceil(); y++ {
		// Only the middle column counts, so that a near miss is a miss.
		if t := w.tiles.At(a.Pos.X.Floor(), y); t.Shape == level.Empty {
			damage = max(damage, materials[t.Material].Damage)
		}
	}
	return damage
}
