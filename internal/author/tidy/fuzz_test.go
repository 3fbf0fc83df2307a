package tidy_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
)

var tables = map[string]*syntax.Table{
	".sprite": art.SpriteTable, ".level": level.Table, ".actor": actor.Table, ".rules": rules.Table,
	".talk": talk.Table, ".song": song.SongTable, ".effects": song.EffectsTable, ".playtest": scenario.Table,
}

// operands returns a line of DUHASM as the compiler cuts it up, with its comment last.
func operands(line string) []string {
	var words []string
	for {
		line = strings.TrimLeftFunc(line, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		length, _ := syntax.MeasureScriptWord(line)
		if line == "" {
			return words
		}
		if length == 0 {
			length = len(line)
		}
		word := strings.TrimSpace(line[:length])
		if len(words) == 0 && line[0] != ';' {
			word = strings.ToUpper(word)
		}
		words = append(words, word)
		line = line[length:]
	}
}

// outline returns all that the parser sees in a file, with no places.
func outline(name string, data []byte) []string {
	text := syntax.Decode(data)
	table := tables[strings.ToLower(path.Ext(name))]
	var seen []string
	see := func(what string, words ...string) { seen = append(seen, fmt.Sprintf("%s %q", what, words)) }
	if table == nil {
		for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
			if len(operands(line)) > 0 {
				see("code", operands(line)...)
			}
		}
		return seen
	}
	for _, st := range table.Parse(name, text).Statements {
		see("statement", strings.ToUpper(st.Word), fmt.Sprint(st.Failed()))
		for w := range st.Words() {
			isCode := w.Type != nil && w.Type.Label != "TEXT" &&
				slices.Contains([]syntax.Kind{syntax.TextKind, syntax.ConditionKind, syntax.ActionKind}, w.Type.Kind)
			if isCode {
				see(w.Field.Name, strings.Fields(strings.Join(operands(withoutHashComment(w.Text)), " "))...)
			} else {
				see(w.Field.Name, w.Text)
			}
		}
		for line := range st.Block() {
			see("code", operands(withoutHashComment(line.Text))...)
		}
		for row := range st.Rows() {
			see("row", row.Text)
		}
	}
	return seen
}

// withoutHashComment cuts off what may be a comment among values.
func withoutHashComment(text string) string {
	text, _, _ = strings.Cut(text, "#")
	return text
}

// ink returns the characters of a file that show, in one case.
func ink(data []byte) string {
	return strings.ToUpper(strings.Join(strings.Fields(syntax.Decode(data)), ""))
}

// checkPromises reports whether a file could be formatted.
func checkPromises(t *testing.T, name string, data []byte) bool {
	t.Helper()
	once, err := tidy.Format(name, data)
	if err != nil {
		return false
	}
	twice, err := tidy.Format(name, once)
	switch {
	case err != nil || !bytes.Equal(once, twice):
		t.Fatalf("%s: a second run differs: %v\n%q\n%q\n%q", name, err, data, once, twice)
	case ink(data) != ink(once):
		t.Fatalf("%s: more than space has changed:\n%q\n%q", name, data, once)
	case !slices.Equal(outline(name, data), outline(name, once)):
		t.Fatalf("%s: it reads differently:\n%q\n%q", name, data, once)
	}
	return true
}

func FuzzFormat(f *testing.F) {
	for i, e := range examples {
		f.Add(uint8(i), []byte(e.before[1:]))
	}
	f.Fuzz(func(t *testing.T, kind uint8, data []byte) {
		checkPromises(t, examples[int(kind)%len(examples)].name, data)
	})
}

func TestDamagedExamplesKeepThePromises(t *testing.T) {
	scraps := []string{
		" ", " ", "  ", "     ", "\t", "\n", "\n  ", "\n\n", ":", " : ", "#", " # a", "\n # a\n", ";", " ; a", "\n   ; a\n",
		",", `"`, "'", "(", ")", "|", "\u00a0", "\r", "门", "\ufeff", "\nEND\n", "\n IF 1\n",
	}
	random := rand.New(rand.NewPCG(20, 2))
	formatted := 0
	const tries = 10_000
	for range tries {
		e := examples[random.IntN(len(examples))]
		text := []rune(e.before[1:])
		for range 1 + random.IntN(4) {
			at := random.IntN(len(text) + 1)
			text = slices.Replace(text, at, min(at+random.IntN(2), len(text)), []rune(scraps[random.IntN(len(scraps))])...)
		}
		if checkPromises(t, e.name, []byte(string(text))) {
			formatted++
		}
	}
	if formatted < tries/4 {
		t.Errorf("only %d of %d files could be formatted", formatted, tries)
	}
}
