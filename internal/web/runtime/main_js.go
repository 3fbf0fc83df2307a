// Command runtime is the WebAssembly that plays the pack in a page. "halfcell export" builds it, with
// the tag noeditors if the page is to have none.
package main

import (
	"context"
	"log"

	"github.com/halfcell/halfcell/internal/web/app"
)

func main() {
	err := app.Play(context.Background(), app.Game{})
	if err != nil {
		log.New(log.Writer(), "", 0).Fatal(err) // the page shows what its runtime printed last
	}
}
