package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// speakers are the folders, with those below them, whose strings are taken for messages.
var speakers = []string{
	"duhasm", "grid", "i18n", "input", "palettes", "sprites", "styles",
	"internal/author", "internal/console", "internal/controls/binding", "internal/figure", "internal/format",
	"internal/pack", "internal/sim", "internal/tiles",
	"internal/cli/check.go", "internal/cli/test.go", "internal/cli/duhasm.go",
}

// silent are the folders among the speakers that say nothing about a pack.
var silent = []string{
	"testdata", "kinds", "wording", "shelf", "loopgen",
}

// writers are the files among the speakers whose strings are the words of a format, and not messages.
var writers = []string{"disassemble.go", "outline.go", "replay_format.go"}

// nounParameters are the names of parameters that take a part of a message, which may be one word.
var nounParameters = []string{"what", "things", "noun"}

var (
	plainWord = regexp.MustCompile(`(^|[ (])[a-z]{2,}($|[ ,:;.)])`)
	sentence  = regexp.MustCompile(`^([A-Z][a-z]|A |\[)|[a-z0-9]\.$`) // help is a sentence; a message seldom is
)

func TestEveryMessageInTheSourceHasAnEntry(t *testing.T) {
	data, err := os.ReadFile("testdata/not_messages.txt")
	if err != nil {
		t.Fatal(err)
	}
	source := harvestSource(t)
	isKnown := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		isKnown[strings.TrimSpace(line)] = true
	}
	for _, e := range allEntries(t) {
		isKnown[e.english] = true
		if source.places[e.english] == "" && e.file != "messages/composed.txt" {
			t.Errorf("%s: the source no longer says %q", e.file, e.english)
		}
	}
	for _, text := range source.phrases {
		if !isKnown[text] {
			t.Errorf("%s: %q is neither in messages nor in testdata/not_messages.txt", source.places[text], text)
		}
	}
}

// harvest is the English that the engine's source has for messages and their parts.
type harvest struct {
	files     *token.FileSet
	constants map[string]ast.Expr // by folder and name
	nouns     map[string][]int    // for a function's name, which of its arguments are nouns
	places    map[string]string   // for each phrase, where it first is
	phrases   []string            // in the order of the source
}

func harvestSource(t *testing.T) *harvest {
	h := &harvest{files: token.NewFileSet()}
	h.constants, h.nouns, h.places = map[string]ast.Expr{}, map[string][]int{}, map[string]string{}
	var parsed []*ast.File
	visit := func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains(silent, entry.Name()) {
			return fs.SkipDir
		}
		isSource := strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
		if !isSource || slices.Contains(writers, entry.Name()) {
			return nil
		}
		file, err := parser.ParseFile(h.files, path, nil, parser.SkipObjectResolution)
		parsed = append(parsed, file)
		return err
	}
	for _, speaker := range speakers {
		err := filepath.WalkDir(filepath.Join("../../..", speaker), visit)
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range parsed {
		ast.Inspect(file, h.noteDeclaration)
	}
	for _, file := range parsed {
		ast.Inspect(file, h.notePhrases)
	}
	return h
}

func (h *harvest) keyOf(name *ast.Ident) string {
	return filepath.Dir(h.files.Position(name.Pos()).Filename) + " " + name.Name
}

func (h *harvest) noteDeclaration(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		var names []*ast.Ident
		for _, field := range node.Type.Params.List {
			names = append(names, field.Names...)
		}
		for i, name := range names {
			if slices.Contains(nounParameters, name.Name) {
				h.nouns[node.Name.Name] = append(h.nouns[node.Name.Name], i)
			}
		}
		return false
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			value, isValue := spec.(*ast.ValueSpec)
			if isValue && node.Tok == token.CONST && len(value.Values) == 1 {
				h.constants[h.keyOf(value.Names[0])] = value.Values[0]
			}
		}
	}
	return true
}

func (h *harvest) notePhrases(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.Field, *ast.ImportSpec:
		return false
	case *ast.CallExpr:
		name := calledName(node)
		for i, arg := range node.Args {
			text := h.format(arg)
			if slices.Contains(h.nouns[name], i) && plainWord.MatchString(text) {
				h.add(text, arg)
			}
		}
		return name != "panic" && name != "MustCompile"
	case *ast.BasicLit, *ast.BinaryExpr:
		text := h.format(node.(ast.Expr))
		if strings.Contains(text, " ") && plainWord.MatchString(text) {
			h.add(text, node)
			return false
		}
	}
	return true
}

func calledName(call *ast.CallExpr) string {
	switch called := call.Fun.(type) {
	case *ast.Ident:
		return called.Name
	case *ast.SelectorExpr:
		return called.Sel.Name
	}
	return ""
}

// format returns the text of an expression, with %s for each part of a sum that is not constant.
func (h *harvest) format(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expr.Value)
		if err == nil {
			return text
		}
	case *ast.BinaryExpr:
		if expr.Op == token.ADD {
			return h.format(expr.X) + h.format(expr.Y)
		}
	case *ast.Ident:
		value := h.constants[h.keyOf(expr)]
		if value != nil {
			return h.format(value)
		}
	}
	return "%s"
}

func (h *harvest) add(text string, at ast.Node) {
	text = strings.TrimSpace(text)
	isHelp := sentence.MatchString(text) && !strings.Contains(text, "%q")
	if h.places[text] != "" || isHelp || strings.Contains(text, "\n") {
		return
	}
	h.places[text] = h.files.Position(at.Pos()).String()
	h.phrases = append(h.phrases, text)
}
