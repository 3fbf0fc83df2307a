package tidy_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

var (
	// plainStart is the part of a line in which no space can be text.
	plainStart  = regexp.MustCompile(`^[^"'(#;|]*`)
	instruction = regexp.MustCompile(`^ *(SET|IF|CALL|LOOP|END|FUNC|VAR)\b`)
)

// scruffy returns a file as a careless author might have typed it.
func scruffy(random *rand.Rand, data []byte) []byte {
	indent := []string{"\t", "    ", "   ", " "}[random.IntN(4)]
	var out bytes.Buffer
	for line := range strings.Lines(string(data)) {
		words := strings.TrimSpace(line)
		if strings.HasPrefix(words, "|") || strings.HasPrefix(words, "credit") {
			out.WriteString(line)
			continue
		}
		depth := (len(line) - len(strings.TrimLeft(line, " "))) / 2
		words = instruction.ReplaceAllStringFunc(words, strings.ToLower)
		plain := plainStart.FindString(words)
		out.WriteString(strings.Repeat(indent, depth))
		for _, r := range plain {
			out.WriteRune(r)
			if r == ' ' {
				out.WriteString([]string{"", "", " ", "\t"}[random.IntN(4)])
			}
		}
		out.WriteString(words[len(plain):] + []string{"\n", "\n", "  \n", "\n\n\n"}[random.IntN(4)])
	}
	return out.Bytes()
}

// comparer compares compiled packs, all but the places in files and the copies of source text that they keep.
type comparer struct{ seen map[[2]uintptr]bool }

var sourceFields = []string{"Transition.Cause", "Emitter.Line", "Part.Line", "Sound.text"}

// difference returns the path to the first value that differs, or "".
func (c comparer) difference(a, b reflect.Value) string {
	switch {
	case a.IsValid() != b.IsValid() || a.IsValid() && a.Type() != b.Type():
		return " is there in only one"
	case !a.IsValid() || a.Kind() == reflect.Func:
		return ""
	}
	switch a.Type() {
	case reflect.TypeFor[syntax.Span](), reflect.TypeFor[duhasm.Pos](), reflect.TypeFor[syntax.Snippet]():
		return ""
	}
	if a.Kind() == reflect.Pointer {
		pair := [2]uintptr{a.Pointer(), b.Pointer()}
		if c.seen[pair] {
			return ""
		}
		c.seen[pair] = true
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		return c.difference(a.Elem(), b.Elem())
	case reflect.Struct, reflect.Slice, reflect.Array, reflect.Map:
		return c.differenceWithin(a, b)
	}
	isPlace := a.Kind() == reflect.String && strings.HasPrefix(a.String(), "entry at ")
	if !a.Equal(b) && !isPlace {
		return fmt.Sprintf(" is %v and %v", a, b)
	}
	return ""
}

func (c comparer) differenceWithin(a, b reflect.Value) string {
	if a.Kind() == reflect.Struct {
		for i := range a.NumField() {
			found := c.difference(a.Field(i), b.Field(i))
			if found != "" && !slices.Contains(sourceFields, a.Type().Name()+"."+a.Type().Field(i).Name) {
				return "." + a.Type().Field(i).Name + found
			}
		}
		return ""
	}
	if a.Len() != b.Len() {
		return " has two lengths"
	}
	for key, value := range a.Seq2() {
		var found string
		switch {
		case a.Kind() != reflect.Map:
			found = c.difference(value, b.Index(int(key.Int())))
		case key.Kind() != reflect.Pointer: // those are the same in no two packs
			found = c.difference(value, b.MapIndex(key))
		}
		if found != "" {
			return fmt.Sprintf("[%v]%s", key, found)
		}
	}
	return ""
}

func differenceOf(t *testing.T, a, b pack.Files) string {
	t.Helper()
	var parts []reflect.Value
	for _, files := range []pack.Files{a, b} {
		loaded, err := pack.Load(files, sim.Extensions{})
		testkit.Check(t, err)
		parts = append(parts, reflect.ValueOf([]any{loaded.Compiled, loaded.Sounds}))
	}
	return comparer{seen: map[[2]uintptr]bool{}}.difference(parts[0], parts[1])
}

func TestAFormattedPackCompilesToTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 3))
	for _, folder := range []string{"content/nightshift", "content/wick", "examples/mirrors"} {
		files := testkit.Must(pack.Open("../../../" + folder))
		formatted := maps.Clone(files)
		for _, key := range syntax.Names(files) {
			if tidy.Knows(key) {
				data := scruffy(random, files[key].Data)
				if !checkPromises(t, key, data) {
					t.Fatalf("%s cannot be formatted:\n%s", key, data)
				}
				formatted[key] = pack.File{Path: files[key].Path, Data: testkit.Must(tidy.Format(key, data))}
			}
		}
		found := differenceOf(t, files, formatted)
		if found != "" {
			t.Errorf("%s%s", folder, found)
		}
	}
}

func TestTheComparisonSeesOneSpaceInAScript(t *testing.T) {
	printing := func(text string) pack.Files {
		return packtest.Files(map[string]string{"levels/a.level": packtest.HallLevel + "every 1s: LOG " + text + "\n"})
	}
	if differenceOf(t, printing(`"a b"`), printing(`"a  b"`)) == "" {
		t.Error("two texts are taken for one")
	}
}
