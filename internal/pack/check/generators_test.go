package check

import (
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestGeneratorsAreTried(t *testing.T) {
	const (
		header = "halfcell level 1\nsize 9x9\nfill 0 0 9x9 solid\ngenerate: "
		blame  = ".level:4:1: in a new game with the seed 0: the generator has left no open place for the hero"
	)
	files := packtest.Hall()
	files[hall] = header + "TILE 0 0 1 1 solid\n"
	files["levels/good.level"] = header + "TILE 0 0 1 1 empty\n"
	files["levels/later.level"] = files[hall]
	problems := Pack(os.DirFS(packtest.Save(t, t.TempDir(), files)), "", sim.Extensions{}).Problems
	if len(problems) != 2 {
		t.Fatalf("got the problems %v", problems)
	}
	for i, severity := range []syntax.Severity{syntax.Error, syntax.Warning} {
		if !strings.HasSuffix(problems[i].Error(), blame) || syntax.DiagnosticOf(problems[i]).Severity != severity {
			t.Errorf("problem %d is %q", i, problems[i])
		}
	}
}
