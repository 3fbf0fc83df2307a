package nightshift_test

import (
	"fmt"
	"log"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/play"
)

func ExampleFS() {
	game, err := play.New(nightshift.FS(), play.Options{SkipTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.World().LevelName())
	// Output: docks
}
