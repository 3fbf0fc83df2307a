package licences

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func goHere(args ...string) *exec.Cmd { return exec.Command("go", args...) }

func TestTheEnginesLicenceIsTheRepositorys(t *testing.T) {
	if engineLicence != string(testkit.Must(os.ReadFile("../../../LICENSE"))) {
		t.Error("copy LICENSE to halfcell.txt")
	}
}

func TestALicenceThatTwoModulesShareIsGivenOnce(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), map[string]string{
		"a/LICENSE": "Do as you like.\n", "a/NOTICE.txt": "Made by A.", "a/license.go": "package a",
		"b/Copying.md": "Do as you like.\r\n", "b/README.md": "About b.", "b/licenses/other": "Not this.",
	})
	text := string(testkit.Must(Folders{"x.org/a": filepath.Join(dir, "a"), "x.org/b": filepath.Join(dir, "b")}.Text()))
	for words, want := range map[string]int{
		"The Halfcell authors": 1, "x.org/a\nx.org/b\n": 1, "Do as you like.": 1, "Made by A.": 1,
		"package a": 0, "About b.": 0, "Not this.": 0,
	} {
		if strings.Count(text, words) != want {
			t.Errorf("%q is not there %d times:\n%s", words, want, text)
		}
	}
	_, err := Folders{"x.org/gone": filepath.Join(dir, "gone")}.Text()
	if err == nil || !strings.Contains(err.Error(), "x.org/gone") {
		t.Errorf("a missing module gives %v", err)
	}
}

func TestEveryModuleOfTheCommandsHasALicence(t *testing.T) {
	for _, command := range []string{"cmd/halfcell", "cmd/halfcell-server", "grid"} {
		folders := testkit.Must(OfPackage(goHere, "../../../"+command, ""))
		if folders[fontsModule] == "" {
			t.Errorf("%s lacks the fonts: %v", command, folders)
		}
		for module, folder := range folders {
			if len(testkit.Must(readFolder(module, folder))) == 0 {
				t.Errorf("%s has no licence in %s", module, folder)
			}
		}
	}
}

func TestAProgramsModulesAreFoundInTheCacheOrWhereTheyWereReplaced(t *testing.T) {
	cache := t.TempDir()
	t.Setenv("GOMODCACHE", cache)
	folders := testkit.Must(OfProgram(goHere, &debug.BuildInfo{Deps: []*debug.Module{
		{Path: "x.org/BigName", Version: "v1.0.0"},
		{Path: "x.org/forked", Version: "v1.0.0", Replace: &debug.Module{Path: "y.org/fork", Version: "v2.0.0"}},
		{Path: "x.org/local", Version: "v1.0.0", Replace: &debug.Module{Path: "../local", Version: "(devel)"}},
	}}))
	for module, want := range map[string]string{
		"x.org/BigName": filepath.Join(cache, "x.org/!big!name@v1.0.0"),
		"x.org/forked":  filepath.Join(cache, "y.org/fork@v2.0.0"),
		"x.org/local":   "../local",
	} {
		if folders[module] != want {
			t.Errorf("%s is in %s, not %s", module, folders[module], want)
		}
	}
}
