package console_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
)

// compileAmong compiles main.duhasm in a folder that has these names and sources.
func compileAmong(t *testing.T, sources map[string]string) (*console.File, error) {
	files := new(store.Memory)
	for name, text := range sources {
		testkit.Check(t, store.WriteFile(files, "here/"+name+".duhasm", []byte(text)))
	}
	return console.CompileFile(files, "here/main.duhasm")
}

func outputOf(file *console.File) string {
	session := file.Start(console.Config{})
	session.RunHeadless(10, nil)
	if session.Err() != nil {
		return session.Err().Error()
	}
	return session.Screen()
}

func TestABundleRunsAloneAsItsFilesDid(t *testing.T) {
	apart := testkit.Must(compileAmong(t, map[string]string{
		"main":      "\ufeffUSE \"lib/twice\"\r\nUSE \"system/ui\"\r\nVAR n 3\r\nPRINT (twice(n)) \" \" ENTER",
		"lib/twice": "USE \"sum.duhasm\"\nVAR n 100\nFUNC twice a\n  RET (sum(a, a) + n)\nEND",
		"sum":       "FUNC sum a b\r  RET (a + b)\rEND\r",
		"unused":    "PRINT 0",
	}))
	bundle := string(apart.Bundle())
	alone := testkit.Must(compileAmong(t, map[string]string{"main": bundle, "sum": "this one is not used"}))
	if outputOf(apart) != "106 10" || outputOf(alone) != "106 10" {
		t.Errorf("apart it gives %q, and bundled %q", outputOf(apart), outputOf(alone))
	}
	if strings.Count(bundle, "LIBRARY") != 2 || string(alone.Bundle()) != bundle {
		t.Errorf("the bundle is\n%s\nand bundled again\n%s", bundle, alone.Bundle())
	}
}

func TestLibraryLines(t *testing.T) {
	const lib = "FUNC f\n  RET (1 / zero)\nEND\nVAR zero\n"
	for source, want := range map[string]string{
		"USE \"a\"\nPRINT (f())\n library, \"a\" ; mine\r\n" + lib: "here/main.duhasm<a>:5:10: division by zero",
		"USE \"a\"\rLIBRARY \"a\"\rPRINT 7":                        "7",
		"SET library 4\nPRINT library\n; LIBRARY \"a\"\nPRINT 2":   "42",
		"USE \"a\"\nLIBRARY \"a\"\nPRONT":                          "main.duhasm<a>:3:1: unknown",
		"LIBRARY \"a\"\nLIBRARY \"a.duhasm\"":                      `main.duhasm:2:1: there is a LIBRARY "a" already`,
		"USE \"a\"\nLIBRARY \"a\"\nUSE \"a\"":                      "cannot USE",
		"ARR a\nLIBRARY a":                                         "LIBRARY needs a name in quotes",
		testkit.Numbered(65, "LIBRARY \"l%d\"\n"):                  "65:1: the program carries more libraries",
		strings.Repeat("\n", 30_000) + "LIBRARY \"a\"":             "within the limit of 30000 lines",
	} {
		file, err := compileAmong(t, map[string]string{"main": source})
		got := fmt.Sprint(err)
		if err == nil {
			got = outputOf(file)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%.80q gives %q, want %q", source, got, want)
		}
	}
}

func TestTheEditorGoesToAnErrorInACarriedLibrary(t *testing.T) {
	p := running(t, `RUN _ "system/editor" "game.duhasm"`, "game", "USE \"a\"\nLIBRARY \"a\"\n\n  PRONT")
	p.Sees(" game.duhasm ", "4:3", "4!  PRONT")
}
