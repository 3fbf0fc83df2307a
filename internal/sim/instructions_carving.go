package sim

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/tiles/carve"
)

// carvingInstructions returns the instructions that make and examine a level's ground in bulk.
func carvingInstructions(scope compiled.Scope) []instruction {
	d, x, y := duhasm.Dest("d"), duhasm.Num("x"), duhasm.Num("y")
	width, height := duhasm.Num("w"), duhasm.Num("h")
	tile, wall, floor := scope.Tile("tile"), scope.Tile("wall"), scope.Tile("floor")
	return []instruction{
		carves("CAVE", "Fill a rectangle with a random cave: by default 45 percent wall, smoothed in 4 passes.",
			runCave, x, y, width, height, wall, floor,
			duhasm.Num("percent").Optional(), duhasm.Num("passes").Optional()),
		carves("CONNECT", "Dig the shortest tunnels that make one region of all, only through `wall` if it is given.",
			runConnect, floor, wall.Optional()),
		carves("CULL", "Fill every region of fewer than `size` cells.", runCull, wall, duhasm.Num("size")),
		carves("REGIONS", "Count the regions of open cells.", runRegions, d),
		carves("REGION", "Read the number of a cell's region: from 1, or 0 in a wall.", runRegion, d, x, y),
		carves("REGION_SIZE", "Count the cells of a region.", runRegionSize, d, duhasm.Num("n")),
		carves("PASTE", "Copy the tiles and actors of another level, with its top-left corner at a cell.",
			runPaste, scope.Room, x, y),
		does("PICK", "Choose a random cell of a tile or a shape; -1 -1 if there is none.",
			runPick, duhasm.Dest("x"), duhasm.Dest("y"), tile),
		reads("COUNT_TILES", "Count the cells of a tile or a shape in a rectangle.",
			runCountTiles, d, x, y, width, height, tile),
	}
}

// carves returns an instruction that can fail.
func carves(name, help string, run func(*World, *duhasm.Call) error, operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Help: help, Operands: operands, Run: run}
}

const (
	// maxCarved is the most cells that a cave can have, or a level whose regions are looked for.
	maxCarved = 1 << 20
	// maxPasses bounds the smoothing of a cave.
	maxPasses = 16

	// These are how many cells each kind of work can cover for the price of one instruction.
	regionCellsPerStep = 8
	tunnelCellsPerStep = 4
	caveCellsPerStep   = 2 // in each pass
)

// afford charges a script for some work on an area. It refuses, before the time is spent, work
// that is more than the script's whole budget.
func afford(w *World, call *duhasm.Call, area grid.Rect, cost int) error {
	budget := cmp.Or(w.scripts.runner.Budget, duhasm.EntryBudget)
	if w.surroundings.generated.running {
		budget = generatorBudget
	}
	if gridkit.CellCount(area) > maxCarved {
		return fmt.Errorf("%dx%d is past the limit of %d cells for carving", area.Dx(), area.Dy(), maxCarved)
	}
	if cost > budget {
		return fmt.Errorf("this costs %d instructions, which is past the limit of %d", cost, budget)
	}
	call.Charge(cost)
	return nil
}

// areaOperands returns the part, inside the level, of the rectangle whose x is the given operand.
func areaOperands(w *World, call *duhasm.Call, first int) grid.Rect {
	at, size := cellAt(call, first), cellAt(call, first+2)
	return grid.Rect{Min: at, Max: at.Add(size)}.Intersect(w.space.Tiles.Bounds())
}

func runCave(w *World, call *duhasm.Call) error {
	area := areaOperands(w, call, 0)
	wall, floor := tileOperand(w, call, 4), tileOperand(w, call, 5)
	percent, passes := call.NumOr(6, 45), call.NumOr(7, 4)
	if percent < 10 || percent > 90 {
		return fmt.Errorf("a cave's percentage of wall must be from 10 to 90, not %d", percent)
	}
	if passes < 0 || passes > maxPasses {
		return fmt.Errorf("a cave's passes must be from 0 to %d, not %d", maxPasses, passes)
	}
	err := afford(w, call, area, gridkit.CellCount(area)*int(passes+1)/caveCellsPerStep)
	if err != nil || area.Empty() {
		return err
	}
	cave := carve.NewCave(area.Size(), int(percent), int(passes), &w.random)
	rewriteTiles(w, call, area, func(cell grid.Point, _ level.Tile) level.Tile {
		if cave.IsFloor(cell.Sub(area.Min)) {
			return floor
		}
		return wall
	})
	return nil
}

// knownRegions is the regions of the tiles that had a stamp.
type knownRegions struct {
	carve.Regions
	stamp uint64
}

// receipt says for which tiles, and on which tick, a script has paid for finding regions.
type receipt struct {
	stamp uint64
	tick  int64
}

