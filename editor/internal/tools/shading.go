package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// shading is the style of the Shade tool or of the Gradient tool.
type shading struct {
	isOther bool // the shade thins, or the gradient is round
	inText  bool // ASCII is used even where blocks could be
}

// shadingOf returns the style of a tool, or nil if it is neither of the two.
func (p *Pen) shadingOf(tool string) *shading {
	switch tool {
	case shadeTool:
		return &p.shade
	case gradientTool:
		return &p.gradient
	}
	return nil
}

// next goes through both ways on each ramp that can be used.
func (s *shading) next(asciiOnly bool) {
	s.isOther = !s.isOther
	if !s.isOther && !asciiOnly {
		s.inText = !s.inText
	}
}

func (s shading) ramp(easel Easel) canvas.Ramp {
	if s.inText || isASCIIOnly(easel) {
		return canvas.TextRamp
	}
	return canvas.BlockRamp
}

// sample says what the style does, for the hint of a tool.
func (s shading) sample(k *Kit, tool string) string {
	key := "shading_way." + tool
	if s.isOther {
		key += "_other"
	}
	return k.Studio.Text(key) + string(s.ramp(k.Work.Easel))
}

// refusesShading reports whether the sheet is one of tiles, and then says so.
func refusesShading(k *Kit) bool {
	err := k.Work.Easel.Refuses('@')
	k.Status.Report(err)
	return err != nil
}

// beginShade moves each cell on the cursor's way one step along a ramp.
func beginShade(k *Kit) *gesture {
	if refusesShading(k) {
		return nil
	}
	return freehand(func(pen Pen) dab {
		ramp, step := pen.shade.ramp(pen.easel), 1
		if pen.shade.isOther {
			step = -1
		}
		return func(under grid.Cell) grid.Cell { return pen.Shade(under, ramp, step) }
	})(k)
}

// beginGradient fades from the cursor to where the gesture ends. It fills the selection, or else what
// the Fill tool would. If the pen paints no glyphs it recolours the selection, or else the whole sheet.
func beginGradient(k *Kit) *gesture {
	if refusesShading(k) {
		return nil
	}
	from := spotOf(k)
	region := from.flood
	if !k.Selection.Empty() || k.Pen.NoGlyph {
		if gridkit.CellCount(from.area) > canvas.MaxPatch {
			k.Status.Report(canvas.ErrTooMany)
			return nil
		}
		all := canvas.Plain.Block(from.area.Min, from.area.Max.Sub(grid.Pt(1, 1)))
		region = func(canvas.Surface) canvas.Stroke { return all }
	} else if !from.fits(k) {
		return nil
	}
	return &gesture{inHalves: k.Toolbox.InHalves(), move: func(g *gesture, to grid.Point) {
		pen, ramp := penFor(k), k.Pen.gradient.ramp(k.Work.Easel)
		gradient := canvas.Gradient{From: g.from, To: to, Round: k.Pen.gradient.isOther, InHalves: g.inHalves}
		g.edit = func(s canvas.Surface) canvas.Patch {
			patch := canvas.Patch{}
			for p := range region(s) {
				patch[p] = pen.Fade(gradient, ramp, p, s.At(p))
			}
			return patch
		}
	}}
}
