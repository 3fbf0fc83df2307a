package trial

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the screens that tests keep as text.

// keptScreen is a "screen" statement.
type keptScreen struct {
	at   syntax.Span
	area grid.Rect // zero for the whole screen
	rows []string  // without their bars
}

// NewScreen is the rows that a "screen" statement is to have in place of its own.
type NewScreen struct {
	line int
	rows []string
}

// screenMismatch is the failure of a screen, with both pictures.
type screenMismatch struct {
	problem         *syntax.Diagnostic
	expected, found []string
}

func (m *screenMismatch) Error() string { return m.problem.Error() }

func (m *screenMismatch) Unwrap() error { return m.problem }

func (r *reader) screen(st *syntax.Statement) {
	if len(r.tests) == 0 {
		st.Fail(syntax.Misplaced, "a screen must be inside a test")
	}
	kept := keptScreen{at: st.At(), rows: readRows(st)}
	if st.Has("area") {
		corner := st.Get("area").Point()
		kept.area = grid.Rect{Min: corner, Max: corner.Add(st.Get("area").From(2).Size())}
	}
	if st.Has("at") {
		tick := tickOf(st.Get("at"))
		r.addWatch(st, during(tick, tick, kept.compare))
	} else {
		r.addStep(st, kept.compare)
	}
}

// readRows takes all the rows below a statement. A row ends at its last bar, since a screen can have bars too.
func readRows(st *syntax.Statement) []string {
	height := 0
	for range st.Rows() {
		height++
	}
	var rows []string
	for _, line := range st.TakeRows(height) {
		_, row, _ := strings.Cut(line.Text, "|")
		row, isClosed := strings.CutSuffix(row, "|")
		if !isClosed {
			line.Report(line.Whole().Errorf(syntax.BadRow, "a row of a screen must end with a bar"))
		}
		rows = append(rows, row)
	}
	return rows
}

// rowsOf returns the glyphs of a grid, with each row as wide as that is.
func rowsOf(cells grid.Grid) []string {
	size := cells.Size()
	rows := make([]string, size.Y)
	for y := range rows {
		var row strings.Builder
		for x := 0; x < size.X; {
			glyph := cells.At(x, y).Glyph
			width := grid.GlyphWidth(glyph)
			if glyph == grid.Tail || width == 0 || x+width > size.X { // empty, or a half of a wide character
				glyph, width = ' ', 1
			}
			row.WriteRune(glyph)
			x += width
		}
		rows[y] = row.String()
	}
	return rows
}

// sameRow compares two rows. The spaces at their ends do not count.
func sameRow(a, b string) bool { return strings.TrimRight(a, " ") == strings.TrimRight(b, " ") }

func (k keptScreen) compare(s *sitting) error {
	part, err := s.part(cmp.Or(k.area, grid.Rect{Max: s.screen().Size()}))
	if err != nil {
		return placed(err, k.at)
	}
	found := rowsOf(part)
	switch {
	case slices.EqualFunc(k.rows, found, sameRow):
		return nil
	case s.rewritesScreens:
		s.newScreens = append(s.newScreens, NewScreen{line: k.at.Line, rows: found})
		return nil
	case k.rows == nil:
		problem := k.at.Errorf(syntax.Missing, "this screen has no rows yet")
		return problem.Advise("run the tests with --update to write them")
	}
	problem := k.at.Errorf(syntax.Unmet, "at tick %d, the screen differs", s.tick)
	problem.Advise("if it is right, run the tests with --update")
	return &screenMismatch{problem: problem, expected: k.rows, found: found}
}

// WithScreens returns the bytes of a file with new rows under some of its screens. The rest of it, the
// comments among those rows, its line ends and its encoding stay as they are.
func (f File) WithScreens(screens []NewScreen) []byte {
	tree := scenario.Table.Parse(f.Path, syntax.Decode(f.Data))
	for _, st := range tree.Statements {
		i := slices.IndexFunc(screens, func(screen NewScreen) bool { return screen.line == st.Number })
		if i >= 0 {
			replaceRows(st, screens[i].rows)
		}
	}
	return syntax.EncodeLike(f.Data, tree.String())
}

func replaceRows(st *syntax.Statement, rows []string) {
	indent := st.Text[:strings.Index(st.Text, st.Word)]
	var below strings.Builder
	writeRows := func(count int) {
		for _, row := range rows[:count] {
			below.WriteString(indent + "|" + row + "|\n")
		}
		rows = rows[count:]
	}
	for text := range strings.Lines(st.Below) {
		line := syntax.Line{Text: text}
		if line.IsRow() {
			writeRows(min(1, len(rows)))
		} else {
			below.WriteString(text)
		}
	}
	writeRows(len(rows))
	st.Raw = strings.TrimSuffix(st.Raw, "\n") + "\n"
	st.Below = below.String()
}
