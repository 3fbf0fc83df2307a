// Halfcell-server hosts games over SSH. Run "halfcell-server --help" for its flags and commands.
package main

import (
	"context"
	"os"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/internal/server/command"
)

var program = command.Program{
	Name:  "halfcell-server",
	Games: []command.Builtin{{Name: "nightshift", Files: nightshift.FS()}, {Name: "wick", Files: wick.FS()}},
}

func main() { os.Exit(program.Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) }
