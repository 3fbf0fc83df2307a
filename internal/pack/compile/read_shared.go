package compile

import (
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file declares the arrays and tables of the rules. link_shared.go works out their values.

// sharedReader is what a rulesReader has gathered of the arrays, tables and constants.
type sharedReader struct {
	constants     duhasm.Source // the CONST lines
	constantNames []syntax.Name
	fillings      []filling
	numbers       int  // in all the arrays so far
	isOverLimit   bool // and that has been reported
}

// filling is what an array starts with, as it is written.
type filling struct {
	array int // in Shared.Arrays
	name  syntax.Name
	size  syntax.Name   // it has no Text if the array is as long as its cells
	cells []syntax.Name // one that has no Text is 0
}

func (r *rulesReader) constant(st *syntax.Statement) {
	r.script.declare(st)
	r.shared.constants.Declare(fragment(st.Code()))
	words := rules.Cells(&st.Line, 0)
	isNumber := len(words) > 2 && !strings.HasPrefix(words[2].Text, `"`)
	if isNumber {
		r.shared.constantNames = append(r.shared.constantNames, words[1])
	}
}

// sharedName returns the name that a statement gives an array or a table.
func (r *rulesReader) sharedName(st *syntax.Statement) syntax.Name {
	name := syntax.Name{Text: r.variableName(st), At: st.Get("name").Span()}
	r.warnIfHiding(name)
	return name
}

// warnIfHiding finds a name that keeps scripts from the built-in $variable of that name.
func (r *rulesReader) warnIfHiding(name syntax.Name) {
	if r.parts.Vocabulary.HasVariable(strings.ToLower(name.Text)) {
		warning := r.warn(syntax.Suspicious, name, "%s hides the built-in $variable of that name from every script")
		warning.Advise("choose another name")
	}
}

// addArray adds an array that scripts know by a $name, and returns its index.
func (r *rulesReader) addArray(name string, array dialect.Array) int {
	shared := &r.Rules.Shared
	index := len(shared.Arrays)
	array.Name = "$" + name
	shared.Arrays = append(shared.Arrays, array)
	shared.Notations = append(shared.Notations, compiled.Notation{})
	shared.Names[name] = compiled.SharedName{IsArray: true, Value: int64(index)}
	return index
}

// reserve counts some more arrays and numbers against the limits, and reports whether they fit.
func (r *rulesReader) reserve(name syntax.Name, arrays int, numbers int64) bool {
	tooMany := len(r.Rules.Shared.Arrays)+arrays > compiled.MaxArrays
	tooLarge := numbers > int64(dialect.MaxNumbers-r.shared.numbers)
	if !tooMany && !tooLarge {
		r.shared.numbers += int(numbers)
		return true
	}
	limit, what := dialect.MaxNumbers, "numbers in arrays and tables"
	if tooMany {
		limit, what = compiled.MaxArrays, "arrays and columns"
	}
	if !r.shared.isOverLimit {
		r.note(name.At.Errorf(syntax.OverLimit, "here the rules are past the limit of %d %s", limit, what))
	}
	r.shared.isOverLimit = true
	return false
}

func (r *rulesReader) array(st *syntax.Statement) {
	name := r.sharedName(st)
	if !r.reserve(name, 1, 0) {
		return
	}
	f := filling{array: r.addArray(name.Text, dialect.Array{}), name: name, size: st.Get("size").Name()}
	r.Rules.Shared.Lists.Add(name.Text, f.array)
	if st.Has("values") {
		f.cells = rules.Cells(&st.Line, len(st.Text)-len(st.Get("values").Word()))
	}
	for line := range st.Block() {
		if !st.Has("values") {
			problem := line.Whole().Errorf(syntax.Misplaced, "this line is indented under an array that has no values")
			st.Report(problem.Advise(`if these are its values, end the line above with "="`))
			break
		}
		f.cells = append(f.cells, rules.Cells(&line, 0)...)
	}
	if r.reserve(name, 0, int64(len(f.cells))) {
		r.shared.fillings = append(r.shared.fillings, f)
	}
}

// rowNames is the column that a table has without declaring it.
const rowNames = "name"

func (r *rulesReader) table(st *syntax.Statement) {
	name := r.sharedName(st)
	table := &compiled.Table{}
	for column := range st.Get("columns").Each(1) {
		declare(&table.Columns, "column", column, 0)
	}
	var rows [][]syntax.Name
	var keys []syntax.Name
	for line := range st.Block() {
		row := rules.Cells(&line, 0)
		if len(row) > 0 && r.addRow(name.Text, table, row[0]) {
			rows = append(rows, row[1:])
			keys = append(keys, syntax.Name{Text: strings.ToLower(name.Text + "." + row[0].Text), At: row[0].At})
			r.checkRowLength(st, row, table.Columns.Names)
		}
	}
	arrays := len(table.Columns.Names) + 2 // with the rows' numbers and names
	if !r.reserve(name, arrays, int64(arrays)*int64(len(rows))) {
		return
	}
	r.Rules.Shared.Tables.Add(name.Text, table)
	r.Findings.RowKeys = append(r.Findings.RowKeys, keys)
	r.addRowArrays(name, table)
	for i, column := range table.Columns.Names {
		table.Columns.Items[i] = r.addArray(name.Text+"."+column, dialect.Array{Fixed: true})
		f := filling{array: table.Columns.Items[i], cells: columnOf(rows, i)}
		r.shared.fillings = append(r.shared.fillings, f)
	}
}

// addRow gives a table a row, and scripts its number. It reports whether the name is free.
func (r *rulesReader) addRow(tableName string, table *compiled.Table, name syntax.Name) bool {
	problem := rules.CheckRowName(name.Text)
	_, isRow := table.Rows.Find(name.Text)
	_, isColumn := table.Columns.Find(name.Text)
	quoted := syntax.Quote(name.Text)
	switch {
	case problem != nil:
		problem.Advise("a row starts with its name")
	case isRow:
		problem = name.At.Errorf(syntax.Duplicate, "row %s is declared twice", quoted)
	case isColumn || strings.EqualFold(name.Text, rowNames):
		problem = name.At.Errorf(syntax.Duplicate, "%s is a column of this table, and cannot be a row too", quoted)
	default:
		number := table.Rows.Add(name.Text, struct{}{})
		r.Rules.Shared.Names[tableName+"."+table.Rows.Names[number]] = compiled.SharedName{Value: int64(number)}
		return true
	}
	r.note(problem.At(name.At).About(name.Text))
	return false
}

// checkRowLength checks that a row, after its name, has one value for each column.
func (r *rulesReader) checkRowLength(table *syntax.Statement, row []syntax.Name, columns []string) {
	name, values := syntax.Quote(row[0].Text), row[1:]
	switch {
	case table.Failed(): // its columns are in doubt
	case len(values) < len(columns):
		const short = "row %s is short: it has %d of the table's %d values, and ends before %s"
		at := row[len(values)].At
		problem := at.Errorf(syntax.Missing, short, name, len(values), len(columns), syntax.Quote(columns[len(values)]))
		r.note(problem.About(row[0].Text).Advise("write - for a value that does not matter"))
	case len(values) > len(columns):
		const long = "row %s is too long: the table has no column for %s"
		extra := values[len(columns)]
		r.note(extra.At.Errorf(syntax.Unexpected, long, name, syntax.Quote(extra.Text)).About(row[0].Text))
	}
}

// addRowArrays adds the arrays that every table has: $table, of its rows' numbers, and $table.name.
func (r *rulesReader) addRowArrays(name syntax.Name, table *compiled.Table) {
	var numbers, names []int64
	for i, row := range table.Rows.Names {
		numbers = append(numbers, int64(i))
		names = append(names, r.addName(name.Text+"."+row))
	}
	r.addArray(name.Text, dialect.Array{Start: numbers, Fixed: true, ReadOnly: true})
	r.addArray(name.Text+"."+rowNames, dialect.Array{Start: names, Fixed: true, ReadOnly: true})
}

// columnOf returns one cell of each row. That of a row which is too short has no Text.
func columnOf(rows [][]syntax.Name, column int) []syntax.Name {
	cells := make([]syntax.Name, len(rows))
	for i, row := range rows {
		if column < len(row) {
			cells[i] = row[column]
		}
	}
	return cells
}
