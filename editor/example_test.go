package editor_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
)

// A game gets the editors with one call. Here the player presses F4, which opens the level.
func ExampleAttach() {
	pack := fstest.MapFS{
		"pack.toml":         {Data: []byte("format = 1\nid = \"hall\"\nhero = \"hero\"\nstart = \"hall\"\n")},
		"sprites/hero.txt":  {Data: []byte("@")},
		"actors/hero.actor": {Data: []byte("halfcell actor 1\nstate stand\n")},
		"levels/hall.level": {Data: []byte("halfcell level 1\nsize 40x10\nstart 5.5 8\nfill 0 8 40x2 solid\n")},
	}
	game, err := play.New(pack, play.Options{SkipTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	editor.Attach(game)

	screen := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	err = screen.Send(input.Press(input.KeyF4, 0))
	if err != nil {
		log.Fatal(err)
	}
	menuBar, _, _ := strings.Cut(screen.Screen().String(), "\n")
	fmt.Println(strings.Fields(menuBar))
	// Output: [File Edit Draw Level Layers View hall.level]
}

// An editor is a game like any other. This one edits a sprite in the terminal.
func ExampleOpen() {
	e, err := editor.Open("bat.sprite", editor.Options{})
	if err != nil {
		log.Fatal(err)
	}
	err = halfcell.Run(context.Background(), e, halfcell.Options{})
	err = errors.Join(err, e.Close())
	if err != nil {
		log.Fatal(err)
	}
}
