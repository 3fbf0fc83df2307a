package main

import (
	"embed"

	"github.com/halfcell/halfcell/launch"
)

//go:embed all:game
var game embed.FS

func main() {
	launch.Main(game, launch.Options{Extensions: extensions})
}
