package console_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
)

// pack makes a pack of programs, from names and sources in turn.
func pack(programs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(programs, 2) {
		files["programs/"+pair[0]+".duhasm"] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

// running starts source as the program "main", beside any others.
func running(t testing.TB, source string, others ...string) *consoletest.Player {
	return consoletest.New(t, console.Config{Pack: pack(append(others, "main", source)...), Program: "main"})
}

func TestScreen(t *testing.T) {
	row := strings.Repeat("x", 72)
	for _, test := range []struct{ name, source, want string }{
		{"items", `PRINT "a" -1 'a' "b"`, "a-197b"},
		{"a full row and a line end make one break", `PRINT "` + row + `\ny"`, row + "\ny"},
		{"a wide character wraps whole", "AT 71 0\n" + `PRINT "灯"`, "\n灯"},
		{"the cursor is clamped", "AT 500 -3\nPRINT 1", strings.Repeat(" ", 71) + "1"},
		{"the last cell does not scroll", "PRINT 1\nAT 71 19\nPRINT 2", "1" + strings.Repeat("\n", 19) + strings.Repeat(" ", 71) + "2"},
		{"scrolling", "PRINT \"gone\\nkept\"\nAT 0 19\nPRINT \"\\n\"\nPUT 5 0 '!'", "kept !"},
		{"unseen characters", "DATA a 27 0x200B -1 0xD800 0x100000041\nPRINT a\nPUT 5 0 10", "??????"},
		{"PUT where it does not fit", "PUT 71 0 '灯'\nPUT -1 0 'a'\nPUT 0 20 'a'\nPUT 0x100000000 0 'a'\nPRINT \"\\n.\"", "\n."},
		{"GET", "PUT 0 1 '灯'\nGET a 0 1\nGET b 1 1\nGET c 2 1\nGET d 72 0\nPRINT a \" \" b \" \" c \" \" d", "28783 0 32 0\n灯"},
		{"half of a wide character", "PUT 0 0 '灯'\nPUT 1 0 'a'", " a"},
		{"CLS", "PRINT \"\\nold\"\nCLS\nPRINT \"new\"", "new"},
		{"WAIT", "WAIT\nTICKS a\nWAIT 5\nTICKS b\nWAIT -9\nTICKS c\nPRINT a b c\nWAIT 0x7FFFFFFFFFFFFFFF\nPRINT 0", "167"},
		{"the budget", "IF i < 1100000\nINC i\nLOOP\nTICKS t\nPRINT t", "6"},
	} {
		got := running(t, test.source).Screen()
		if got != test.want {
			t.Errorf("%s: got\n%s\nwant\n%s", test.name, got, test.want)
		}
	}
}

func TestDrawFramesTheScreen(t *testing.T) {
	p := running(t, "TITLE \"Demo\x1b\"\nCOLOR 30 1\nCOLOR 6\nPRINT \"hi\"\nWAIT 99")
	ui := grid.New(80, 24)
	p.Draw(ui)
	rows := strings.Split(ui.String(), "\n")
	if !strings.HasPrefix(rows[0], "   +-- Demo? --") || rows[1] != "   |hi"+strings.Repeat(" ", 70)+"|" || !strings.Contains(rows[22], "Esc step away") {
		t.Errorf("got\n%s", ui)
	}
	got, want := ui.At(4, 1), (grid.Cell{Glyph: 'h', FG: grid.Hex(0xaa5500), BG: grid.Hex(0x0000aa)})
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

const echoKeys = "IF 1\nKEY k\nIF k\nPRINT k \"/\" $BASE \"/\" $PASTED \" \"\nELSE\nWAIT\nEND\nLOOP"

func TestKeys(t *testing.T) {
	p := running(t, echoKeys)
	p.Send(input.Press('A', input.Shift), input.Press('z', input.Ctrl), input.Press(input.KeyDelete, 0), input.Press(input.KeyF1, 0),
		input.Press('x', input.Alt), input.Event{Key: 'й', Base: 'q'}, input.Event{Kind: input.Paste, Text: "\x13a\n"})
	want := "65/97/0 26/26/0 -9/-9/0 1081/113/0 97/0/1 10/0/1"
	if p.Screen() != want {
		t.Errorf("got %s", p.Screen())
	}

	p = running(t, "WAIT 20\nKEY k\nIF k\nINC n\nKEY k\nLOOP\nPRINT n")
	p.Paste(strings.Repeat("a", 5000))
	p.Sees("4096")

	p = running(t, "IF 1\nHELD a 'A'\nHELD b $LEFT\nAT 0 0\nPRINT a b $RELEASES\nWAIT\nLOOP")
	p.Tick(input.State{Down: []input.Key{'a'}})
	p.Sees("101")
	p.Step()
	p.Sees("000")
}

func TestEscLeavesTheProgramWaitingAndCtrlCBreaksIt(t *testing.T) {
	p := running(t, "IF 1\nINC n\nLOOP")
	p.Press(input.KeyEsc)
	if !p.Away {
		t.Error("Esc did not step away")
	}
	p.Misses("Programs found")
	p.Ctrl("c")
	p.Sees("Programs found")
	p.Ctrl("c") // the boot loader itself starts again
	p.Sees("Programs found")
}

func TestAFirstProgramThatEndsLogsOutAndStartsAgain(t *testing.T) {
	p := running(t, "RND n 1000000\nPRINT n")
	first := p.Screen()
	if p.Away {
		t.Error("left before the output could be read")
	}
	p.Type(" ")
	if !p.Away || p.Screen() == first || p.Screen() == "" {
		t.Errorf("away: %v, screen %q after %q", p.Away, p.Screen(), first)
	}
}

func TestFaultsShowTheirPlaceAndReturnToTheMenu(t *testing.T) {
	for source, want := range map[string]string{
		"\nPRINT x":                     `programs/main.duhasm:2:7: unknown name "x"`,
		"ARR a 5000000":                 "programs/main.duhasm:1:1: out of memory",
		"FUNC f\nCALL f\nEND\nCALL f":   "programs/main.duhasm:2:1: calls are nested past the limit of 10000 deep",
		`WRITE "../x" "a"`:              `programs/main.duhasm:1:1: "../x" is not a file name`,
		`USE "../pack"`:                 `cannot USE "../pack": "../pack.duhasm" is not`,
		`WRITE "x.duhasm" "a"`:          `"x.duhasm" is a source`,
		"ARR a\nREAD a \"main.duhasm\"": `"main.duhasm" is a source`,
		`TRY d "other" "HALT"`:          "only a system program can use TRY",
		`SENSE d "lives"`:               `this console cannot read a counter "lives"`,
		"PRINT $UPP":                    `unknown name "$upp"; did you mean "$UP"?`,
	} {
		p := running(t, source)
		p.Sees(want)
		p.Type(" ")
		p.Sees("Programs found")
		p.Type("1") // and the same from the menu
		p.Sees(want, "Press any key")
		p.Type(" ")
		p.Sees("Programs found")
	}
}

func TestBootMenu(t *testing.T) {
	p := consoletest.New(t, console.Config{Pack: pack("a", "TITLE \"Alpha\"\nPRINT \"from a\"", "b", "oops", "lib/hidden", "")})
	p.Sees("> 1  Alpha", "2  (does not compile)", "3  Code editor")
	p.Misses("hidden")
	p.Press(input.KeyDown)
	p.Sees(`programs/b.duhasm:1:1: unknown instruction "oops"`)
	p.Press(input.KeyUp, input.KeyEnter)
	p.Sees("from a\n Press any key")
	p.Type(" ")
	if p.Away {
		t.Error("left too soon")
	}
	p.Type("Q")
	if !p.Away {
		t.Error("Q did not log out")
	}
}

func TestAPackReplacesSystemPrograms(t *testing.T) {
	p := consoletest.New(t, console.Config{Pack: pack("system/boot", "USE \"system/ui\"\nCALL centre 0 \"own boot\"\nWAIT 99")})
	p.Sees("own boot")

	// A library on the disk would share a system program's rights.
	p = consoletest.New(t, console.Config{Pack: pack("system/boot", `USE "plain"`, "plain", "")})
	p.Sees(`programs/system/boot.duhasm:1:5: cannot USE "plain"`)
	p.Type(" ")
	p.Sees("Programs found")
}

func TestRun(t *testing.T) {
	const caller = `ARR e
		ARR file
		SET kept 7
		RUN d "child" "hello"
		ERROR e line column file
		PRINT "|" kept " " d " " line ":" column " " file " " e
		WAIT 999`
	for child, want := range map[string]string{
		"ARR a\nARGUMENT a\nPRINT a": "hello|7 1 0:0",
		"\n DIV x 0":                 "|7 -1 2:2 child.duhasm programs/child.duhasm:2:2: division by zero",
		"END":                        "|7 0 1:1 child.duhasm programs/child.duhasm:1:1: END has no IF",
		"RUN d \"child\"\nIF d == 0\nARR e\nERROR e\nPRINT e\nEND": "programs RUN each other past the limit of 4 deep|7 1",
	} {
		running(t, caller, "child", child).Sees(want)
	}
	running(t, caller, "chile", "").Sees(`no file "child.duhasm"; did you mean "chile.duhasm"?`)

	p := running(t, caller, "child", "IF 1\nLOOP")
	p.Ctrl("c")
	p.Sees("|7 2 1:1 child.duhasm programs/child.duhasm:1:1: stopped by Ctrl+C")

	running(t, "RUN _d \"main\"\nPRINT \"*\"").Sees("*****") // the first, and four more
}

func TestCountersTextAndSound(t *testing.T) {
	catalog, err := i18n.New(i18n.File{Name: "en.toml", Data: []byte("format = 1\ndoor = \"Door {1} is {2}\"")})
	if err != nil {
		t.Fatal(err)
	}
	var log []string
	p := consoletest.New(t, console.Config{
		Program: "main", Pack: pack("main", `SENSE n "door"
			SIGNAL "door" 5
			SIGNAL "lives" 99 ok
			ARR line
			TEXT line "door" n "shut"
			PRINT line ok
			SOUND "beep"`),
		Sense: func(string) (int64, bool) { return 3, true },
		Signal: func(counter string, v int64) bool {
			log = append(log, fmt.Sprint(counter, v))
			return counter == "door"
		},
		Catalog: func() *i18n.Catalog { return catalog },
		Sound:   func(effect string) { log = append(log, effect) },
	})
	p.Sees("Door 3 is shut0")
	want := []string{"door5", "lives99", "beep"}
	if !slices.Equal(log, want) {
		t.Errorf("got %q", log)
	}
}

// eachDisk runs a test on a disk in memory, and on one in a folder that is yet to be made.
func eachDisk(t *testing.T, test func(*testing.T, *console.Disk)) {
	t.Run("memory", func(t *testing.T) { test(t, console.ThrowawayDisk(store.Disk{})) })
	t.Run("folder", func(t *testing.T) { test(t, console.NewDisk(store.Disk{}, filepath.Join(t.TempDir(), "disk"))) })
}

func runOn(t *testing.T, disk *console.Disk, name, source string) *consoletest.Player {
	return consoletest.New(t, console.Config{Pack: pack(name, source), Program: name, Disk: disk})
}

func TestEachProgramHasItsOwnFiles(t *testing.T) {
	eachDisk(t, func(t *testing.T, disk *console.Disk) {
		runOn(t, disk, "one", `DATA a -5 0x7FFFFFFFFFFFFFFF 0
			WRITE "numbers" a
			WRITE "spare" a
			KEEP "quick" "q"
			READ a "quick"
			PRINT a
			ERASE "spare"`).Sees("q")
		const reader = "ARR a\nFILES a\nPRINT a\nREAD a \"numbers\" ok\nPRINT ok \" \" #a\nIF ok\nPRINT \" \" a[0] \" \" a[1]\nEND"
		for name, want := range map[string]string{"one": "numbers\nquick\n1 3 -5 9223372036854775807", "two": "0 0"} {
			got := runOn(t, disk, name, reader).Screen()
			if got != want {
				t.Errorf("%s: got %q", name, got)
			}
		}
	})
}

func TestAFullDiskRefusesAndLosesNothing(t *testing.T) {
	eachDisk(t, func(t *testing.T, disk *console.Disk) {
		p := runOn(t, disk, "main", `DATA a -9223372036854775807
			IF #a < 262144
				APPEND a a
			LOOP
			WRITE "small" "before"
			WRITE "1" a
			WRITE "2" a
			WRITE "3" a
			WRITE "small" a ok
			ERROR a
			PRINT ok a "\n"
			READ a "small"
			ERASE "1"
			WRITE "4" a ok
			PRINT a ok`)
		p.Sees("0the disk is full: the limit is 16 MiB\nbefore1")
	})
}

func TestWorkThatTheDiskRefusesIsRescuedByItsStore(t *testing.T) {
	files := new(store.Memory)
	err := store.WriteFile(files, "disk/data", nil) // a file stands where the folder is needed
	if err != nil {
		t.Fatal(err)
	}
	p := runOn(t, console.NewDisk(files, "disk"), "main", "DATA a 4 2\nKEEP \"score\" a\nWAIT 999")
	// A store in memory has no lasting place, so the work goes into the error.
	err = p.Close()
	if err == nil || !strings.HasSuffix(err.Error(), "This is the work that was not saved:\n4 2\n") {
		t.Errorf("got %v", err)
	}
}

func TestAFileAndItsLibrariesComeFromTheStore(t *testing.T) {
	files := new(store.Memory)
	for name, text := range map[string]string{"main": "USE \"words\"\nPRINT greeting", "words": `CONST greeting "hi"`} {
		err := store.WriteFile(files, "work/"+name+".duhasm", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := console.CompileFile(files, "work/main.duhasm")
	if err != nil {
		t.Fatal(err)
	}
	s := file.Start(console.Config{})
	s.RunHeadless(1, nil)
	if s.Screen() != "hi" {
		t.Errorf("got %q", s.Screen())
	}
}

func TestNothingOutsideTheDiskIsTouched(t *testing.T) {
	top := t.TempDir()
	dir, outside := filepath.Join(top, "disk"), filepath.Join(top, "outside")
	for _, d := range []string{dir, outside} {
		err := os.Mkdir(d, 0o777)
		if err != nil {
			t.Fatal(err)
		}
	}
	disk := console.NewDisk(store.Disk{}, dir)
	for _, name := range []string{"../x", "../../../x", "/x", `..\\x`, "..", ".", "", "c:x", `a\nb`, strings.Repeat("a", 300)} {
		runOn(t, disk, "main", `WRITE "`+name+`" "a"`).Sees("main.duhasm:1:1: \"")
	}
	if os.Symlink(outside, filepath.Join(dir, "data")) == nil { // Windows may not allow links
		runOn(t, disk, "main", "WRITE \"x\" \"a\" ok\nPRINT ok").Sees("0")
	}
	found, _ := filepath.Glob(filepath.Join(top, "*", "*"))
	if len(found) > 1 {
		t.Errorf("found %q", found)
	}
}

func TestCheck(t *testing.T) {
	errs, warnings := console.Check(pack("a", `USE "lib/bad"`, "lib/bad", "oops", "b", "SET x 1"))
	got := fmt.Sprint(errs, warnings)
	if got != `[programs/lib/bad.duhasm:1:1: unknown instruction "oops"] [programs/b.duhasm:1:5: "x" is never read]` {
		t.Errorf("got %s", got)
	}
	system := fstest.MapFS{}
	paths, _ := filepath.Glob("system/*")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		system["programs/"+filepath.ToSlash(path)] = &fstest.MapFile{Data: data}
	}
	if errs, warnings := console.Check(system); len(system) == 0 || len(errs)+len(warnings) > 0 {
		t.Errorf("the system programs: %v %v", errs, warnings)
	}
}

func FuzzConsole(f *testing.F) {
	for _, help := range console.Help() {
		for _, operands := range []string{"", `a "x"`, `"x" a d`, `d "main" a`, "1 2 3", `a a "x"`, "a d d a", "d 1 2"} {
			f.Add("ARR a 3\nSET d 1\n" + help.Name + " " + operands)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		s := console.New(console.Config{Pack: pack("main", source), Program: "main"})
		for range 2 {
			s.Tick(input.State{})
		}
		s.Draw(grid.New(80, 24))
		screen := s.Screen()
		if strings.ContainsFunc(screen, func(r rune) bool { return r != '\n' && grid.GlyphWidth(r) == 0 }) {
			t.Errorf("a control character on the screen: %q", screen)
		}
	})
}
