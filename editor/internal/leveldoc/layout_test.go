package leveldoc

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

const smallLevel = "halfcell level 1\nsize 100x9\nstart 1 1\n"

func mustStillParse(t *testing.T, d *Doc, wanted ...string) {
	t.Helper()
	_, err := level.Parse("a.level", d.Text())
	if err != nil {
		t.Fatalf("%v in\n%s", err, d.Text())
	}
	for _, text := range wanted {
		if !strings.Contains(string(d.Text()), text) {
			t.Errorf("no %q in\n%s", text, d.Text())
		}
	}
}

func TestAZoneKeepsTheCommentAfterItsColon(t *testing.T) {
	d := New([]byte(smallLevel + "trigger t 0 0 2x2: # why\n  SHAKE 1\n  SHAKE 2\n"))
	zone := d.Things()[1]
	d.Set(zone, zone.Moved(grid.Pt(1, 0)))
	d.Add(d.Unique(zone.Draft), Ground)
	mustStillParse(t, d, "trigger t 1 0 2x2: # why\n  SHAKE 1\n", "trigger t2 0 0 2x2: # why\n  SHAKE 1\n")
}

func TestASettingsCommentIsNoPartOfItsValue(t *testing.T) {
	d := New([]byte(smallLevel + "ambient ff0000\t# dusk\n"))
	if d.Setting("ambient") != "ff0000" {
		t.Errorf("the value is %q", d.Setting("ambient"))
	}
	d.SetSetting("ambient", "00ff00")
	mustStillParse(t, d, "ambient 00ff00\t# dusk\n")
}

func TestKeysGrowHoweverAnInkIsSpaced(t *testing.T) {
	d := New([]byte(smallLevel + "ink \t i ff0000\nart 0 0 1x1\n|x| |i|\n"))
	manyColours := canvas.Patch{}
	for x := range 100 {
		manyColours[grid.Pt(x, 3)] = grid.Cell{Glyph: '#', FG: grid.Hex(uint32(x))}
	}
	err := d.Sheet(0).Apply(manyColours)
	if err != nil {
		t.Fatal(err)
	}
	mustStillParse(t, d, "ink \t i. ff0000\n")
}
