package spritedoc

import (
	"errors"
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/echo"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

// FuzzDoc gives any sprite a command for each byte. The result must survive saving, and
// undoing must give the sprite back.
func FuzzDoc(f *testing.F) {
	f.Add([]byte("halfcell sprite 1\nsize 3x2\nbox b 0 0 1x1\nanim a\nlight 1 1 ffffff 4\nframe\n|a夜|\n|d f|\nsub x 1/2\n|x  |\n|   |\n"+
		"anim b once\nframe 1s move 1 0\nlayer low\n|abc|\n|   |\nlayer high\n| x |\n|   |\npart p 0 0\n"),
		[]byte{0, 17, 2, 3, 20, 5, 22, 7, 8, 25, 10, 11, 28, 13, 30, 15}, "emit 0 0 spark count 2")
	f.Fuzz(func(t *testing.T, text, commands []byte, line string) {
		s, err := sprites.Parse("a.sprite", text)
		if err != nil || s.Size.X*s.Size.Y > 400 || len(commands) > 40 {
			return
		}
		d := New(s)
		for _, c := range commands {
			n := int(c >> 4)
			at, step := grid.Pt(n%4, n/4), n%2*2-1
			_ = [...]func() error{ // any of them may refuse
				func() error { d.Go(Place{n % 2, n / 2 % 2, n / 4}); return nil },
				func() error {
					d.Reach = Reach{Extent: Extent(n % 4), Last: 1}
					err := d.Perform(canvas.Patch{at: {Glyph: 'x', FG: grid.White}}.Edit)
					repeats, _ := d.Repeats(echo.Likeness(n%3), 1<<20)
					return errors.Join(err, d.Repeat(repeats))
				},
				func() error { return d.AddFrame(n%2 == 0) },
				d.DeleteFrame,
				func() error { return d.MoveFrame(step) },
				func() error { return d.AddAnim(fmt.Sprint("a", n), n%2 == 0) },
				d.DeleteAnim,
				func() error { return d.MoveAnim(step) },
				func() error { return errors.Join(d.RenameLayer(line), d.AddLayer(fmt.Sprint("l", n))) },
				d.DeleteSheet,
				func() error { return d.MoveLayer(step) },
				d.MergeLayers,
				func() error { return d.Resize(at.Add(grid.Pt(1, 1)), grid.Pt(step, 0)) },
				func() error { return d.Splice(grid.Pt(at.X%d.Sprite.Size.X, 0), grid.Pt(step, 0)) },
				func() error { items := d.Items(); return d.SetItem(items[n%len(items)], line) },
				func() error { return d.SetItem(Item{Scope: Scope(n % 3), Index: 1 << 20}, line) },
			}[c&15]()
		}
		saved := sprites.Format(d.Sprite, text)
		read, err := sprites.Parse("a.sprite", saved)
		if err != nil || !spritetest.Equal(read, d.Sprite) {
			t.Fatalf("the sprite does not read back (%v) from\n%s", err, saved)
		}
		for d.Undo() {
		}
		if !spritetest.Equal(d.Sprite, s) {
			t.Fatalf("undoing gave\n%s", sprites.Format(d.Sprite, nil))
		}
	})
}
