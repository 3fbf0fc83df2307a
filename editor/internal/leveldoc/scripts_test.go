package leveldoc

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/internal/format/level"
)

func TestEditsLeaveALevelsFunctionsWhole(t *testing.T) {
	const script = "USE \"shop\"\nCONST N 3\nFUNC twice n\n  # why\n  RET (n * 2)\nEND\n"
	d := New([]byte("halfcell level 1\nsize 40x10\nstart 1 1\nactor bug 3 3\n" + script))
	d.Add(draft.Parse("light 5 5 ffffff 8"), 0)
	d.Add(draft.Parse("actor moth 6 6"), 0)
	d.SetSetting("ambient", "101010")
	d.Delete(d.Things()[1])

	l, err := level.Parse("", d.Text())
	if err != nil || len(l.Declarations) != 3 || !strings.Contains(string(d.Text()), script) {
		t.Errorf("error %v in\n%s", err, d.Text())
	}
}
