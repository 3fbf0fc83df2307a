package stencil

import (
	"math/bits"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/render/lineart"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/sprites"
)

// Tracing is a picture that lies under the canvas. It is no part of the work, and is not saved.
type Tracing struct {
	Bench *workbench.Bench
	// Frame returns the art of the frame that is being edited, and its number in its animation.
	// A picture that moves shows its own frame of that number.
	Frame func() (art grid.Grid, index int)

	under   *underlay // nil until a picture is chosen
	isShown bool
}

// underlay is a picture in its place.
type underlay struct {
	picture  *images.Picture
	width    int
	corner   grid.Point // on the sheet
	strength int        // from 1 to 9, in tenths
	drawings map[lineart.Style]*lineart.Drawing
}

// Commands returns those that choose, place and hide the picture.
func (t *Tracing) Commands() []command.Command {
	toggle := command.Action(command.View, "tracing", command.Alt('9'), t.toggle)
	toggle.IsOn = func() bool { return t.isShown }
	return []command.Command{toggle, command.Action(command.View, "place_tracing", command.Rare('9'), t.adjust)}
}

func (t *Tracing) toggle() {
	if t.under == nil {
		t.browse(t.place)
	} else {
		t.isShown = !t.isShown
	}
}

func (t *Tracing) adjust() {
	if t.under == nil {
		t.browse(t.place)
	} else {
		t.place(*t.under)
	}
}

// browse asks for a picture, and passes it on as large as the sheet has room for, in its middle.
func (t *Tracing) browse(take func(underlay)) {
	browse(t.Bench, "do.tracing", images.Extensions(), func(name string) error {
		picture, err := readPicture(t.Bench.Studio, name)
		if err != nil {
			return err
		}
		room := t.Bench.Sheet().Bounds().Size()
		most := lineart.Options{Width: min(room.X, lineart.MaxColumns), Height: min(room.Y, lineart.MaxRows)}
		size := most.SizeFor(picture)
		take(underlay{picture: picture, width: size.X, corner: room.Sub(size).Div(2), strength: 4})
		return nil
	})
}

func (u *underlay) rows(s *studio.Studio) []popup.Row {
	return []popup.Row{
		numberRow(s, "width", u.width, 1, lineart.MaxColumns),
		numberRow(s, "column", u.corner.X, -lineart.MaxColumns, sprites.MaxSide),
		numberRow(s, "row", u.corner.Y, -lineart.MaxRows, sprites.MaxSide),
		numberRow(s, "strength", u.strength, 1, 9),
	}
}

// place previews a picture under the frame, for the user to move and size it.
func (t *Tracing) place(u underlay) {
	s := t.Bench.Studio
	preview := newPreview(s, s.Text("do.tracing"), u.rows(s))
	preview.Browse = func() {
		t.browse(func(other underlay) {
			u, preview.Rows = other, other.rows(s)
			preview.Refresh()
		})
	}
	preview.Make = func(rows []popup.Row) (dialog.Shown, error) {
		err := checkChoices(s, rows)
		if err != nil {
			return dialog.Shown{}, err
		}
		if u.drawings == nil || u.width != numberIn(rows[0]) {
			u.width, u.drawings = numberIn(rows[0]), map[lineart.Style]*lineart.Drawing{}
		}
		u.corner, u.strength = grid.Pt(numberIn(rows[1]), numberIn(rows[2])), numberIn(rows[3])
		if u.drawing(t.style()) == nil {
			return dialog.Shown{}, s.Problem("stencil.too_large")
		}
		art := t.frameOver(&u)
		return dialog.Shown{Art: func() grid.Grid { return art }}, nil
	}
	preview.Accept = func() error {
		t.under, t.isShown = &u, true
		return nil
	}
	t.Bench.Dialogs.Open(preview)
}

// style returns the finest that the display is sure to have the glyphs for.
func (t *Tracing) style() lineart.Style {
	host := t.Bench.Studio.Display.Host()
	if host == nil || host.Showing() == halfcell.TextDisplay {
		return lineart.Blocks
	}
	return lineart.Mosaic
}

// drawing returns the picture in a style, or nil if it is too large.
func (u *underlay) drawing(style lineart.Style) *lineart.Drawing {
	_, isTried := u.drawings[style]
	if !isTried {
		u.drawings[style], _ = lineart.New(u.picture, lineart.Options{Width: u.width, Style: style, Opaque: true})
	}
	return u.drawings[style]
}

// frameOver returns the frame that is being edited, with a picture under it.
func (t *Tracing) frameOver(u *underlay) grid.Grid {
	art, _ := t.Frame()
	art = art.Clone()
	for p := range gridkit.Cells(art.Bounds()) {
		art.Set(p.X, p.Y, t.laidOver(u, p, art.At(p.X, p.Y), grid.Black))
	}
	return art
}

// Under returns a cell of the sheet with the picture showing faintly through it, if one is shown. That is
// mixed with the colour of the paper there.
func (t *Tracing) Under(at grid.Point, c grid.Cell, paper grid.Color) grid.Cell {
	if !t.isShown {
		return c
	}
	return t.laidOver(t.under, at, c, paper)
}

func (t *Tracing) laidOver(u *underlay, at grid.Point, c grid.Cell, paper grid.Color) grid.Cell {
	_, index := t.Frame()
	at = at.Sub(u.corner)
	under := u.drawing(t.style()).Frame(index%len(u.picture.Frames)).At(at.X, at.Y)
	if under.Glyph == 0 || c.BG != grid.None {
		return c
	}
	faded := func(color grid.Color) grid.Color { return paper.Mix(color.Or(paper), grid.Int(u.strength)/10) }
	if c.Glyph == 0 {
		return grid.Cell{Glyph: under.Glyph, FG: faded(under.FG), BG: faded(under.BG)}
	}
	c.BG = faded(under.BG).Mix(faded(under.FG), coverOf(under.Glyph))
	return c
}

// coverOf returns the share of its cell that a glyph inks.
func coverOf(glyph rune) grid.Fixed {
	inked := 0
	for _, row := range raster.Pixels(glyph) {
		inked += bits.OnesCount8(row)
	}
	return grid.Int(inked) / (grid.CellWidth * grid.CellHeight)
}
