package console_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
)

var update = flag.Bool("update", false, "rewrite what is generated from the instruction table")

func readText(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// TestExamplesInTheDocs runs each duhasm block, and compares it with the screen block that
// follows. Text after "screen" is typed.
func TestExamplesInTheDocs(t *testing.T) {
	example := regexp.MustCompile("(?s)```duhasm\n(.*?)```.*?```screen ?(.*?)\n(.*?)\n```")
	for _, page := range []string{"duhasm.md", "duhasm-tutorial.md"} {
		text := readText(t, "../../docs/"+page)
		examples := example.FindAllStringSubmatch(text, -1)
		if len(examples) == 0 || len(examples) != strings.Count(text, "```duhasm") {
			t.Fatalf("%s: every example needs its screen", page)
		}
		for _, e := range examples {
			path := filepath.Join(t.TempDir(), "example.duhasm")
			err := os.WriteFile(path, []byte(e[1]), 0o666)
			if err != nil {
				t.Fatal(err)
			}
			file, err := console.CompileFile(store.Disk{}, path)
			if err != nil {
				t.Fatalf("%s: %v in\n%s", page, err, e[1])
			}
			s := file.Start(console.Config{})
			s.RunHeadless(3600, []rune(e[2]))
			if s.Screen() != e[3] || s.Err() != nil || len(file.Warnings()) > 0 {
				t.Errorf("%s: got\n%s\n%v %v from\n%s", page, s.Screen(), s.Err(), file.Warnings(), e[1])
			}
		}
	}
}

func TestManualAndHelpFollowTheTable(t *testing.T) {
	table := "| Instruction | Effect |\n|---|---|\n"
	catalog := "# From the instruction table: go test ./internal/console -update\nformat = 1\n\n[console.help]\n"
	for _, help := range console.Help() {
		table += fmt.Sprintf("| `%s` | %s |\n", help.Usage, help.Text)
		catalog += fmt.Sprintf("%s = %q\n", help.Name, help.Text)
	}
	const manualPath, opening, closing = "../../docs/duhasm.md", "-update -->\n", "<!-- End of the table"
	before, rest, _ := strings.Cut(readText(t, manualPath), opening)
	_, after, _ := strings.Cut(rest, closing)
	for path, want := range map[string]string{
		manualPath:                         before + opening + "\n" + table + "\n" + closing + after,
		"../../i18n/engine/duhasm.en.toml": catalog,
	} {
		if *update {
			err := os.WriteFile(path, []byte(want), 0o666)
			if err != nil {
				t.Fatal(err)
			}
		} else if readText(t, path) != want {
			t.Errorf("%s is out of date; run this test with -update", path)
		}
	}
}

func TestStringsFitTheScreen(t *testing.T) {
	for _, language := range i18n.Engine().Languages() {
		catalog := i18n.Engine().In(language.Tag)
		for _, key := range catalog.Keys() {
			room := console.Width
			if strings.HasPrefix(key, "shelf.refused.") {
				room = 2 * (console.Width - 10) // two rows, broken at a space
			}
			isOnAConsole := strings.HasPrefix(key, "console.") || strings.HasPrefix(key, "shelf.")
			if isOnAConsole && grid.TextWidth(catalog.Text(key)) > room {
				t.Errorf("%s is too wide in %s", key, language.Tag)
			}
		}
	}
}
