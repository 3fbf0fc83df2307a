package motion

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// ID names a body for as long as it lives, and never another after it. 0 is no body.
type ID int64

// Physique is what all the bodies of one kind have in common. It never changes.
type Physique struct {
	Size    grid.Vec   // of the box that tiles stop
	Speed   grid.Fixed // columns a second, for controllers that are given none
	Gravity grid.Fixed // rows a second squared
	MaxFall grid.Fixed // rows a second
	Rope    grid.Fixed // the length of the rope that hangs from it, in rows

	Platform  bool // others can stand on it
	Solid     bool // it stops other bodies on all four sides
	Pushable  bool // whoever walks into it moves it. It is Solid too
	Ghost     bool // tiles do not stop it
	Fenced    bool // fences stop it
	Immovable bool // it stays where it is put, even inside a wall
}

// Core is the part of a body that a game's own Go code can reach. The public type world.Actor is
// made from it, so each exported field, of its own or promoted, is public for good.
type Core struct {
	course
	slot     int32
	id       ID
	raised   Events
	grounded bool
}

// course is where a body is and where it is going.
type course struct {
	Pos    grid.Vec // the middle of the bottom edge of its box
	Vel    grid.Vec // cells a second
	Facing int8     // 1 is right and -1 is left
}

// ID returns the body's ID, or 0 once it has been retired.
func (c *Core) ID() ID { return c.id }

// Slot returns the number under which the Host keeps the body. It outlasts the ID.
func (c *Core) Slot() int32 { return c.slot }

// Grounded reports whether the body stands on something.
func (c *Core) Grounded() bool { return c.grounded }

// Raise notes that an event has happened to the body.
func (c *Core) Raise(e Event) { c.raised |= 1 << e }

// Body is a box that moves. It is plain data: a copy shares only the Physique.
type Body struct {
	Core
	Holder   ID // the body that holds this one, or that it hangs from
	Carrier  ID // the platform or the solid body that it stands on
	Holding  ID // the body whose Holder this one is
	Physique *Physique

	Moved    grid.Vec   // how far its last move took it
	AirTicks int32      // since it last stood, swam, climbed or hung
	Pool     int32      // the index in Space.Pools of the water that its middle is in, or -1
	Floor    level.Tile // what it stands on; a platform counts as a plain one-way tile
	Drift    grid.Fixed // columns a second, kept from a platform until it lands or meets a wall

	// The rest is what particular controllers remember.
	Jump       Jump
	Route      Route
	Home       grid.Vec   // where it started, which is the first point of its path
	Pull       int32      // ticks until it is in its holder's hand
	RopeLength grid.Fixed // while it swings: from the pivot to its hands, in columns
	RopeTip    grid.Vec   // the end of its own rope, from Pos
	RopeTipVel grid.Vec

	// No later tick depends on these.
	rode   grid.Vec // how far Ride has taken it, until its own move has allowed for that
	stage  stage
	moving bool // it is pushing or being pushed, and nothing else can move it meanwhile
}

// NewBody returns a body at rest, for Space.Place to put somewhere.
func NewBody(id ID, slot int32, physique *Physique, facing int8) Body {
	return Body{
		Core:     Core{course: course{Facing: facing}, slot: slot, id: id},
		Physique: physique,
		Pool:     -1,
		Route:    Route{Direction: 1},
		RopeTip:  grid.Vec{Y: physique.Rope},
	}
}

// Retire takes the body's ID away, so that it is no longer found or stood on.
func (b *Body) Retire() { b.id = 0 }

// Raised returns the events that have been raised since ClearRaised was last called.
func (b *Body) Raised() Events { return b.raised }

// ClearRaised forgets the events that have been raised.
func (b *Body) ClearRaised() { b.raised = 0 }

// Box returns the box that tiles stop.
func (b *Body) Box() Box { return b.Physique.boxAt(b.Pos) }

// Centre returns the middle of the body's box.
func (b *Body) Centre() grid.Vec { return b.Box().Centre() }

// head returns the y of the top of the body's box.
func (b *Body) head() grid.Fixed { return b.Pos.Y - b.Physique.Size.Y }

// boxAt returns the box of a body whose position is feet.
func (p *Physique) boxAt(feet grid.Vec) Box {
	left := feet.X - p.Size.X/2
	return Box{
		Min: grid.Vec{X: left, Y: feet.Y - p.Size.Y},
		Max: grid.Vec{X: left + p.Size.X, Y: feet.Y},
	}
}

// Face turns the body to the right if direction is positive, and to the left if it is negative.
func (b *Body) Face(direction int) {
	if direction*int(b.Facing) < 0 {
		b.Facing = -b.Facing
		b.Raise(Turned)
	}
}

// Forwards returns a displacement whose x is measured in the direction that the body faces.
func (b *Body) Forwards(x, y grid.Fixed) grid.Vec {
	return grid.Vec{X: x * grid.Fixed(b.Facing), Y: y}
}

// Interrupt ends a jump's rise and a pause on a path, ahead of a change of controller.
func (b *Body) Interrupt() {
	b.Jump = Jump{}
	b.Route.Waiting = 0
}

func (b *Body) standOn(f floor) {
	b.Pos.Y = f.y
	b.grounded = true
	b.Floor = f.tile
	b.Carrier = 0
	b.Drift = 0
	if f.carrier != nil {
		b.Carrier = f.carrier.id
		b.stage.footing = f.carrier.Pos
	}
}

// stopOnFloor ends the fall, or the rise, of a body that has landed.
func (b *Body) stopOnFloor() {
	if b.Vel.Y < 0 {
		b.Jump.Sustain = 0
	}
	b.Vel.Y = 0
}

func (b *Body) leaveGround() {
	b.grounded = false
	b.Floor = level.Tile{}
	b.Carrier = 0
}
