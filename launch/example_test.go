package launch_test

import (
	"context"
	"fmt"
	"io"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/launch"
)

// A game's main function is one line. Its pack is usually a variable under a go:embed line.
func ExampleMain() {
	launch.Main(nightshift.FS(), launch.Options{})
}

func ExampleRun() {
	code := launch.Run(context.Background(), nightshift.FS(), launch.Options{}, []string{"mygame", "check"}, io.Discard, io.Discard)
	fmt.Println("exit code", code)
	// Output: exit code 0
}
