package export

import (
	"encoding/json"
	"io"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// jsonlWriter writes a line for each tick.
type jsonlWriter struct {
	encoder *json.Encoder
	started bool
}

type jsonFrame struct {
	Tick   int `json:"tick"`
	Width  int `json:"width"`
	Height int `json:"height"`
	Status
	Cells  [][3]string `json:"cells"` // glyph, colour, background
	Glyphs []jsonGlyph `json:"glyphs"`
}

type jsonGlyph struct {
	Glyph string `json:"ch"`
	X     int32  `json:"x"`
	Y     int32  `json:"y"`
	Depth int32  `json:"depth"`
	FG    string `json:"fg"`
	UI    bool   `json:"ui"`
}

func newJSONL(w io.Writer, _ Options) Writer {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return &jsonlWriter{encoder: encoder}
}

func (j *jsonlWriter) Needs() Needs { return Needs{Text: true, Picture: true, EveryTick: true} }

func (j *jsonlWriter) Frame(f Frame) error {
	j.started = true
	if f.Status.Counters == nil {
		f.Status.Counters = map[string]int{}
	}
	size := f.Text.Size()
	return j.encoder.Encode(jsonFrame{
		Tick:   f.Tick,
		Width:  size.X,
		Height: size.Y,
		Status: f.Status,
		Cells:  jsonCells(f.Text),
		Glyphs: jsonGlyphs(f.Picture),
	})
}

func (j *jsonlWriter) Close() error {
	if !j.started {
		return errNoFrames
	}
	return nil
}

func jsonCells(text grid.Grid) [][3]string {
	size := text.Size()
	cells := make([][3]string, 0, size.X*size.Y)
	for y := range size.Y {
		for x := range size.X {
			c := text.At(x, y)
			glyph := "" // for the right half of a wide one
			if c.Glyph != grid.Tail {
				glyph = string(max(c.Glyph, ' '))
			}
			cells = append(cells, [3]string{glyph, c.FG.Or(grid.White).String(), c.BG.Or(grid.Black).String()})
		}
	}
	return cells
}

// jsonGlyphs lists the glyphs, other than spaces, whose cells are at least partly on screen.
func jsonGlyphs(p *picture.Picture) []jsonGlyph {
	screen := grid.Area(0, 0, p.Size.X*grid.CellWidth, p.Size.Y*grid.CellHeight)
	glyphs := make([]jsonGlyph, 0, len(p.Marks))
	for _, m := range p.Marks {
		area := grid.Area(int(m.X), int(m.Y), grid.GlyphWidth(m.Glyph)*grid.CellWidth, grid.CellHeight)
		if m.Glyph > ' ' && area.Overlaps(screen) {
			glyphs = append(glyphs, jsonGlyph{
				Glyph: string(m.Glyph),
				X:     m.X,
				Y:     m.Y,
				Depth: m.Depth,
				FG:    m.FG.Or(grid.White).String(),
				UI:    m.UI,
			})
		}
	}
	return glyphs
}
