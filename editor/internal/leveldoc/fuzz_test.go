package leveldoc

import (
	"bytes"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// FuzzDoc opens any text, as a recovery copy can be. A sound level must stay sound when each
// thing is set to what it is and each sheet is painted, and undoing must give back every byte.
func FuzzDoc(f *testing.F) {
	f.Add([]byte(`halfcell level 1
size 60x20 # wide
title a.b
start 1.5 10
ink k 102030 on 000040
layer a depth -1 parallax 0.5
art 3 3 3x2 ink k
|a夜|
# between
|d f| |k k|
stamp lamp 4 4 times 2x1 if $lit
emit 1 1 spark every 1s
mesh cube 9 1 8 ffffff
fill 0 10 60x5 solid ice
tile . oneway
tiles 5 8 3x2
|.H.|
| # |
water 20 8 4x2 current 1 0
light 4 4 ffcc80 9 shadows
actor bat 9 5 name b set hp 3 path 1 2 3 4
trigger t 1 1 2x2 once if $a: INC $b
  INC $c ; more
door d 50 6 4x4 to other at back use
`), uint8(4), uint8(4))
	f.Fuzz(func(t *testing.T, text []byte, x, y uint8) {
		d := New(text)
		if d.Size().X*d.Size().Y > 100_000 {
			return
		}
		_, faulty := level.Parse("a.level", text)
		for i := range len(d.Things()) {
			if i < len(d.Things()) {
				d.Set(d.Things()[i], d.Things()[i].Draft)
			}
		}
		for sheet := Ground; sheet < d.LayerCount(); sheet++ {
			canvas.Copy(d.Sheet(sheet), grid.Area(0, 0, 30, 12))
			at := grid.Pt(int(x), int(y))
			if sheet != Ground && at.In(d.Sheet(sheet).Bounds()) {
				_ = d.Sheet(sheet).Apply(canvas.Patch{at: {Glyph: 'x', FG: grid.White}}) // it may refuse
			}
		}
		d.SetSetting("ambient", "405060")
		_, err := level.Parse("a.level", d.Text())
		if faulty == nil && err != nil {
			t.Fatalf("the edits broke the level: %v\n%s", err, d.Text())
		}
		for d.Undo() {
		}
		if !bytes.Equal(d.Text(), text) {
			t.Fatalf("undoing gave\n%s", d.Text())
		}
	})
}
