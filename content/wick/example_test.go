package wick_test

import (
	"fmt"
	"log"

	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/play"
)

func ExampleFS() {
	game, err := play.New(wick.FS(), play.Options{SkipTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.World().LevelName())
	// Output: well
}
