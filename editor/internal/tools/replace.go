package tools

import (
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// cellChange gives what a cell is to become.
type cellChange = func(grid.Cell) grid.Cell

// replacement describes a form that replaces one value by another.
type replacement struct {
	title    string
	from, to string // what the two rows start as
	hint     string
	read     func(from, to string) (cellChange, error)
}

// askReplace opens the form. It changes the selection or the sheet, or every frame if the user says so.
func askReplace(k *Kit, r replacement) {
	rows := []popup.Row{
		popup.TextRow(k.Studio.Text("field.from"), r.from, r.hint),
		popup.TextRow(k.Studio.Text("field.to"), r.to, r.hint),
	}
	hasFrames := k.Work.Recolour != nil
	if hasFrames {
		isUnbounded := k.Selection.Empty() && !k.Work.Spreads()
		rows = append(rows, popup.SwitchRow(k.Studio.Text("field.every_frame"), isUnbounded))
	}
	k.Dialogs.Ask(r.title, rows, func(rows []popup.Row) error {
		change, err := r.read(rows[0].Text(), rows[1].Text())
		if err != nil {
			return err
		}
		if hasFrames && rows[2].IsOn() {
			return k.Work.Recolour(change)
		}
		return k.Painter.Perform(func(s canvas.Surface) canvas.Patch { return canvas.Change(s, k.Area(), change) })
	})
}

// ReplaceGlyph offers to replace the glyph at the cursor by the pen's.
func ReplaceGlyph(k *Kit) {
	read := func(from, to string) (cellChange, error) {
		old, wanted := []rune(from), []rune(to)
		if len(old) != 1 || len(wanted) != 1 || grid.TextWidth(from+to) != 2 {
			return nil, k.Studio.Problem("one_glyph")
		}
		change := func(c grid.Cell) grid.Cell {
			if c.Glyph == old[0] {
				c.Glyph = wanted[0]
			}
			return c
		}
		return change, k.Work.Easel.Refuses(wanted[0])
	}
	under := max(k.Sheet().At(k.Cursor.At()).Glyph, ' ')
	title := k.Studio.Text("do.replace_glyph")
	askReplace(k, replacement{title: title, from: string(under), to: string(k.Pen.Glyph), read: read})
}

// ReplaceColor offers to replace the colour at the cursor by the pen's, in backgrounds too.
func ReplaceColor(k *Kit) {
	read := func(from, to string) (cellChange, error) {
		old, errFrom := grid.ParseColor(strings.TrimSpace(from))
		wanted, errTo := grid.ParseColor(strings.TrimSpace(to))
		if errFrom != nil || errTo != nil || old == grid.None || wanted == grid.None {
			return nil, k.Studio.Problem("two_colors")
		}
		change := func(c grid.Cell) grid.Cell {
			if c.FG == old {
				c.FG = wanted
			}
			if c.BG == old {
				c.BG = wanted
			}
			return c
		}
		return change, nil
	}
	under := k.Sheet().At(k.Cursor.At()).FG.Or(k.Pen.FG)
	title := k.Studio.Text("do.replace_color")
	askReplace(k, replacement{title: title, from: under.String(), to: k.Pen.FG.String(), hint: "RRGGBB", read: read})
}
