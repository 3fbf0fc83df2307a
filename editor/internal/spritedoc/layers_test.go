package spritedoc

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/echo"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

// ragged returns a sprite whose frames have layers of any names, in any order, and some twice.
func ragged(r *rand.Rand) *sprites.Sprite {
	s := spritetest.Sprite(r)
	eachFrame(s, func(f *sprites.Frame) {
		for i := range f.Layers {
			f.Layers[i].Name = []string{BaseLayer, "a", "b", "c"}[r.IntN(4)]
		}
	})
	return s
}

// pictures returns each frame as the editor stacks it up, and checks that against the frame's own art.
func pictures(t *testing.T, d *Doc) (all []string) {
	t.Helper()
	for _, place := range d.allFrames() {
		stacked := d.blank()
		for _, place.Sheet = range d.stackAt(place) {
			stacked.Draw(0, 0, d.artAt(place))
		}
		if own := d.frameAt(place).Art; stacked.String() != own.String() {
			t.Fatalf("the layers of %v show\n%s\nand the frame is\n%s", place, stacked, own)
		}
		all = append(all, stacked.String())
	}
	return all
}

func TestAnyLayersShowWholeAndTakeEditsInEveryFrame(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		s := ragged(r)
		d := New(s)
		before := pictures(t, d)
		d.Go(Place{r.IntN(3), r.IntN(3), r.IntN(d.LayerCount())})
		label := d.Label(d.Sheet)

		d.Reach.Extent = WholeSprite
		mark := grid.Cell{Glyph: '§', FG: grid.White}
		err := d.Perform(canvas.Patch{{}: mark}.Edit)
		pictures(t, d)
		for _, place := range d.allFrames() {
			place.Sheet = slices.Index(d.Layers(), label)
			if err != nil || d.artAt(place).At(0, 0) != mark || d.Label(d.Sheet) != label {
				t.Fatalf("seed %d: %v has not been drawn on (%v)", seed, place, err)
			}
		}
		d.Undo()

		if d.RenameLayer("renamed") != nil || d.AddLayer("added") != nil || !slices.Equal(pictures(t, d), before) {
			t.Fatalf("seed %d: renaming and adding layers changed the pictures", seed)
		}
		for d.Undo() {
		}
		if !spritetest.Equal(d.Sprite, s) {
			t.Fatalf("seed %d: undoing gave\n%s", seed, sprites.Format(d.Sprite, nil))
		}
	}
}

func TestALayerOutlivesTheOnlyFrameThatHadIt(t *testing.T) {
	s, _ := sprites.Parse("a.sprite", []byte("halfcell sprite 1\nsize 1x1\nframe\nlayer a\n|a|\nlayer b\n|b|\nframe\n|c|\n"))
	d := New(s)
	err := d.DeleteFrame()
	if err != nil || !slices.Equal(d.Layers(), []string{"a", "b"}) || d.Art(0).String() != "c" {
		t.Errorf("the layers are %q (%v)", d.Layers(), err)
	}
}

func TestASearchGivesUpAtItsBudget(t *testing.T) {
	d := New(sprites.FromText("ab ab ab ab"))
	_ = d.Apply(canvas.Patch{{}: {Glyph: 'x', FG: grid.White}})
	repeats, err := d.Repeats(echo.Gentle, 1000)
	if err != nil || len(repeats) != 1 || repeats[0].After.String() != "xb xb xb xb" {
		t.Errorf("got %v, %v", repeats, err)
	}
	_, err = d.Repeats(echo.Gentle, 20)
	if err != canvas.ErrTooMany {
		t.Errorf("a small budget gave %v", err)
	}
}
