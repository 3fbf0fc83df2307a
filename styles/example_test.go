package styles_test

import (
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

// A game's Draw sets Scene.Styles to such a sheet, and draws on layers that have roles.
func ExampleStandard() {
	mode, _ := palettes.Named("2bit")
	sheet := styles.Standard(mode)
	if mode.Family() == palettes.Four { // as "style four hero paper 55ffff" does in a pack
		sheet.Hero.Paper = grid.Hex(0x55ffff)
	}

	hero, enemy := layers.Playfield(1).As(layers.Hero), layers.Playfield(1).As(layers.Danger)
	fmt.Println(sheet.Of(hero.Role).Paper, sheet.Of(enemy.Role).Paper)
	// Output: 55ffff ff55ff
}
