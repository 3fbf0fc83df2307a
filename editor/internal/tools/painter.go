package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/cursor"
	"github.com/halfcell/halfcell/editor/internal/status"
)

// Painter is the one way by which the tools change the sheet.
type Painter struct {
	// Symmetric reflects what is drawn in the upright middle of the sheet.
	Symmetric bool

	easel  Easel
	spread func(canvas.Edit) error // as Work.Spread
	things Things
	cursor *cursor.Cursor
	status *status.Line
}

// Perform makes an edit of the sheet, in every frame that the user has chosen, or says why it cannot.
func (p *Painter) Perform(edit canvas.Edit) error {
	err := p.easel.Locked()
	if err != nil {
		return err
	}
	if p.spread != nil {
		return p.spread(edit)
	}
	sheet := p.easel.Sheet()
	return sheet.Apply(edit(sheet))
}

// Try is Perform, but shows any error on the status line. It reports whether there was none.
func (p *Painter) Try(edit canvas.Edit) bool {
	err := p.Perform(edit)
	p.status.Report(err)
	return err == nil
}

// Draw is Perform for cells that do not depend on what is under them.
func (p *Painter) Draw(patch canvas.Patch) error { return p.Perform(patch.Edit) }

// Apply is Try for such cells.
func (p *Painter) Apply(patch canvas.Patch) bool { return p.Try(patch.Edit) }

// Reflected returns an edit together with its reflection, if drawing is symmetric.
func (p *Painter) Reflected(edit canvas.Edit) canvas.Edit {
	if !p.Symmetric {
		return edit
	}
	return func(s canvas.Surface) canvas.Patch { return edit(s).Symmetric(s.Bounds()) }
}

// Stroke makes a tool's edit, only within the sheet. An attempt to erase a thing's picture says why
// that stays.
func (p *Painter) Stroke(edit canvas.Edit) {
	missed := true
	p.Try(func(s canvas.Surface) canvas.Patch {
		patch := edit(s)
		onlyErases := patch.Bounds().Empty()
		patch.Settle(s, s.Bounds())
		missed = missed && onlyErases && len(patch) == 0
		return patch
	})
	if !missed || p.status.IsProblem() {
		return
	}
	_, onMark := markAt(p.things.Marks(), p.cursor.At())
	if onMark && p.easel.Sample().Glyph != 0 {
		p.status.Say("is_thing")
	}
}

// EraseCell erases the cell at the cursor.
func (p *Painter) EraseCell() { p.Stroke(p.Reflected(canvas.Patch{p.cursor.At(): {}}.Edit)) }
