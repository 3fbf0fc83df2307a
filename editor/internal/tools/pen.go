package tools

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Pen is what the user has chosen to draw with: a glyph, an ink, and the style of shapes.
type Pen struct {
	canvas.Pen
	Style canvas.Style

	easel  Easel
	status *status.Line
}

func newPen(easel Easel, line *status.Line) *Pen {
	p := &Pen{easel: easel, status: line}
	p.Cell = grid.Cell{Glyph: '#', FG: canvas.DefaultColor}
	return p
}

// SetInk takes the colour, the background and the glow of a cell.
func (p *Pen) SetInk(c grid.Cell) {
	p.FG = c.FG
	p.BG = c.BG
	p.Glow = c.Glow
}

// SetGlyph takes a glyph that is one column wide, or says why the sheet refuses it.
func (p *Pen) SetGlyph(glyph rune) {
	err := p.easel.Refuses(glyph)
	p.status.Report(err)
	if err == nil && grid.GlyphWidth(glyph) == 1 {
		p.Glyph = glyph
	}
}

// ToggleBackground makes a colour the background, or takes it away if it is that already.
func (p *Pen) ToggleBackground(color grid.Color) {
	if p.BG == color {
		p.BG = grid.None
	} else {
		p.BG = color
	}
}

// Pick takes the glyph and the ink that are under the cursor.
func (p *Pen) Pick() {
	c := p.easel.Sample()
	if c.Glyph > 0 {
		p.SetInk(c)
		p.SetGlyph(c.Glyph)
	}
}

// InkIndex returns the place of the pen's ink among some inks, or -1.
func (p *Pen) InkIndex(inks []grid.Cell) int { return slices.Index(inks, canvas.InkOf(p.Cell)) }

// NextInk takes the next swatch if step is 1, and the one before if it is -1.
func (p *Pen) NextInk(step int) {
	inks := p.easel.Inks()
	p.SetInk(inks[uikit.Cycle(p.InkIndex(inks), step, len(inks))])
}

// NextStyle goes on to the next style of shapes whose glyphs the sheet can take.
func (p *Pen) NextStyle() {
	refused := func(glyph rune) bool { return p.easel.Refuses(glyph) != nil }
	p.Style = (p.Style + 1) % (canvas.Plain + 1)
	for p.Style != canvas.Plain && strings.ContainsFunc(p.Style.Sample(), refused) {
		p.Style++
	}
	p.status.Say("style", "style", p.StyleSample())
}

// StyleSample returns a few glyphs that show what shapes will look like.
func (p *Pen) StyleSample() string {
	return strings.ReplaceAll(p.Style.Sample(), "#", string(p.Glyph))
}
