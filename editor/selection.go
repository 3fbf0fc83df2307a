package editor

import (
	"errors"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/sprites"
)

// clip is what has been copied.
type clip struct {
	cells grid.Grid
	from  grid.Point
	grip  grid.Point // the cell of it that the cursor holds when it is pasted
	cargo *cargo
	owner subject // that the cargo can be dropped in
}

// cargo is what a subject has in an area beside the sheet's cells.
type cargo struct {
	fits   func() bool // the sheet that it was lifted from is still the one that is drawn on
	remove func() error
	// drop puts it back, moved. It may be called any number of times.
	drop func(by grid.Point) error
}

// beginSelect drags out a selection, or moves the one that the cursor is in.
func beginSelect(b *bench) *gesture {
	if b.cursor.In(b.selection) {
		return b.beginMove()
	}
	b.pivot = b.cursor
	return &gesture{end: func() {}, move: func(_ *gesture, to grid.Point) {
		if b.selection = canvas.Span(b.pivot, to).Intersect(b.sheet().Bounds()); to == b.pivot && b.tool.name != "select" {
			b.selection = grid.Rect{}
		}
	}}
}

// capture returns the selection, or else what the subject takes in place of one.
func (b *bench) capture() (clip, bool) {
	if b.selection.Intersect(b.sheet().Bounds()).Empty() {
		return b.implied()
	}
	return b.captureArea(b.area())
}

func (b *bench) captureArea(area grid.Rect) (clip, bool) {
	if area.Dx()*area.Dy() > canvas.MaxPatch {
		return clip{}, b.report(b.errTooMany())
	}
	return clip{cells: canvas.Copy(b.sheet(), area), from: area.Min, cargo: b.lift(area), owner: b.subject}, true
}

// vacated returns the patch that takes the clip's own cells away.
func (c clip) vacated() canvas.Patch {
	patch := canvas.Patch{}.Stamp(c.cells, c.from)
	for p := range patch {
		patch[p] = grid.Cell{}
	}
	return patch
}

// shift is one step that may take a clip away from where it was, and may put it down somewhere.
func (b *bench) shift(c clip, take bool, to *grid.Point) bool {
	return b.report(b.history().Group(func() (err error) {
		patch := canvas.Patch{}
		if take {
			patch = c.vacated()
		}
		if to != nil {
			patch.Stamp(c.cells, *to)
		}
		if len(patch) > 0 {
			err = b.draw(patch)
		}
		if err != nil || c.cargo == nil || c.owner != b.subject || !c.cargo.fits() {
			return err
		}
		if take {
			err = c.cargo.remove()
		}
		if to != nil && err == nil {
			err = c.cargo.drop(to.Sub(c.from))
		}
		return err
	}))
}

func (b *bench) copy() bool {
	c, ok := b.capture()
	if ok {
		b.clip = c
		b.say("copied")
	}
	return ok
}

func (b *bench) cut() {
	if b.copy() {
		b.shift(b.clip, true, nil)
		b.selection = grid.Rect{}
	}
}

// paste floats what has been copied with the cursor, until it is put down.
func (b *bench) paste() {
	if b.clip.cells.Bounds().Empty() {
		b.say("nothing_copied")
		return
	}
	c := b.clip
	c.cells = c.cells.Clone()
	if b.refuses('█') != "" {
		s := sprites.FromGrid(c.cells)
		convert.ToASCII(s)
		c.cells = s.Anims[0].Frames[0].Art
	}
	b.start(b.float(c, c.grip, false))
}

// beginMove floats the selection, or what stands in for one, with the cursor.
func (b *bench) beginMove() *gesture {
	c, ok := b.capture()
	if !ok {
		return nil
	}
	return b.float(c, b.cursor.Sub(c.from), true)
}

// float returns the gesture that carries a clip by one of its cells, and may take it from where it was.
func (b *bench) float(c clip, grip grid.Point, take bool) *gesture {
	selected := !b.selection.Empty()
	return &gesture{
		floats: true,
		move: func(g *gesture, to grid.Point) {
			if g.patch = (canvas.Patch{}); take {
				g.patch = c.vacated()
			}
			g.patch, g.frame = g.patch.Stamp(c.cells, to.Sub(grip)), c.cells.Bounds().Add(to.Sub(grip))
		},
		end: func() {
			b.selection = grid.Rect{}
			if to := b.cursor.Sub(grip); (to != c.from || !take) && b.shift(c, take, &to) && take && selected {
				b.selection = c.cells.Bounds().Add(to).Intersect(b.sheet().Bounds())
			}
		},
	}
}