// regionsOf returns the level's regions. The price does not depend on whether they are known
// already, since a clone of the world would not know them.
func regionsOf(w *World, call *duhasm.Call) (*carve.Regions, error) {
	now := receipt{stamp: w.TileStamp(), tick: w.tick}
	if w.surroundings.paidFor != now {
		bounds := w.space.Tiles.Bounds()
		err := afford(w, call, bounds, gridkit.CellCount(bounds)/regionCellsPerStep)
		if err != nil {
			return nil, err
		}
		w.surroundings.paidFor = now
	}
	if w.regions.stamp != now.stamp {
		w.regions = knownRegions{Regions: carve.FindRegions(&w.space.Tiles), stamp: now.stamp}
	}
	return &w.regions.Regions, nil
}

func runRegions(w *World, call *duhasm.Call) error {
	regions, err := regionsOf(w, call)
	if err == nil {
		call.Set(0, int64(regions.Count()))
	}
	return err
}

func runRegion(w *World, call *duhasm.Call) error {
	regions, err := regionsOf(w, call)
	if err == nil {
		call.Set(0, int64(regions.At(cellAt(call, 1))))
	}
	return err
}

func runRegionSize(w *World, call *duhasm.Call) error {
	regions, err := regionsOf(w, call)
	if err == nil {
		call.Set(0, int64(regions.Size(call.Num(1))))
	}
	return err
}

func runCull(w *World, call *duhasm.Call) error {
	wall, least := tileOperand(w, call, 0), call.Num(1)
	regions, err := regionsOf(w, call)
	if err != nil {
		return err
	}
	rewriteTiles(w, call, w.space.Tiles.Bounds(), func(cell grid.Point, old level.Tile) level.Tile {
		size := regions.Size(int64(regions.At(cell)))
		if size > 0 && int64(size) < least {
			return wall
		}
		return old
	})
	return nil
}

func runConnect(w *World, call *duhasm.Call) error {
	floor := tileOperand(w, call, 0)
	rock := compiled.TileChoice(call.NumOr(1, int64(level.Solid)))
	if floor.Shape == level.Solid {
		return errors.New("a tunnel's floor cannot be solid; the floor comes first, and then the wall")
	}
	bounds := w.space.Tiles.Bounds()
	err := afford(w, call, bounds, gridkit.CellCount(bounds)/tunnelCellsPerStep)
	if err != nil {
		return err
	}
	regions, err := regionsOf(w, call)
	if err != nil {
		return err
	}
	canDig := func(cell grid.Point) bool { return rock.Matches(w.space.Tiles.At(cell.X, cell.Y)) }
	for _, cell := range regions.Tunnels(canDig) {
		w.surroundings.fill(&w.space.Tiles, grid.Area(cell.X, cell.Y, 1, 1), floor)
	}
	finishCarving(w, call, bounds)
	return nil
}

func runPaste(w *World, call *duhasm.Call) error {
	room := w.pack.Level(int(call.Num(0)))
	if room.Problem != nil {
		return room.Problem
	}
	corner := cellAt(call, 1)
	area := room.Source.Tiles.Bounds().Add(corner).Intersect(w.space.Tiles.Bounds())
	err := afford(w, call, area, len(room.Placements)*spawnCost)
	if err != nil {
		return err
	}
	rewriteTiles(w, call, area, func(cell grid.Point, old level.Tile) level.Tile {
		return cmp.Or(room.Source.Tiles.At(cell.X-corner.X, cell.Y-corner.Y), old)
	})
	caller := w.scripts.self
	defer func() { w.scripts.self = caller }() // the room's guards run as the hero
	for i := range room.Placements {
		placement := &room.Placements[i]
		feet := placement.Source.At.Add(grid.At(corner.X, corner.Y))
		isInside := grid.Pt(feet.X.Floor(), (feet.Y - 1).Floor()).In(w.space.Tiles.Bounds())
		if isInside && w.scripts.holdsForHero(room.Script, placement.Guard) {
			spawnLike(w, placement, feet)
		}
	}
	return nil
}

func runCountTiles(w *World, _ *Actor, call *duhasm.Call) {
	area := areaOperands(w, call, 1)
	call.Charge(gridkit.CellCount(area) / thingsPerStep)
	count := 0
	for range cellsOf(&w.space.Tiles, area, compiled.TileChoice(call.Num(5))) {
		count++
	}
	call.Set(0, int64(count))
}

func runPick(w *World, _ *Actor, call *duhasm.Call) {
	cell := pickCell(w, call, compiled.TileChoice(call.Num(2)))
	call.Set(0, int64(cell.X))
	call.Set(1, int64(cell.Y))
}

// pickCell returns a cell that matches, each with the same chance, or (-1, -1). A few guesses find
// a common tile. For a rare one it looks at every cell.
func pickCell(w *World, call *duhasm.Call, wanted compiled.TileChoice) grid.Point {
	const guesses = 32
	random := rand.New(&w.random)
	tiles := &w.space.Tiles
	for range guesses {
		cell := grid.Pt(random.IntN(w.space.Size.X), random.IntN(w.space.Size.Y))
		if wanted.Matches(tiles.At(cell.X, cell.Y)) {
			return cell
		}
	}
	call.Charge(gridkit.CellCount(tiles.Bounds()) / thingsPerStep)
	picked, seen := grid.Pt(-1, -1), 0
	for cell := range cellsOf(tiles, tiles.Bounds(), wanted) {
		seen++
		if random.IntN(seen) == 0 {
			picked = cell
		}
	}
	return picked
}
