package sim

import (
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// This file runs the scripts that draw. The compiler lets none of them change the world, and
// docs/drawing.md describes them.

// Viewer is all that a drawing knows of what differs from player to player.
type Viewer interface {
	// View returns the size of the view, and the level's cell at its top left.
	View() (size, camera grid.Point)
	// Translate returns words in the player's language.
	Translate(words Words) string
	// KeyName returns the name of the player's first key for an action.
	KeyName(action input.Action) string
}

// Canvas is what a drawing draws on. Its methods take any position and size, and leave out what
// does not show.
type Canvas interface {
	Viewer

	// Clip returns the cells that may show.
	Clip() grid.Rect
	// Put puts a glyph, and returns the number of columns that it takes.
	Put(at grid.Point, glyph rune, pen Pen) int
	Fill(area grid.Rect, glyph rune, pen Pen)
	// Tint mixes a share of the pen's FG into the background of whatever shows in an area.
	Tint(area grid.Rect, share grid.Fixed, pen Pen)
	// Box draws a border just inside an area, and clears what is within it.
	Box(area grid.Rect, pen Pen)
	// Gauge draws a bar of one row, of which a share is full.
	Gauge(at grid.Point, width int, share grid.Fixed, pen Pen)
	Sprite(at grid.Point, sprite *sprites.Sprite, anim string, pen Pen)
	// Wrap draws words in lines as wide as an area, and returns how many of its rows they take.
	Wrap(area grid.Rect, words Words, pen Pen) int
	// Messages draws the end of the world's log, and returns the bytes of text that it went through.
	Messages(area grid.Rect, pen Pen) int
	// Hotspot has a click in an area do an action, until the next frame.
	Hotspot(area grid.Rect, action input.Action)
}

// Pen is how a drawing's next marks look.
type Pen struct {
	FG   grid.Color // None is the usual colour of text
	BG   grid.Color // None keeps the background that is there
	Glow bool       // the level's light leaves them alone
}

// Drawing is a script that is ready for World.Draw.
type Drawing struct {
	compiled.Drawing
	script compiled.Script
	actor  *Actor // whose behaviour has it; nil for the rules and for a level
}

// The limits on drawings, in instructions.
const (
	drawingBudget = 100_000   // for one
	frameBudget   = 2_000_000 // for all those of a frame
	drawingCost   = 50        // is charged to the frame for starting one
	cellsPerStep  = 8         // can be drawn for the price of one
)

// drawing is what drawings need while they run. No tick depends on any of it.
type drawing struct {
	runner duhasm.Runner[*World]
	spent  int // instructions, in this frame
	faults []*duhasm.Error
	texts  textPool

	// These belong to the drawing that is running.
	viewer  Viewer   // nil in the rows of a menu
	canvas  Canvas   // nil in its rows and its detail
	listing *listing // nil in any other
	pen     Pen
	cursor  grid.Point
	margin  int // the column at which a new line starts
}

// DrawingFaults is Faults for drawings. One that fails keeps what it has drawn so far, stops no
// actor, and runs again in the next frame.
func (w *World) DrawingFaults() []*duhasm.Error { return w.drawing.faults }

// BeginFrame gives the drawings of a new frame their budget.
func (w *World) BeginFrame() { w.drawing.spent = 0 }

// LevelDrawings appends to list the drawings of the rules, and then those of the level.
func (w *World) LevelDrawings(list []Drawing) []Drawing {
	list = appendDrawings(list, w.pack.Rules.Drawings, w.pack.Rules.Script, nil)
	return appendDrawings(list, w.level.Drawings, w.level.Script, nil)
}

// Draws reports whether the state that an actor is in has drawings, and the frame has budget for them.
func (w *World) Draws(a *Actor) bool {
	return len(a.state.Drawings) > 0 && w.drawing.spent <= frameBudget
}

// ActorDrawings appends to list the drawings of the state that an actor is in.
func (w *World) ActorDrawings(list []Drawing, a *Actor) []Drawing {
	return appendDrawings(list, a.state.Drawings, a.kind.Script, a)
}

func appendDrawings(list []Drawing, from []compiled.Drawing, script compiled.Script, a *Actor) []Drawing {
	for _, d := range from {
		list = append(list, Drawing{Drawing: d, script: script, actor: a})
	}
	return list
}

// DrawingOrigin returns where 0 0 is in an actor's drawings, from the Spot of its Figure. That is
// the cell of the middle of its body.
func (w *World) DrawingOrigin(a *Actor) grid.Vec {
	middle := a.Centre().Sub(a.topLeft())
	return grid.At(middle.X.Floor(), middle.Y.Floor())
}

// Draw runs a drawing on a canvas, if its guard holds and the frame has some budget left.
func (w *World) Draw(d Drawing, canvas Canvas) {
	state := &w.drawing
	if state.spent > frameBudget {
		return
	}
	state.viewer = canvas
	state.canvas = canvas
	state.spent += drawingCost + w.runDrawing(d)
	state.viewer = nil
	state.canvas = nil
	if state.spent > frameBudget {
		problem := fmt.Sprintf("the drawings of one frame are past the limit of %d instructions", frameBudget)
		state.reportOnce(d, problem)
	}
}

// runDrawing runs a drawing with a fresh pen if its guard holds, and returns the instructions that took.
func (w *World) runDrawing(d Drawing) (spent int) {
	state := &w.drawing
	state.pen = Pen{}
	state.cursor = grid.Point{}
	state.margin = 0
	state.runner.Budget = drawingBudget
	dialect.Of(&state.runner).Arrays = dialect.Of(&w.scripts.runner).Arrays

	caller := w.scripts.self
	defer func() { w.scripts.self = caller }()
	w.scripts.self = w.Hero()
	var vars []int64
	if d.actor != nil {
		w.scripts.self = d.actor
		vars = d.actor.vars
	}

	script := d.script.(*unit)
	holds, err := state.runner.Test(script, d.Guard, w, vars)
	if d.Guard != 0 {
		spent = dialect.Of(&state.runner).Spent
	}
	if holds && err == nil {
		err = state.runner.Run(script, d.Run, w, vars, nil)
		spent += dialect.Of(&state.runner).Spent
	}
	state.faults = withFault(state.faults, err)
	return spent
}

// reportOnce blames a drawing for a problem, unless another has been blamed for the same.
func (state *drawing) reportOnce(d Drawing, problem string) {
	for _, fault := range state.faults {
		if fault.Problem == problem {
			return
		}
	}
	at := duhasm.Pos{File: d.At.File, Line: d.At.Line, Col: d.At.Col}
	state.faults = withFault(state.faults, &duhasm.Error{Pos: at, Problem: problem})
}

// mark is the work of an instruction that needs a canvas.
type mark func(w *World, canvas Canvas, call *duhasm.Call) error

var (
	errNoCanvas = errors.New("a menu's rows and detail are lines of text, and cannot draw")
	errNoViewer = errors.New("a menu's rows cannot depend on the language or the keys; give ROW the arguments instead")
)

// draws returns an instruction that only a drawing on a canvas can use.
func draws(name, help string, run mark, operands ...duhasm.Operand) instruction {
	onCanvas := func(w *World, call *duhasm.Call) error {
		if w.drawing.canvas == nil {
			return errNoCanvas
		}
		return run(w, w.drawing.canvas, call)
	}
	return inDrawings(name, help, onCanvas, operands...)
}

// inDrawings returns an instruction that any drawing can use, whether or not it has a canvas.
func inDrawings(name, help string, run func(*World, *duhasm.Call) error, operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Help: help, Operands: operands, Effect: dialect.Draws, Run: run}
}

// viewVariable returns a $variable that only drawings can read. It is 0 in the rows of a menu.
func viewVariable(pick func(size, camera grid.Point) int) variable {
	get := func(w *World) int64 {
		if w.drawing.viewer == nil {
			return 0
		}
		return int64(pick(w.drawing.viewer.View()))
	}
	v := variable{Get: get}
	dialect.Of(&v).ForDrawings = true
	return v
}
