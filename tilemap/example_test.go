package tilemap_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/random"
	"github.com/halfcell/halfcell/tilemap"
)

var kinds = tilemap.Kinds{
	"wall":  {Shape: tilemap.Solid, Opaque: true, Glyphs: "#"},
	"floor": {Glyphs: "."},
	"mud":   {Glyphs: "~", Cost: 5},
	"step":  {Glyphs: "o"},
}

// drawing is a game that only draws.
type drawing func(*halfcell.Scene)

func (drawing) Tick(*halfcell.Host, input.State) error { return nil }

func (d drawing) Draw(scene *halfcell.Scene) { d(scene) }

func show(m *tilemap.Map) {
	screen := halfcell.NewHeadless(drawing(m.Draw), m.Bounds().Size(), halfcell.Options{}).Screen()
	for line := range strings.Lines(screen.String()) {
		fmt.Println(strings.TrimRight(line, " \n"))
	}
}

func Example() {
	m := tilemap.New(grid.Pt(16, 5), kinds)
	m.Fill(m.Bounds(), "wall")
	m.Fill(m.Bounds().Inset(1), "floor")
	m.Fill(grid.Area(6, 1, 1, 2), "wall")
	m.Look(grid.Pt(2, 1), 20)
	show(m)
	// Output:
	// #######
	// #.....#
	// #.....#
	// #.......
	// #########
}

// An rl.MapGen takes its chances from a random.Generator, and fills an rl.Grid with numbers. The game
// says which tile each number stands for.
func Example_gruidCave() {
	const wall, floor = 0, 1
	names := map[rl.Cell]string{wall: "wall", floor: "floor"}
	dice := random.New(1)
	maker := rl.MapGen{Rand: rand.New(&dice), Grid: rl.NewGrid(30, 8)}
	rule := rl.CellularAutomataRule{WCutoff1: 5, WCutoff2: 25, WallsOutOfRange: true, Reps: 2}
	maker.CellularAutomataCave(wall, floor, 0.4, []rl.CellularAutomataRule{rule})

	m := tilemap.New(grid.Point(maker.Grid.Size()), kinds)
	for p, cell := range maker.Grid.All() {
		m.Set(grid.Point(p), names[cell])
	}
	show(m)
	// Output:
	// #########..###......##########
	// ##....##....#............#####
	// #........................#####
	// #........................##..#
	// ##......................###..#
	// ####........#.#.##......###..#
	// #####......########....####..#
	// #####....##################.##
}

// walker tells package paths how a map can be walked.
type walker struct {
	ground *tilemap.Map
	around paths.Neighbors
}

func (w *walker) Neighbors(p gruid.Point) []gruid.Point {
	return w.around.Cardinal(p, func(q gruid.Point) bool { return !w.ground.Solid(grid.Point(q)) })
}

func (w *walker) Cost(_, to gruid.Point) int {
	return max(w.ground.Kinds[w.ground.At(grid.Point(to))].Cost, 1)
}

func (*walker) Estimation(from, to gruid.Point) int { return paths.DistanceManhattan(from, to) }

// Package paths asks which cells are next to each other and what a step costs, and a map can say.
func Example_gruidPath() {
	m := tilemap.New(grid.Pt(9, 3), kinds)
	m.Fill(m.Bounds(), "floor")
	m.Fill(grid.Area(1, 1, 7, 1), "wall")
	m.Fill(grid.Area(3, 0, 2, 1), "mud")

	finder := paths.NewPathRange(gruid.NewRange(0, 0, 9, 3))
	for _, p := range finder.AstarPath(&walker{ground: m}, gruid.Point{}, gruid.Point{X: 8}) {
		m.Set(grid.Point(p), "step")
	}
	show(m)
	// Output:
	// o..~~...o
	// o#######o
	// ooooooooo
}

func ExampleMap_Slide() {
	m := tilemap.New(grid.Pt(20, 10), kinds)
	m.Fill(grid.Area(0, 9, 20, 1), "wall")
	m.Fill(grid.Area(15, 0, 1, 9), "wall")
	crate := tilemap.Body{Size: grid.At(3, 2)}
	for range 2 * grid.TickRate {
		crate.Vel.X = grid.Int(10)
		crate.Vel.Y += grid.Int(30) / grid.TickRate // gravity
		m.Slide(&crate)
	}
	fmt.Println(crate.At.Cell(), crate.Grounded)
	// Output: (12,7) true
}
