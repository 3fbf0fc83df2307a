package console_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
)

// editing returns a player in the editor with a new file, and the disk's folder.
func editing(t *testing.T, programs ...string) (*consoletest.Player, string) {
	dir := t.TempDir()
	p := consoletest.New(t, console.Config{Disk: console.NewDisk(store.Disk{}, dir), Pack: pack(programs...)})
	p.Type("n")
	return p, dir
}

func wantFile(t *testing.T, dir, name, want string) {
	t.Helper()
	got, err := os.ReadFile(filepath.Join(dir, name))
	if string(got) != want {
		t.Fatalf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestEditorSavesAProgramForEveryConsole(t *testing.T) {
	p, dir := editing(t)
	p.Type("TITLE \"Счёт\"\nIF i < 3\nINC i\nPRINT i\nLOOP\n")
	p.Ctrl("r")
	p.Sees("123\n Press any key")
	p.Type(" ")
	p.Ctrl("s")
	p.Type("count\n")
	p.Sees("Saved count.duhasm")
	const typed = "TITLE \"Счёт\"\nIF i < 3\n  INC i\n  PRINT i\nLOOP\n"
	wantFile(t, dir, "count.duhasm", typed)

	p.Type("HALT")
	p.Sees("Ends the program.")
	p.Ctrl("s")
	wantFile(t, dir, "count.duhasm", typed+"HALT")
	wantFile(t, dir, "count.duhasm.bak", typed)

	other := consoletest.New(t, console.Config{Disk: console.NewDisk(store.Disk{}, dir)})
	other.Sees("1  Счёт")
	other.Type("1")
	other.Sees("123")
	other.Type(" ")
	other.Press(input.KeyDelete)
	other.Type("y")
	other.Misses("Счёт")
	wantFile(t, dir, "count.duhasm.bak", typed+"HALT")
}

func TestEditorAsksBeforeReplacingAndRefusesPaths(t *testing.T) {
	p, dir := editing(t, "game", "HALT")
	p.Type("CLS")
	p.Ctrl("s")
	p.Type("../x\n")
	p.Sees(`"../x.duhasm" is not a file name`, "(unsaved)")
	p.Ctrl("s")
	p.Type("game\n")
	p.Sees("Replace game.duhasm?")
	p.Type("n")
	wantFile(t, dir, "game.duhasm", "")
	p.Ctrl("s")
	p.Type("game\ny")
	wantFile(t, dir, "game.duhasm", "CLS")
}

func TestUnsavedTextSurvives(t *testing.T) {
	const text = "IF 1 ; precious\n  DIV x zero\nLOOP\nSET zero 0"
	for name, leave := range map[string]func(*consoletest.Player){
		"stepping away": func(p *consoletest.Player) { p.Press(input.KeyEsc) },
		"leaving":       func(p *consoletest.Player) { p.Ctrl("q") },
		"a break":       func(p *consoletest.Player) { p.Ctrl("c") },
		"a crash":       func(p *consoletest.Player) { p.Ctrl("r"); p.Sees("division by zero") },
		"two seconds":   func(p *consoletest.Player) { p.Wait(120) },
		"no end": func(p *consoletest.Player) {
			p.Ctrl("g")
			p.Type("2\n")
			p.Ctrl("kr")
			p.Misses("precious")
		},
		"quitting at once": func(p *consoletest.Player) {
			p.Ctrl("z")
			p.Step(consoletest.Keys(text)...)
			err := p.Close()
			if err != nil {
				t.Error(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, dir := editing(t)
			p.Paste(text)
			leave(p)
			consoletest.New(t, console.Config{Disk: console.NewDisk(store.Disk{}, dir), Program: "system/editor"}).
				Sees("untitled1.duhasm (unsaved)", "precious", "SET zero 0")
		})
	}
}

func TestEditorKeepsADraftOfEachFile(t *testing.T) {
	p, _ := editing(t, "game", "HALT")
	p.Type("; new")
	p.Ctrl("o")
	p.Type("g\n; changed\n")
	p.Ctrl("o")
	p.Sees("game.duhasm (unsaved)", "untitled1.duhasm (unsaved)")
	p.Type("u\n")
	p.Sees("; new")
	p.Ctrl("o")
	p.Type("g\n")
	p.Sees("; changed")
	p.Ctrl("w")
	p.Misses("unsaved")
}

func TestEditorGoesToErrors(t *testing.T) {
	p, _ := editing(t, "lib", "FUNC f\n  DIV x 0\nEND")
	p.Paste(strings.Repeat("\n", 40) + "PRINT 1 typo\n" + strings.Repeat("\n", 40))
	p.Ctrl("r")
	p.Sees("41:9", "  41!PRINT 1 typo", `untitled1.duhasm:41:9: unknown name "typo"`)
	p.Ctrl("n")
	p.Paste("USE \"lib\"\nCALL f")
	p.Ctrl("r")
	p.Type(" ")
	p.Ctrl("e")
	p.Sees(" lib.duhasm", "2!  DIV x 0")
}

func TestEditorKnowsExpressionsAndCountedLoops(t *testing.T) {
	p, dir := editing(t)
	p.Type("for i 1 2\nEACH ch \"(\"\nPRINT (ch + ')' * ")
	p.Sees("( )", "Tightest first")
	p.Type("atan(i, (2)")
	p.Sees("ATAN d y x", "the direction of x, y")
	p.Type(")) ")
	p.Sees("PRINT item...")
	p.Type("\nLOOP\nLOOP\n")
	p.Ctrl("s")
	p.Type("f\n")
	wantFile(t, dir, "f.duhasm", "for i 1 2\n  EACH ch \"(\"\n    PRINT (ch + ')' * atan(i, (2))) \n  LOOP\nLOOP\n")
	p.Ctrl("r")
	p.Sees("11471885")
}

func TestEditorCommands(t *testing.T) {
	p, dir := editing(t)
	p.Paste("; one\n; two\n\t; three 灯 " + strings.Repeat("-", 80) + " far\n")
	p.Ctrl("f")
	p.Type("far\n")
	p.Sees("3:94", "- far")
	p.Press(input.KeyPageUp, input.KeyHome)
	p.Ctrl("kk")
	p.Press(input.KeyDown)
	p.Type("\t") // the menu reaches the commands too
	p.Type("p\n")
	p.Ctrl("t")
	p.Type("h\n")
	p.Ctrl("s")
	p.Type("f\n")
	wantFile(t, dir, "f.duhasm", "  ; three 灯 "+strings.Repeat("-", 80)+" far\n; one\n; two\nHALT ")
}

func TestEditorUndoesAndRedoesAnything(t *testing.T) {
	var original strings.Builder
	for i := range 30 {
		fmt.Fprintf(&original, "; line %d 灯\n", i)
	}
	p, dir := editing(t, "f", original.String())
	p.Ctrl("o")
	p.Type("f\n")
	events := consoletest.Keys("IF \nEND\n\b\b\"")
	for key := input.KeyDelete; key < 0; key++ {
		events = append(events, input.Press(key, 0))
	}
	for _, letter := range "kdvzy" {
		events = append(events, input.Press(input.Key(letter), input.Ctrl))
	}
	random := rand.New(rand.NewPCG(1, 0))
	const edits = 600
	for range edits {
		p.Step(events[random.IntN(len(events))])
	}
	p.Type("!")
	p.Ctrl("s")
	edited, err := os.ReadFile(filepath.Join(dir, "f.duhasm"))
	if err != nil {
		t.Fatal(err, p.Screen())
	}
	for _, test := range []struct {
		key  input.Key
		want string
	}{{'z', original.String()}, {'y', string(edited)}} {
		for range edits {
			p.Step(input.Press(test.key, input.Ctrl))
		}
		p.Ctrl("s")
		wantFile(t, dir, "f.duhasm", test.want)
	}
}
