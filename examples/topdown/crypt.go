package main

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// plan has the walls and floor as they are drawn, and where the hero (@), braziers (B) and
// ghosts (G) start.
const plan = `
.======================.          .============================================.
|[][][][][][][][][][][]|          |[][][][][][][][][][][][][][][][][][][][][][]|
| .  .  .  .  .  .  .  |          |  .  .  .  .  .  .  .  .  .  .  .  .  .  .  |
|  .  .  .  .  .  .  . '=========='.  .  ()  .  .  ()  .  .  ()  .  .  .  B  . |
| .  B  .  .  .  .  .  [][][][][][]  .   ||   .  . ||  .  .  ||  .  .  .  .  . |
|  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  G  .  .  .|
| .  .  .  @  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  . |
|  .  .  .  .  .  .  . .==========..  .  ()  .  .  ()  .  .  ()  .  .  .  .  . |
| .  .  .  .  .  .  .  |          |  .   ||   .  . ||  .  .  ||  .  .  .  .  . |
'======.  .  .  .======'          |.  .  .  .  .  .  .  .  .  .  .  .  .  .  . |
       | .  .  .|                 '=============.  .  .  .====================='
       |.  .  . |                               | .  .  .|
.======'  .  .  '=================.   .========='.  .  . '=====================.
|[][][]  .  .  . [][][][][][][][][|   |[][][][][]  .  .  .[][][][][][][][][][]||
| .  .  .  .  .  .  .  .  .  .  . '===' .  .  .  .  .  .  .  .  .  .  .  .  .  |
|  .  .  .  .  .  .====.  .  .  . [][][  .  .  .  ~~  ~~~  ~~  .  .====.  .  . |
| .  .  G  .  .  .|RIP |.  .  .  .  .  .  .  .  ~~~ ~~  ~~~ ~~~  .|RIP |.  .  .|
|  .  .  .  .  .  '===='  .  .  .  .  .  .  .  .  ~~  ~~~  ~~  .  '===='  .  . |
| .  .  .  .  .  .  .  .  .  .  . .===. .  .  .  .  .  .  .  G  .  .  .  .  .  |
|  .  B  .  .  .  .  .  .  .  .  .|   |  .  .  B  .  .  .  .  .  .  .  .  B  . |
| .  .  .  .  .  .  .  .  .  .  . |   | .  .  .  .  .  .  .  .  .  .  .  .  .  |
'================================='   '========================================'`

// readPlan returns the plan as cells in the colour of the walls. Its spaces are transparent.
func readPlan() grid.Grid {
	return grid.FromText(strings.TrimPrefix(plan, "\n"), grid.Hex(0xc8c0b0))
}

// placesOf returns everywhere that the plan has a glyph.
func placesOf(glyph rune) []grid.Vec {
	var places []grid.Vec
	cells := readPlan()
	for y := range cells.Size().Y {
		for x, cell := range cells.Row(y) {
			if cell.Glyph == glyph {
				places = append(places, grid.At(x, y))
			}
		}
	}
	return places
}

// crypt is the part of the game that never changes.
type crypt struct {
	cells grid.Grid
	walls map[grid.Point]bool
}

// newCrypt finds the plan's walls, and colours its floor.
func newCrypt() crypt {
	c := crypt{cells: readPlan(), walls: map[grid.Point]bool{}}
	floor := grid.Hex(0x201c1c)
	for y := range c.cells.Size().Y {
		for x, cell := range c.cells.Row(y) {
			glyph := cell.Glyph
			switch {
			case glyph == 0 || glyph == '@' || glyph == 'B' || glyph == 'G': // bare floor
				c.cells.Set(x, y, grid.Cell{Glyph: ' ', BG: floor})
			case glyph == '~':
				c.cells.Set(x, y, grid.Cell{Glyph: '~', FG: grid.Hex(0x50b0ff), BG: floor})
			case glyph == '.' && !c.isCorner(x, y):
				c.cells.Set(x, y, grid.Cell{Glyph: '.', FG: grid.Hex(0x807068), BG: floor})
			default:
				c.walls[grid.Pt(x, y)] = true
			}
		}
	}
	return c
}

// isCorner reports whether a dot is the corner of a wall. Any other dot is a flagstone.
func (c crypt) isCorner(x, y int) bool {
	return c.cells.At(x-1, y).Glyph == '=' || c.cells.At(x+1, y).Glyph == '='
}

// Solid reports whether a cell is a wall. It makes a crypt a lighting.Walls, which casts shadows.
func (c crypt) Solid(x, y int) bool {
	return c.walls[grid.Pt(x, y)]
}
