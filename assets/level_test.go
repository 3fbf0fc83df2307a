package assets_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/kit"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/tilemap"
)

func yardFiles() fstest.MapFS {
	return fstest.MapFS{
		"game.rules": {Data: []byte(`halfcell rules 1
counter open 1
material ice friction 0.1
tile turf solid glyph "="
tile pane solid glyph "|" clear cost 3
`)},
		"sprites/tree.txt": {Data: []byte("/^\\\n | ")},
		"sprites/leaf.txt": {Data: []byte(",")},
		"levels/yard.level": {Data: []byte(`halfcell level 1
size 12x4
start 1.5 3
layer trees
stamp tree 3 1
stamp tree 0 0 if $open
emit 6.5 1.5 leaf every 500ms speed 4 0 life 1s
fill 0 3 12x1 turf
fill 11 0 1x3 pane
fill 9 0 1x1 oneway ice
fill 10 0 1x1 solid
light 5 1 ffffff 9
light 6 1 ffffff 9 if $open
`)},
	}
}

// yard is a game that shows a level and its ground, half a second after it began.
type yard struct {
	level  assets.Level
	ground *tilemap.Map
	lights int
}

func (*yard) Tick(*halfcell.Host, input.State) error { return nil }

func (y *yard) Draw(scene *halfcell.Scene) {
	scene.Begin(layers.Camera{}, 30)
	y.level.Draw(scene)
	y.ground.Draw(scene)
	y.lights = len(scene.Lights())
}

func (y *yard) screen() string {
	return halfcell.NewHeadless(y, grid.Pt(12, 4), halfcell.Options{}).Screen().String()
}

func ExampleLevel() {
	a, err := assets.Load(yardFiles())
	if err != nil {
		panic(err)
	}
	game := &yard{level: a.Level("yard"), ground: a.Level("yard").Map()}
	fmt.Println(game.level.Bounds())
	fmt.Println(game.screen())
	// Output:
	// (0,0)-(12,4)
	//            |
	//    /^\, ,  |
	//     |      |
	// ============
}

func TestALevelsTilesHaveTheNamesThatItsFileGivesThem(t *testing.T) {
	a := testkit.Must(assets.Load(yardFiles()))
	m := a.Level("Yard").Map()
	var got []string
	for x := 8; x < 12; x++ {
		name := m.At(grid.Pt(x, 0))
		kind := a.Tiles()[name]
		got = append(got, fmt.Sprint(name, ": ", kind.Shape, kind.Opaque, kind.Cost))
	}
	want := "empty: 0 false 0, oneway ice: 2 false 0, solid: 1 true 0, pane: 1 false 3"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
	start, found := a.Level("yard").Place("start")
	if !found || start != (grid.Vec{X: grid.One * 3 / 2, Y: grid.Int(3)}) {
		t.Errorf("the start is %v", start)
	}
}

func TestALevelItsMapAndTheLibraryFollowEdits(t *testing.T) {
	files := yardFiles()
	lender := kit.New(testkit.Must(kit.Load(files)))
	a := (*assets.Assets)(lender.Handle())
	game := &yard{level: a.Level("yard"), ground: a.Level("yard").Map()}
	library := a.Library()
	game.screen()

	files["sprites/leaf.txt"].Data = []byte("*")
	files["game.rules"].Data = []byte("halfcell rules 1\ntile new empty\ntile pane solid\ntile turf solid glyph \"%\"\n")
	files["levels/yard.level"].Data = []byte("halfcell level 1\nsize 12x4\nstart 1 1\nlayer one\nstamp leaf 0 2\n")
	lender.SetPack(testkit.Must(kit.Load(files)))
	screen := strings.Join(strings.Fields(game.screen()), " ")
	if screen != "* %%%%%%%%%%%%" || library.Sprite("leaf").String() != "*" || library.Sprite("none") != nil {
		t.Errorf("the screen is %q", screen)
	}
}

func TestALevelThatIsMissingShowsNothingAndIsReported(t *testing.T) {
	a := testkit.Must(assets.Load(yardFiles()))
	for _, level := range []assets.Level{a.Level("yadr"), {}} {
		game := &yard{level: level, ground: level.Map()}
		_, found := level.Place("start")
		if strings.TrimSpace(game.screen()) != "" || found || !level.Bounds().Empty() {
			t.Errorf("it shows:\n%s", game.screen())
		}
	}
	if !strings.Contains(fmt.Sprint(a.Err()), `no level "yadr"; did you mean "yard"?`) {
		t.Errorf("the error is %v", a.Err())
	}
}

func TestALevelWithMoreKindsOfTileThanAMapKeepsEveryShape(t *testing.T) {
	rules, level := "halfcell rules 1\n", "halfcell level 1\nsize 150x2\nstart 1 0\n"
	for i := range 150 {
		rules += fmt.Sprintf("material m%d\n", i)
		level += fmt.Sprintf("fill %d 0 1x1 oneway m%d\nfill %d 1 1x1 solid m%d\n", i, i, i, i)
	}
	files := fstest.MapFS{"game.rules": {Data: []byte(rules)}, "levels/wide.level": {Data: []byte(level)}}
	m := testkit.Must(assets.Load(files)).Level("wide").Map()
	if m.At(grid.Pt(0, 1)) != "solid m0" || m.At(grid.Pt(149, 1)) != "solid" {
		t.Errorf("the row goes from %q to %q", m.At(grid.Pt(0, 1)), m.At(grid.Pt(149, 1)))
	}
}

func TestALevelGivesItsUnguardedLightsAndAllocatesNothing(t *testing.T) {
	a := testkit.Must(assets.Load(yardFiles()))
	game := &yard{ground: a.Level("yard").Map()}
	run := halfcell.NewHeadless(game, grid.Pt(12, 4), halfcell.Options{})
	allocations := testing.AllocsPerRun(5, func() {
		game.level = a.Level("yard")
		run.Screen()
	})
	if allocations > 0 || game.lights != 1 {
		t.Errorf("%v allocations, and %d lights", allocations, game.lights)
	}
}
