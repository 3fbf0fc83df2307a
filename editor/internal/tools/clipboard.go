package tools

import (
	"errors"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Clip is what has been copied, or is being moved.
type Clip struct {
	Cells  grid.Grid
	From   grid.Point // where its top-left corner was on the sheet
	Grip   grid.Point // the cell of it that the cursor holds when it is pasted
	Cargo  *Cargo     // nil if there is nothing but the cells
	Export Export     // set once it has been copied

	owner *Clipboard // the cargo can be dropped only in this clipboard's editor
}

// Cargo is what goes with a clip beside the sheet's cells, such as a level's things.
type Cargo struct {
	// Fits reports whether the cargo can go with the sheet that is being drawn on.
	Fits func() bool
	// Remove takes the cargo away from where it was.
	Remove func() error
	// Drop puts a copy down, moved from where it was. It may be called any number of times.
	Drop func(by grid.Point) error
	// Export returns the whole clip for use elsewhere. It is called before anything has changed.
	Export func() Export
	// Look, unless it is empty, shows in place of the clip's cells while that floats.
	Look grid.Grid
}

// Carrier is an editor's side of copying and moving.
type Carrier interface {
	// Lift returns what else goes with the cells of an area, or nil.
	Lift(area grid.Rect) *Cargo
	// Implied returns what is taken when nothing is selected, or says why there is nothing.
	Implied() (Clip, error)
	// Receive returns what this editor makes of a clip that was copied in another.
	Receive(c Clip) Clip
}

// vacated returns the patch that takes the clip's own cells away from where it was.
func (c Clip) vacated() canvas.Patch {
	patch := canvas.Patch{}.Stamp(c.Cells, c.From)
	for p := range patch {
		patch[p] = grid.Cell{}
	}
	return patch
}

// Clipboard copies, cuts, pastes and moves.
type Clipboard struct {
	kit  *Kit
	held *Clip
}

// ClipOf returns the cells of an area, with their cargo.
func (b *Clipboard) ClipOf(area grid.Rect) (Clip, error) {
	if gridkit.CellCount(area) > canvas.MaxPatch {
		return Clip{}, canvas.ErrTooMany
	}
	cells := canvas.Copy(b.kit.Sheet(), area)
	cargo := b.kit.Work.Carrier.Lift(area)
	return Clip{Cells: cells, From: area.Min, Cargo: cargo}, nil
}

// ErrNothingToTake is the error of a Carrier that has nothing to take in place of a selection.
// The user is told to select something, as advice and not as a problem.
var ErrNothingToTake = errors.New("nothing is selected")

// capture returns the selection, or else what stands in for one. If it fails it has said why.
func (b *Clipboard) capture() (c Clip, ok bool) {
	k := b.kit
	var err error
	if k.Selection.Rect().Overlaps(k.Sheet().Bounds()) {
		c, err = b.ClipOf(k.Area())
	} else {
		c, err = k.Work.Carrier.Implied()
	}
	if errors.Is(err, ErrNothingToTake) {
		k.Status.Say("select_first")
	} else {
		k.Status.Report(err)
	}
	c.owner = b
	return c, err == nil
}

// Copy keeps the selection, to be pasted, and puts its glyphs on the system's clipboard.
func (b *Clipboard) Copy() { b.keep(false) }

// CopyInColour is Copy, but the system's clipboard gets ANSI art.
func (b *Clipboard) CopyInColour() { b.keep(true) }

func (b *Clipboard) keep(inColour bool) bool {
	c, ok := b.capture()
	if !ok {
		return false
	}
	c.Export = exportOf(c, inColour)
	*b.held = c
	b.share(inColour)
	return true
}

// Cut is Copy, and takes the selection away.
func (b *Clipboard) Cut() {
	kept := b.keep(false)
	if kept {
		b.transfer(*b.held, true, nil)
		b.kit.Selection.Clear()
	}
}

// Delete takes the selection away, and does not keep it.
func (b *Clipboard) Delete() {
	c, ok := b.capture()
	if ok {
		b.transfer(c, true, nil)
	}
}

// Paste floats what has been copied with the cursor, until it is put down. If the editors have
// copied nothing, it asks the system.
func (b *Clipboard) Paste() {
	c := *b.held
	if c.Cells.Bounds().Empty() {
		b.PasteFromSystem()
		return
	}
	if c.owner != b {
		c = b.kit.Work.Carrier.Receive(c)
		c.owner = b
	}
	c.Cells = c.Cells.Clone()
	if isASCIIOnly(b.kit.Work.Easel) {
		c.Cells, _ = toASCII(c.Cells)
	}
	b.kit.Gestures.start(b.float(c, false))
}

// Move floats the selection with the cursor, until it is put down.
func (b *Clipboard) Move() { b.kit.Gestures.start(b.beginMove()) }

func (b *Clipboard) beginMove() *gesture {
	c, ok := b.capture()
	if !ok {
		return nil
	}
	c.Grip = b.kit.Cursor.At().Sub(c.From)
	return b.float(c, true)
}

// float returns the gesture that carries a clip by its grip. If take is set, the clip leaves
// the place where it was.
func (b *Clipboard) float(c Clip, take bool) *gesture {
	k := b.kit
	wasSelected := !k.Selection.Empty()
	move := func(g *gesture, to grid.Point) {
		corner := to.Sub(c.Grip)
		g.patch = canvas.Patch{}
		if take {
			g.patch = c.vacated()
		}
		g.patch.Stamp(c.Cells, corner)
		if c.Cargo != nil && takesArt(k.Work.Easel) {
			g.patch.Stamp(c.Cargo.Look, corner)
		}
		g.frame = c.Cells.Bounds().Add(corner)
	}
	end := func() {
		k.Selection.Clear()
		corner := k.Cursor.At().Sub(c.Grip)
		if take && corner == c.From {
			return
		}
		done := b.transfer(c, take, &corner)
		if done && take && wasSelected {
			k.Selection.Set(c.Cells.Bounds().Add(corner).Intersect(k.Sheet().Bounds()))
		}
	}
	return &gesture{floats: true, move: move, end: end}
}

// transfer makes one step of taking a clip from where it was, if take is set, and of putting it
// down with its corner at to, unless that is nil. If it fails it has said why.
func (b *Clipboard) transfer(c Clip, take bool, to *grid.Point) (done bool) {
	err := b.kit.Work.History.Group(func() error {
		err := b.transferCells(c, take, to)
		if err != nil {
			return err
		}
		return b.transferCargo(c, take, to)
	})
	b.kit.Status.Report(err)
	return err == nil
}

// transferCells is transfer for the cells. What is taken from each frame is that frame's own.
func (b *Clipboard) transferCells(c Clip, take bool, to *grid.Point) error {
	hasFrames := b.kit.Work.Spread != nil
	if len(c.vacated()) == 0 && !hasFrames {
		return nil // only cargo, which a locked sheet does not stop
	}
	return b.kit.Painter.Perform(func(s canvas.Surface) canvas.Patch {
		own, patch := c, canvas.Patch{}
		if take && hasFrames {
			own.Cells = canvas.Copy(s, c.Cells.Bounds().Add(c.From))
		}
		if take {
			patch = own.vacated()
		}
		if to != nil {
			patch.Stamp(own.Cells, *to)
		}
		return patch
	})
}

func (b *Clipboard) transferCargo(c Clip, take bool, to *grid.Point) error {
	if c.Cargo == nil || c.owner != b || !c.Cargo.Fits() {
		return nil
	}
	if take {
		err := c.Cargo.Remove()
		if err != nil {
			return err
		}
	}
	if to == nil {
		return nil
	}
	return c.Cargo.Drop(to.Sub(c.From))
}
