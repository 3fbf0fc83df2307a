package editor

import (
	"errors"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/canvas"
	"github.com/halfcell/halfcell/internal/ui"
)

// clip is what has been copied.
type clip struct {
	cells grid.Grid
	from  grid.Point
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

// selected returns the selection, or else the whole sheet, unless that is too much to work on.
func (b *bench) selected() (grid.Rect, bool) {
	area := b.area()
	if area.Dx()*area.Dy() > canvas.MaxPatch {
		return area, b.report(b.errTooMany())
	}
	return area, true
}

func (b *bench) capture() (clip, bool) {
	area, ok := b.selected()
	if !ok {
		return clip{}, false
	}
	return clip{cells: canvas.Copy(b.sheet(), area), from: area.Min, cargo: b.lift(area), owner: b.subject}, true
}

func (c clip) area() grid.Rect { return c.cells.Bounds().Add(c.from) }

// shift is one step that may take a clip away from where it was, and may put it down somewhere.
func (b *bench) shift(c clip, take bool, to *grid.Point) bool {
	return b.report(b.history().Group(func() (err error) {
		patch := canvas.Patch{}
		if take {
			patch = canvas.Erase(b.sheet(), c.area())
		}
		if to != nil {
			patch.Stamp(c.cells, *to)
		}
		if err := b.draw(patch); err != nil || c.cargo == nil || c.owner != b.subject || !c.cargo.fits() {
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

func (b *bench) paste() {
	if b.clip.cells.Bounds().Empty() {
		b.say("nothing_copied")
	} else if to := b.cursor; b.shift(b.clip, false, &to) {
		b.selection = b.clip.cells.Bounds().Add(to).Intersect(b.sheet().Bounds())
	}
}

// beginMove floats the selection, or else the whole sheet, with the cursor.
func (b *bench) beginMove() *gesture {
	c, ok := b.capture()
	if !ok {
		return nil
	}
	grip := b.cursor.Sub(c.from)
	return &gesture{
		floats: true,
		move: func(g *gesture, to grid.Point) {
			g.patch, g.frame = canvas.Erase(b.sheet(), c.area()).Stamp(c.cells, to.Sub(grip)), c.cells.Bounds().Add(to.Sub(grip))
		},
		end: func() {
			if to := b.cursor.Sub(grip); to == c.from {
				b.selection = grid.Rect{}
			} else if b.shift(c, true, &to) {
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
		b.apply(canvas.Patch{b.cursor: {}})
	}
}

// transform applies a change of the selection, or else of the whole sheet.
func (b *bench) transform(change func(canvas.Surface, grid.Rect) canvas.Patch) {
	if area, ok := b.selected(); ok {
		b.apply(change(b.sheet(), area))
	}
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
		old, errFrom := grid.ParseColor(from)
		color, errTo := grid.ParseColor(to)
		return func(c grid.Cell) grid.Cell {
			for _, plane := range []*grid.Color{&c.FG, &c.BG} {
				if *plane == old {
					*plane = color
				}
			}
			return c
		}, errors.Join(errFrom, errTo)
	})
}
