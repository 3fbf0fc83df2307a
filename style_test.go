package halfcell_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"strings"
	"testing"
	"unicode/utf8"
)

// eachProductFile visits every Go file of the repository that is not a test, or kept as it was released.
func eachProductFile(t *testing.T, visit func(name, text string)) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "testdata/released" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		data, err := os.ReadFile(name)
		visit(name, string(data))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestLinesFitIn120Columns(t *testing.T) {
	const widest, tabWidth = 120, 4
	eachProductFile(t, func(name, text string) {
		for i, line := range strings.Split(text, "\n") {
			width := utf8.RuneCountInString(line) + (tabWidth-1)*strings.Count(line, "\t")
			if width > widest {
				t.Errorf("%s:%d is %d columns wide", name, i+1, width)
			}
		}
	})
}

// A reader should be able to skim down the left edge and see every step.
func TestNoWorkHidesInAnIfOrSwitchHeader(t *testing.T) {
	eachProductFile(t, func(name, text string) {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			var header ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				header = node.Init
			case *ast.SwitchStmt:
				header = node.Init
			}
			if header != nil && !isLookup(header) {
				t.Errorf("%s: put this on a line of its own", positions.Position(header.Pos()))
			}
		}
	})
}

// isLookup reports whether a statement is "value, ok := m[key]" or "value, ok := x.(T)".
func isLookup(statement ast.Stmt) bool {
	assign, ok := statement.(*ast.AssignStmt)
	if !ok || assign.Tok != token.DEFINE || len(assign.Lhs) != 2 || len(assign.Rhs) != 1 {
		return false
	}
	switch assign.Rhs[0].(type) {
	case *ast.IndexExpr, *ast.TypeAssertExpr:
		return true
	}
	return false
}
