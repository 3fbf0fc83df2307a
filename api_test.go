package halfcell_test

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const apiFile = "testdata/api.txt"

var addAPI = flag.Bool("add-api", false, "add the new exported names to "+apiFile)

// sources returns the module's Go files by their folder. The tests of a folder are under "FOLDER test".
func sources(t *testing.T) map[string][]*ast.File {
	folders := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() && (name == "bench" || entry.Name() == "testdata" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if path.Ext(name) != ".go" {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		dir := path.Dir(name)
		if strings.HasSuffix(name, "_test.go") {
			dir += " test"
		}
		folders[dir] = append(folders[dir], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return folders
}

// isPublic reports whether a folder that sources returned is a package that a game can import.
func isPublic(dir string, files []*ast.File) bool {
	isInternal := slices.Contains(strings.Split(dir, "/"), "internal")
	if isInternal || strings.HasSuffix(dir, " test") || strings.HasPrefix(dir, "examples/") {
		return false
	}
	return files[0].Name.Name != "main"
}

// publicPackages returns the types of the public packages, as the compiler recorded them.
func publicPackages(t *testing.T) []*types.Package {
	// Reading the sources also tells "go test" that a change to any of them calls for a new run.
	arguments := []string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}
	for dir, files := range sources(t) {
		if isPublic(dir, files) {
			arguments = append(arguments, "./"+dir)
		}
	}
	command := exec.Command("go", arguments...)
	command.Stderr = t.Output()
	listing, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	exportFiles := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		importPath, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exportFiles[importPath] = file
	}

	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(importPath string) (io.ReadCloser, error) {
		return os.Open(exportFiles[importPath])
	})
	var packages []*types.Package
	for importPath := range exportFiles {
		pkg, err := reader.Import(importPath)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

// TestExportedNamesAreKept holds every release to all that a caller could reach in those before
// it. A name that is exported on purpose joins the list with -add-api, and none ever leaves.
func TestExportedNamesAreKept(t *testing.T) {
	data, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	kept := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	present := listAPI(publicPackages(t), kept)

	if *addAPI {
		kept = append(kept, present...)
		slices.Sort(kept)
		kept = slices.Compact(kept)
		err = os.WriteFile(apiFile, []byte(strings.Join(kept, "\n")+"\n"), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range broken(kept, present) {
		t.Errorf("gone or changed: %s", line)
	}
	for _, line := range present {
		if !slices.Contains(kept, line) {
			t.Errorf("not in %s: %s", apiFile, line)
		}
	}
}

func TestEachPublicPackageHasADocCommentAndAnExample(t *testing.T) {
	isExample := func(d ast.Decl) bool {
		f, ok := d.(*ast.FuncDecl)
		return ok && strings.HasPrefix(f.Name.Name, "Example")
	}
	hasExample := func(f *ast.File) bool { return slices.ContainsFunc(f.Decls, isExample) }
	hasDoc := func(f *ast.File) bool { return f.Doc != nil }
	folders := sources(t)
	for dir, files := range folders {
		if !strings.HasSuffix(dir, " test") && !slices.ContainsFunc(files, hasDoc) {
			t.Errorf("%s has no doc comment", dir)
		}
		if isPublic(dir, files) && !slices.ContainsFunc(folders[dir+" test"], hasExample) {
			t.Errorf("%s has no example", dir)
		}
	}
}