// erase deletes the selection, or else what is at the cursor.
func (b *bench) erase() {
	m, onMark := b.markAt()
	switch {
	case !b.selection.Empty():
		if c, ok := b.capture(); ok {
			b.shift(c, true, nil)
		}
	case b.tool.name == "things" && onMark:
		b.report(m.remove())
	default:
		b.applyStroke(canvas.Patch{b.cursor: {}})
	}
}

// transform applies a change of the selection, or else of the whole sheet.
func (b *bench) transform(change func(canvas.Surface, grid.Rect) canvas.Patch) {
	if area := b.area(); area.Dx()*area.Dy() > canvas.MaxPatch {
		b.report(b.errTooMany())
	} else {
		b.apply(change(b.sheet(), area))
	}
}

// dye gives the pen's ink to the glyphs of the selection, or else to the one at the cursor,
// which then moves on.
func (b *bench) dye() {
	pen := b.pen
	pen.NoGlyph = true
	dyed := func(c grid.Cell) grid.Cell { return pen.On(c, 0) }
	if b.selection.Empty() {
		b.applyStroke(canvas.Change(b.sheet(), canvas.Span(b.cursor, b.cursor), dyed))
		b.moveTo(b.cursor.Add(grid.Pt(1, 0)))
		return
	}
	b.transform(func(s canvas.Surface, area grid.Rect) canvas.Patch { return b.reflected(canvas.Change(s, area, dyed)) })
	b.selection = grid.Rect{}
}

// recolourer is a subject that can change all its frames at once.
type recolourer interface {
	recolour(change func(grid.Cell) grid.Cell) error
}

// askReplace offers to replace one value by another, which read turns into a change of cells.
func (b *bench) askReplace(title, from, to, hint string, read func(from, to string) (func(grid.Cell) grid.Cell, error)) {
	rows := []ui.Row{ui.TextRow(b.text("field.from"), from, hint), ui.TextRow(b.text("field.to"), to, hint)}
	whole, hasFrames := b.subject.(recolourer)
	if hasFrames {
		rows = append(rows, ui.SwitchRow(b.text("field.every_frame"), b.selection.Empty()))
	}
	b.ask(title, rows, func(rows []ui.Row) error {
		change, err := read(rows[0].String(), rows[1].String())
		if err != nil {
			return err
		} else if hasFrames && rows[2].Index() == 1 {
			return whole.recolour(change)
		}
		return b.draw(canvas.Change(b.sheet(), b.area(), change))
	})
}

func (b *bench) replaceGlyph() {
	under := max(b.sheet().At(b.cursor).Glyph, ' ')
	b.askReplace(b.text("do.replace_glyph"), string(under), string(b.pen.Glyph), "", func(from, to string) (func(grid.Cell) grid.Cell, error) {
		old, glyph := []rune(from), []rune(to)
		if len(old) != 1 || len(glyph) != 1 || grid.TextWidth(from+to) != 2 {
			return nil, errors.New(b.text("one_glyph"))
		} else if reason := b.refuses(glyph[0]); reason != "" {
			return nil, errors.New(reason)
		}
		return func(c grid.Cell) grid.Cell {
			if c.Glyph == old[0] {
				c.Glyph = glyph[0]
			}
			return c
		}, nil
	})
}

func (b *bench) replaceColor() {
	under := b.sheet().At(b.cursor).FG.Or(b.pen.FG)
	b.askReplace(b.text("do.replace_color"), under.String(), b.pen.FG.String(), "RRGGBB", func(from, to string) (func(grid.Cell) grid.Cell, error) {
		old, errFrom := grid.ParseColor(strings.TrimSpace(from))
		color, errTo := grid.ParseColor(strings.TrimSpace(to))
		if errFrom != nil || errTo != nil || old == grid.None || color == grid.None {
			return nil, errors.New(b.text("two_colors"))
		}
		return func(c grid.Cell) grid.Cell {
			for _, plane := range []*grid.Color{&c.FG, &c.BG} {
				if *plane == old {
					*plane = color
				}
			}
			return c
		}, nil
	})
}
