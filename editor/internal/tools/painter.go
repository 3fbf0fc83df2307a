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
	things Things
	cursor *cursor.Cursor
	status *status.Line
}

// Draw changes the sheet, or says why it cannot.
func (p *Painter) Draw(patch canvas.Patch) error {
	err := p.easel.Locked()
	if err != nil {
		return err
	}
	return p.easel.Sheet().Apply(patch)
}

// Apply is Draw, but shows any error on the status line. It reports whether there was none.
func (p *Painter) Apply(patch canvas.Patch) bool {
	err := p.Draw(patch)
	p.status.Report(err)
	return err == nil
}

// Reflected returns a patch together with its reflection, if drawing is symmetric.
func (p *Painter) Reflected(patch canvas.Patch) canvas.Patch {
	if p.Symmetric {
		return patch.Symmetric(p.easel.Sheet().Bounds())
	}
	return patch
}

// Stroke applies what a tool has made, with its reflection, and only within the sheet. An attempt
// to erase a thing's picture says why that stays.
func (p *Painter) Stroke(patch canvas.Patch) {
	sheet := p.easel.Sheet()
	onlyErases := patch.Bounds().Empty()
	patch = p.Reflected(patch).Settle(sheet, sheet.Bounds())
	if onlyErases && len(patch) == 0 {
		_, onMark := markAt(p.things.Marks(), p.cursor.At())
		if onMark && p.easel.Sample().Glyph != 0 {
			p.status.Say("is_thing")
		}
	}
	p.Apply(patch)
}

// EraseCell erases the cell at the cursor.
func (p *Painter) EraseCell() { p.Stroke(canvas.Patch{p.cursor.At(): {}}) }
