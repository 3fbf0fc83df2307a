package compile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// sharedLinker works out the values of the rules' constants, arrays and tables. That comes before
// any script is compiled, the rules' own included, so that every library can use them.
type sharedLinker struct {
	*rulesReader
	evaluate dialect.Evaluator
	failures int // of cells
}

// mostFailedCells bounds the report on a table that is wrong throughout.
const mostFailedCells = 20

// linkShared completes Rules.Shared. It returns what is wrong with the CONST lines, which the
// rules' script will mostly report too.
func (r *rulesReader) linkShared() error {
	l := sharedLinker{rulesReader: r}
	host := duhasm.Host[struct{}]{Variable: r.sharedVariable}
	dialect.Of(&host).Name = r.nameValue
	dialect.Of(&host).TakeEvaluator = func(evaluate dialect.Evaluator) { l.evaluate = evaluate }
	_, err := host.CompileUnit(&r.shared.constants)
	for _, name := range r.shared.constantNames {
		l.shareConstant(name)
	}
	for _, f := range r.shared.fillings {
		r.Rules.Shared.Arrays[f.array].Start = l.valuesOf(f)
		r.Rules.Shared.Notations[f.array] = l.notationOf(f.cells)
	}
	return err
}

// noteUnshareable reports the errors of linkShared for rules whose script has none. The script can
// have a CONST that comes from a library's, and the other scripts cannot.
func (r *rulesReader) noteUnshareable(err error) {
	for _, problem := range syntax.Diagnostics(err) {
		problem.Suggestion = ""
		r.note(problem.Advise("a CONST of the rules is worked out before any library, so move this one into the rules"))
	}
}

// sharedVariable resolves a $name in a constant or a cell.
func (r *rulesReader) sharedVariable(name string) (duhasm.Variable[struct{}], error) {
	v, found := compiled.SharedVariable[struct{}](&r.Rules.Shared, name)
	if !found {
		list := func() []string { return syntax.Names(r.Rules.Shared.Names) }
		return v, r.unknown(syntax.Name{Text: name}, "row or constant", list)
	}
	return v, nil
}

// shareConstant lets every script use one of the rules' constants as a $name.
func (l *sharedLinker) shareConstant(name syntax.Name) {
	key := strings.ToLower(name.Text)
	if l.isVariable(key) {
		const problem = "other scripts cannot use the constant %s, as its $name means something else"
		l.warn(syntax.Suspicious, name, problem).Advise("choose another name")
		return
	}
	l.warnIfHiding(name)
	value, _ := l.evaluate(name) // a faulty one is reported where it is declared
	l.Rules.Shared.Names[key] = compiled.SharedName{Value: value}
}

// valuesOf returns what an array starts with.
func (l *sharedLinker) valuesOf(f filling) []int64 {
	values := make([]int64, len(f.cells))
	for i, cell := range f.cells {
		values[i], _ = l.valueOf(cell)
	}
	if f.size.Text == "" {
		return values
	}
	size, ok := l.valueOf(f.size)
	if ok && size < int64(len(values)) {
		const problem = "the size of %s is %d, and must be at least %d"
		l.note(f.size.At.Errorf(syntax.BadValue, problem, syntax.Quote(f.name.Text), size, len(values)))
		return values
	}
	zeros := size - int64(len(values))
	if !ok || !l.reserve(f.name, 0, zeros) {
		return values
	}
	return append(values, make([]int64, zeros)...)
}

// notationOf returns the notation of the first cell that is a colour, a character or a row.
func (l *sharedLinker) notationOf(cells []syntax.Name) compiled.Notation {
	for _, cell := range cells {
		tableName, _, hasDot := strings.Cut(strings.TrimPrefix(cell.Text, "$"), ".")
		switch {
		case strings.HasPrefix(cell.Text, "0x"):
			return compiled.Notation{Kind: compiled.Hexadecimal}
		case strings.HasPrefix(cell.Text, "'"):
			return compiled.Notation{Kind: compiled.Character}
		case hasDot:
			table, isTable := l.Rules.Shared.Tables.Find(tableName)
			if isTable {
				return compiled.Notation{Kind: compiled.RowName, Table: table}
			}
		}
	}
	return compiled.Notation{}
}

// valueOf returns the number that a cell stands for. If it has none, that is noted.
func (l *sharedLinker) valueOf(cell syntax.Name) (value int64, ok bool) {
	if cell.Text == "" || cell.Text == "-" {
		return 0, true
	}
	value, err := strconv.ParseInt(cell.Text, 10, 64)
	if err == nil {
		return value, true
	}
	if l.failures == mostFailedCells {
		return 0, false
	}
	value, problem := l.workOut(cell)
	if problem != nil {
		l.failures++
		l.note(problem)
	}
	return value, problem == nil
}

// workOut is valueOf for a cell that is no plain number.
func (l *sharedLinker) workOut(cell syntax.Name) (int64, *syntax.Diagnostic) {
	if strings.HasPrefix(cell.Text, `"`) {
		problem := cell.At.Errorf(syntax.WrongKind, "an array or a table holds numbers, and not text")
		return 0, problem.Advise("put the text in text/en.toml under a key, and write @key")
	}
	tableName, row, hasDot := strings.Cut(cell.Text, ".")
	isRow := hasDot && !syntax.IsNumber(cell.Text) && !strings.ContainsAny(tableName, "@$('")
	if isRow {
		return l.rowNumber(syntax.Name{Text: tableName, At: cell.At}, syntax.Name{Text: row, At: cell.At})
	}
	value, err := l.evaluate(cell)
	if err == nil {
		return value, nil
	}
	problem := syntax.DiagnosticOf(err)
	_, notColour := grid.ParseColor(cell.Text)
	switch {
	case notColour == nil:
		problem.Advise("a colour is written 0x%s here", strings.TrimPrefix(cell.Text, "#"))
	case problem.Code == syntax.UnknownName && problem.Subject == cell.Text && problem.Suggestion == "":
		problem.Advise("write a constant, a table.row, or @%s for the name itself", syntax.Printable(cell.Text))
	}
	return 0, problem
}

// rowNumber returns the number of a row of a table.
func (l *sharedLinker) rowNumber(tableName, row syntax.Name) (int64, *syntax.Diagnostic) {
	tables := &l.Rules.Shared.Tables
	index, err := lookUp(l.compiler, tables, "table", tableName)
	if err == nil {
		index, err = lookUp(l.compiler, &tables.Items[index].Rows, "row in "+tables.Names[index]+" called", row)
	}
	if err != nil {
		return 0, syntax.DiagnosticOf(err)
	}
	return int64(index), nil
}

// isVariable reports whether the rules have given a $name, in lower case, a meaning so far.
func (r *rulesReader) isVariable(name string) bool {
	_, isCounter := r.Rules.Counters.Find(name)
	_, isShared := r.Rules.Shared.Names[name]
	return isCounter || isShared || slices.Contains(r.Rules.Bindings.Names(), name)
}

// rowKeys returns "table.row" for every row of every table.
func (c *compiler) rowKeys() []string {
	var keys []string
	for i, table := range c.Rules.Shared.Tables.Items {
		for _, row := range table.Rows.Names {
			keys = append(keys, c.Rules.Shared.Tables.Names[i]+"."+row)
		}
	}
	return keys
}
