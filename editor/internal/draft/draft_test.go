package draft

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestMovingKeepsEverythingElse(t *testing.T) {
	for line, want := range map[string]string{
		"  stamp pump 3 4 swap red times 2x1 if $power # hums":       "  stamp pump 13 3 swap red times 2x1 if $power # hums",
		"actor lift 2.5 9 name up set a 1 set b 2 path 2.5 3 8 3":    "actor lift 12.5 8 name up set a 1 set b 2 path 12.5 2 18 2",
		`door d 1 2 4x4 to farm at gate use if $key: NOTE "a: #b"`:   `door d 11 1 4x4 to farm at gate use if $key: NOTE "a: #b"`,
		"console desk 0 0 8x4 sense a sense b signal c":              "console desk 10 -1 8x4 sense a sense b signal c",
		"light 1.25 2 ffb060 20 power 2 cone 90 60 flicker 0.2 what": "light 11.25 1 ffb060 20 power 2 cone 90 60 flicker 0.2 what",
		"music docks": "music docks",
	} {
		s := Parse(line)
		if s.String() != line || s.Moved(grid.Pt(10, -1)).String() != want {
			t.Errorf("%q comes back as %q, and moved as %q", line, s, s.Moved(grid.Pt(10, -1)))
		}
	}
}
