package tools

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Pen is what the user has chosen to draw with: a glyph, an ink, and the style of shapes.
type Pen struct {
	canvas.Pen
	Style canvas.Style

	shade, gradient shading

	studio *studio.Studio
	easel  Easel
	status *status.Line
}

func newPen(s *studio.Studio, easel Easel, line *status.Line) *Pen {
	p := &Pen{studio: s, easel: easel, status: line}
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

// usesPalette reports whether the swatches are those of the studio's palette. The swatches of tiles
// stand for materials, and so never are.
func (p *Pen) usesPalette() bool { return len(p.studio.Palette.Colors) > 0 && takesArt(p.easel) }

// Swatches returns the inks that are on offer: the colours of the palette, or else the work's own.
func (p *Pen) Swatches() []grid.Cell {
	if !p.usesPalette() {
		return p.easel.Inks()
	}
	var inks []grid.Cell
	for _, color := range p.studio.Palette.Colors {
		inks = append(inks, grid.Cell{FG: color})
	}
	return inks
}

// SwatchIndex returns the place of the pen among some of the Swatches, or -1.
func (p *Pen) SwatchIndex(swatches []grid.Cell) int {
	if p.usesPalette() {
		return slices.Index(swatches, grid.Cell{FG: p.FG})
	}
	return p.InkIndex(swatches)
}

// TakeSwatch takes one of the Swatches. A palette has only colours, so the background and the glow stay then.
func (p *Pen) TakeSwatch(swatch grid.Cell) {
	if p.usesPalette() {
		p.FG = swatch.FG
	} else {
		p.SetInk(swatch)
	}
}

// Page returns as many of the Swatches as the side panel holds, with the pen's among them.
func (p *Pen) Page() []grid.Cell {
	all := p.Swatches()
	first := max(p.SwatchIndex(all), 0) / canvas.PaletteSize * canvas.PaletteSize
	return all[first:min(first+canvas.PaletteSize, len(all))]
}

// NextInk takes the next swatch if step is 1, and the one before if it is -1.
func (p *Pen) NextInk(step int) {
	inks := p.Swatches()
	p.TakeSwatch(inks[uikit.Cycle(p.SwatchIndex(inks), step, len(inks))])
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
