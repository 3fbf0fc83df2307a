package sim

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// selfInstructions returns the instructions that change the actor which runs them.
func selfInstructions(scope compiled.Scope) []instruction {
	return []instruction{
		does("TURN", "Face the other way.", runTurn),
		doesTo("FACE", "Face another actor.", runFace),
		doesTo("AIM", "Fly at another actor, at a speed in columns a second.", runAim, duhasm.Num("speed")),
		does("HEAD", "Fly in a direction, in degrees clockwise from the right, at a speed in columns a second.",
			runHead, duhasm.Num("degrees"), duhasm.Num("speed")),
		reads("BEARING", "Find the direction of a cell on the screen, in degrees clockwise from the right.",
			runBearing, duhasm.Dest("d"), duhasm.Num("x"), duhasm.Num("y")),
		does("LAUNCH", "Set the speed, forwards and down.", runLaunch, duhasm.Num("vx"), duhasm.Num("vy")),
		does("WARP", "Move at once to stand on top of a cell.", runWarp, duhasm.Num("x"), duhasm.Num("y")),
		does("SINK", "Drop through the one-way floor underfoot.", runSink),
		does("PLAY", "Play an animation once, over the state's own: at once, or queued behind those that are playing.",
			runPlay, scope.Animation, duhasm.Name("queued", onlyQueued).Optional()),
		does("SWAP", "Wear a palette swap, or none.", runSwap, scope.Swap),
	}
}

func runTurn(_ *World, self *Actor, _ *duhasm.Call) { self.Face(int(-self.Facing)) }

func runFace(_ *World, self, other *Actor, _ *duhasm.Call) {
	self.Face(motion.Sign(other.Pos.X - self.Pos.X))
}

func runAim(_ *World, self, other *Actor, call *duhasm.Call) {
	gap := other.Centre().Sub(self.Centre())
	self.Vel = motion.ScaleTo(gap, asSpeed(call.Num(1)))
	self.Face(motion.Sign(self.Vel.X))
}

func runHead(_ *World, self *Actor, call *duhasm.Call) {
	self.Vel = motion.AtBearing(call.Num(0), asSpeed(call.Num(1)))
	self.Jump = motion.Jump{}
	self.Face(motion.Sign(self.Vel.X))
}

func runBearing(_ *World, self *Actor, call *duhasm.Call) {
	middle := grid.Vec{X: asCoordinate(call.Num(1)) + grid.One/2, Y: asCoordinate(call.Num(2)) + grid.One/2}
	call.Set(0, motion.Bearing(middle.Sub(self.Centre())))
}

func runLaunch(_ *World, self *Actor, call *duhasm.Call) {
	self.Vel = self.Forwards(asSpeed(call.Num(0)), asSpeed(call.Num(1)))
	self.Jump = motion.Jump{}
}

func runWarp(w *World, self *Actor, call *duhasm.Call) {
	middleOfTop := grid.Vec{X: asCoordinate(call.Num(0)) + grid.One/2, Y: asCoordinate(call.Num(1))}
	w.Warp(self, middleOfTop)
}

// Warp moves an actor that is awake at once to a position, or to the nearest one that is clear of tiles.
func (w *World) Warp(a *Actor, at grid.Vec) {
	w.space.Place(&a.Body, at)
	a.Moved = grid.Vec{} // its boxes have swept through nothing here
	a.glide = Glide{}
	w.searches.moved(a)
}

func runSink(w *World, self *Actor, _ *duhasm.Call) {
	w.space.Sink(&self.Body)
	w.searches.moved(self)
}

func runPlay(_ *World, self *Actor, call *duhasm.Call) {
	isQueued := call.Len() > 1
	if isQueued {
		self.queueOverlay(int32(call.Num(0)))
	} else {
		self.playOverlay(int32(call.Num(0)))
	}
}

// onlyQueued resolves an operand that can only be the word "queued".
func onlyQueued(word string) (int64, error) {
	if word != "queued" {
		problem := syntax.Span{}.Errorf(syntax.Unexpected, `only "queued" can follow the animation`)
		return 0, problem.Advise("to play another after it, add a line such as PLAY second queued")
	}
	return 0, nil
}

func runSwap(_ *World, self *Actor, call *duhasm.Call) { self.swap = int32(call.Num(0)) }
