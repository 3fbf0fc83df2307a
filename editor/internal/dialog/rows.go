package dialog

import (
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// ReadWords reads the text of a row as the fields of a statement, with the same messages for mistakes.
func ReadWords(text string, fields ...syntax.Field) (*syntax.Statement, error) {
	const word = "value"
	table := syntax.Table{Rules: []syntax.Rule{{Word: word, Fields: fields}}}
	read := table.Parse("", word+" "+text).Statements[0]
	if read.Failed() {
		return nil, read.Problem
	}
	return read, nil
}

// ReadSize reads the text of a row as the "size" statement of a format would take it.
func ReadSize(text string, format *syntax.Table) (grid.Point, error) {
	field := format.Rule("size").Fields[0]
	read, err := ReadWords(text, field)
	if err != nil {
		return grid.Point{}, err
	}
	return read.Get(field.Name).Size(), nil
}

// NameRow returns the row of a form that asks for a name.
func NameRow(s *studio.Studio, name string) popup.Row {
	return popup.TextRow(s.Text("field.name"), name, "")
}

// SizeRow returns the row of a form that asks for a size.
func SizeRow(s *studio.Studio, size grid.Point) popup.Row {
	return popup.TextRow(s.Text("field.size"), gridkit.FormatSize(size), "WxH")
}

// SideRows returns the two rows that say which side the work keeps to when its size changes.
func SideRows(s *studio.Studio) []popup.Row {
	across := popup.ChoiceRow(s.Text("field.across"), 0,
		s.Text("side.left"), s.Text("side.middle"), s.Text("side.right"))
	down := popup.ChoiceRow(s.Text("field.down"), 0, s.Text("side.top"), s.Text("side.middle"), s.Text("side.bottom"))
	across.Help = s.Text("about.keep")
	down.Help = across.Help
	return []popup.Row{Remembered("resize_across", across), Remembered("resize_down", down)}
}

// ShiftFor returns how far the work moves when it grows by so much, given rows that start with
// the SideRows: by none, half or all of the growth.
func ShiftFor(sides []popup.Row, growth grid.Point) grid.Point {
	return grid.Pt(growth.X*sides[0].Index()/2, growth.Y*sides[1].Index()/2)
}
