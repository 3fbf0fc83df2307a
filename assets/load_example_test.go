package assets_test

import (
	"fmt"
	"testing/fstest"

	"github.com/halfcell/halfcell/assets"
)

// Under package launch the game is given its assets, and does not call Load.
func ExampleLoad() {
	a, err := assets.Load(fstest.MapFS{
		"sprites/moth.txt": {Data: []byte("}i{")},
		"game.rules":       {Data: []byte("halfcell rules 1\naction bag Tab\n")},
		"text/en.toml":     {Data: []byte("format = 1\nhint = '{1} opens the bag.'\n")},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(a.Sprite("moth"))
	fmt.Println(a.Text("hint", a.KeyName(a.Action("bag"))))
	fmt.Println(a.Sprite("mtoh"), a.Err())
	// Output:
	// }i{
	// Tab opens the bag.
	// ? the game's assets have no sprite "mtoh"; did you mean "moth"?
}
