package halfcell_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

var addAPI = flag.Bool("add-api", false, "add the new exported names to testdata/api.txt")

// sources returns the module's Go files by their folder.
func sources(t *testing.T) map[string][]*ast.File {
	folders := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (name == "bench" || entry.Name() == "testdata" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if err == nil && path.Ext(name) == ".go" {
			var file *ast.File
			file, err = parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
			dir := path.Dir(name)
			if strings.HasSuffix(name, "_test.go") {
				dir += " test"
			}
			folders[dir] = append(folders[dir], file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return folders
}

func isPublic(dir string, files []*ast.File) bool {
	return !strings.HasSuffix(dir, " test") && !strings.Contains(dir, "internal/") && !strings.HasPrefix(dir, "examples/") && files[0].Name.Name != "main"
}

// typesOf lists the types of parameters or results, whose names are no part of the promise.
func typesOf(list *ast.FieldList) string {
	var all []string
	for i := 0; list != nil && i < len(list.List); i++ {
		all = append(all, slices.Repeat([]string{types.ExprString(list.List[i].Type)}, max(len(list.List[i].Names), 1))...)
	}
	return "(" + strings.Join(all, ", ") + ")"
}

func describe(e ast.Expr) string {
	if f, ok := e.(*ast.FuncType); ok {
		return "func" + typesOf(f.Params) + " " + typesOf(f.Results)
	}
	return types.ExprString(e)
}

// exported returns a line for each exported name, field and method of a file.
func exported(file *ast.File) (lines []string) {
	ast.FileExports(file)
	members := func(owner string, list *ast.FieldList) {
		for _, field := range list.List {
			if len(field.Names) == 0 {
				lines = append(lines, owner+" embeds "+describe(field.Type))
			}
			for _, name := range field.Names {
				lines = append(lines, owner+"."+name.Name+" "+describe(field.Type))
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil {
				lines = append(lines, n.Name.Name+" "+describe(n.Type))
			} else { // even on an unexported type, which an exported one may embed
				lines = append(lines, "("+types.ExprString(n.Recv.List[0].Type)+")."+n.Name.Name+" "+describe(n.Type))
			}
		case *ast.ValueSpec:
			for _, name := range n.Names {
				lines = append(lines, name.Name)
			}
		case *ast.TypeSpec:
			switch t := n.Type.(type) {
			case *ast.StructType:
				lines = append(lines, n.Name.Name+" struct")
				members(n.Name.Name, t.Fields)
			case *ast.InterfaceType:
				lines = append(lines, fmt.Sprintf("%s interface of %d", n.Name.Name, t.Methods.NumFields()))
				members(n.Name.Name, t.Methods)
			default:
				lines = append(lines, n.Name.Name+" "+describe(t))
			}
		default:
			return true
		}
		return false
	})
	return lines
}

// TestExportedNamesAreKept holds every release to the names of those before it. A name that is
// exported on purpose joins the list with -add-api, and none ever leaves.
func TestExportedNamesAreKept(t *testing.T) {
	const list = "testdata/api.txt"
	var now []string
	for dir, files := range sources(t) {
		for i := 0; isPublic(dir, files) && i < len(files); i++ {
			for _, line := range exported(files[i]) {
				now = append(now, files[i].Name.Name+": "+line)
			}
		}
	}
	data, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	kept := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	if *addAPI {
		kept = slices.Compact(slices.Sorted(slices.Values(append(kept, now...))))
		if err := os.WriteFile(list, []byte(strings.Join(kept, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range kept {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(kept, line) {
			t.Errorf("not in %s: %s", list, line)
		}
	}
}

func TestEachPublicPackageHasADocCommentAndAnExample(t *testing.T) {
	isExample := func(d ast.Decl) bool {
		f, ok := d.(*ast.FuncDecl)
		return ok && strings.HasPrefix(f.Name.Name, "Example")
	}
	folders := sources(t)
	for dir, files := range folders {
		if !strings.HasSuffix(dir, " test") && !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) {
			t.Errorf("%s has no doc comment", dir)
		}
		if isPublic(dir, files) && !slices.ContainsFunc(folders[dir+" test"], func(f *ast.File) bool { return slices.ContainsFunc(f.Decls, isExample) }) {
			t.Errorf("%s has no example", dir)
		}
	}
}

// TestImportsPointOneWay checks the tiers of docs/architecture.md: a package imports none of a later one.
func TestImportsPointOneWay(t *testing.T) {
	tiers := [][]string{
		{"grid"},
		{"layers", "lighting", "palettes", "input", "duhasm", "i18n"},
		{"sprites"},
		{"internal/sim"},
		{"world", "internal/pack"},
		{"."},
		{"internal/player"},
		{"internal/player/inspector", "play"},
		{"editor"},
		{"internal/cli"},
		{"launch"},
	}
	tierOf := func(dir string) int {
		return slices.IndexFunc(tiers, func(tier []string) bool { return slices.Contains(tier, dir) })
	}
	for dir, files := range sources(t) {
		for i := 0; !strings.HasSuffix(dir, " test") && i < len(files); i++ {
			for _, spec := range files[i].Imports {
				target := strings.Trim(spec.Path.Value, `"`)
				own, isOwn := strings.CutPrefix(target, "github.com/halfcell/halfcell")
				own = path.Join(".", own)
				switch {
				case strings.Contains(target, "/tcell/") && dir != "internal/term",
					isOwn && own == "content/nightshift" && dir != "cmd/halfcell" && dir != "internal/testkit/footage",
					isOwn && tierOf(dir) >= 0 && tierOf(own) >= tierOf(dir):
					t.Errorf("%s imports %s", dir, target)
				}
			}
		}
	}
}
