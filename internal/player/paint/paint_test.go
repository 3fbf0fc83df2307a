package paint_test

import (
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/layers"
)

// yard has all that a painter leaves out while it is far away, or keeps from frame to frame: stamps that are
// still, that shine and that repeat, an actor and particles that shine, a mesh, and a wall that comes and goes.
var yard = map[string]string{
	"sprites/post.txt":     "/\\\n##",
	"sprites/torch.sprite": "halfcell sprite 1\nsize 1x1\nlight 0.5 0.5 ffb040 14 shadows\nframe\n|*|\n",
	"sprites/spark.sprite": "halfcell sprite 1\nsize 1x1\nframe\n|'|\nlight 0.5 0.5 40ff40 9\n",
	"sprites/mason.sprite": "halfcell sprite 1\nsize 2x1\nlight 0 0 4040ff 20\n" +
		"emit 0 0 spark every 9t speed -20 0 life 1s\nemit 0 0 post every 7t speed 30 -3 life 1s\nframe\n|m>|\n",
	"actors/mason.actor": "halfcell actor 1\nstate build\n  every 20t: TILE 58 15 1 5 solid\n  every 33t: TILE 58 15 1 5 empty\n",
	"meshes/sail.obj":    "v 0 1 0\nv 1 0 0\nv -1 -1 0\nv 0 0 1\nf 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1\n",
	"levels/hall.level": packtest.HallLevel + `ambient 404040
actor mason 75 20
layer fence depth -2 repeat 47 0
stamp post 3 18 times 4x1
layer props depth -1
stamp post 0 16 times 70x1
stamp torch 55 18
stamp post 90 12 mirror
mesh sail 50 2 20 70c8ff spin 90 40 0
`,
}

// picture is a game that only draws.
type picture func(*halfcell.Scene)

func (picture) Tick(*halfcell.Host, input.State) error { return nil }
func (draw picture) Draw(s *halfcell.Scene)            { draw(s) }

func TestANarrowViewThatScrollsIsAPartOfAWideOneThatIsDrawnAfresh(t *testing.T) {
	w, err := sim.New(packtest.Load(t, yard).Compiled, "", 1)
	testkit.Check(t, err)
	left := 0
	quick := paint.Painter{SkipsStills: true}
	narrow := halfcell.NewHeadless(picture(func(s *halfcell.Scene) {
		quick.World(s, w, layers.CameraAt(grid.At(left, 0)))
	}), grid.Pt(20, 25), halfcell.Options{})
	drawAfresh := picture(func(s *halfcell.Scene) { new(paint.Painter).World(s, w, layers.Camera{}) })

	for left = range 120 {
		w.Tick(input.Buttons{})
		got := narrow.Screen()
		want := halfcell.NewHeadless(drawAfresh, grid.Pt(140, 25), halfcell.Options{}).Screen()
		for y := range got.Size().Y {
			for x, c := range got.Row(y) {
				if c != want.At(left+x, y) {
					t.Fatalf("from column %d, cell %d,%d is %+v, want %+v", left, x, y, c, want.At(left+x, y))
				}
			}
		}
	}
	if len(w.Faults()) > 0 {
		t.Error(w.Faults())
	}
}
