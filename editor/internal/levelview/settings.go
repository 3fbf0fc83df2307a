package levelview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// askSettings opens a form of the statements that a level has one of. The first is its size, and
// under that stand the rows that say which side the level keeps to when the size changes.
func askSettings(ed *LevelEditor) {
	s := ed.Studio
	var rows []popup.Row
	for _, name := range leveldoc.Settings() {
		blank := draft.New(name)
		hint := blank.Fields[0].Hint
		row := popup.TextRow(name, ed.doc.Setting(name), hint, lookup.Choices(s.Pack(), hint, blank)...)
		row.Help = s.TextOr("about."+name, blank.Rule.Help)
		rows = append(rows, row)
	}
	sides := dialog.SideRows(s)
	rows = slices.Insert(rows, 1, sides...)
	ed.Dialogs.Ask(s.Text("do.settings"), rows, func(rows []popup.Row) error {
		settings := slices.Concat(rows[:1], rows[1+len(sides):])
		return applySettings(ed, settings, rows[1:])
	})
}

// applySettings makes one step of the settings, and of the move that the sides call for.
func applySettings(ed *LevelEditor, settings, sides []popup.Row) error {
	oldSize := ed.doc.Size()
	spot := ed.camera.spot()
	var shift grid.Point
	err := ed.build.checked(func() {
		for _, row := range settings {
			ed.doc.SetSetting(row.Label, row.Value())
		}
		shift = dialog.ShiftFor(sides, ed.doc.Size().Sub(oldSize))
		if shift == (grid.Point{}) {
			return
		}
		// The camera will be that much further on, and each layer must be where it was in the view.
		ed.doc.Shift(func(sheet int) grid.Point {
			share := ed.sheets.plane(sheet).Parallax
			return grid.Pt(grid.Int(shift.X).Mul(share.X).Round(), grid.Int(shift.Y).Mul(share.Y).Round())
		})
	})
	if err == nil && shift != (grid.Point{}) {
		ed.camera.look(spot.Add(shift))
	}
	return err
}
