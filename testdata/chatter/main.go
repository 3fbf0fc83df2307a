// Chatter is a game that logs in every way, for the tests of Run.
package main

import (
	"context"
	"flag"
	"log"
	"log/slog"
	"os"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

type chatter struct{ said string }

func (c *chatter) Tick(h *halfcell.Host, in input.State) error {
	for _, e := range in.Events {
		switch e.Base {
		case 'l':
			log.Print("by log")
			slog.Info("by slog", "n", 1)
			h.Log().Info("by host")
			c.said = "said it"
		case 's':
			hatch.OfHost(h).ShowsLog = true
		case 'f':
			log.Fatal("last words")
		case 'x':
			os.Exit(3)
		case 'p':
			go func() { panic("elsewhere") }()
		case 'q':
			return halfcell.Quit
		}
	}
	return nil
}

func (c *chatter) Draw(s *halfcell.Scene) { s.UI.Print(0, 0, "chatter "+c.said, grid.White, grid.None) }

func main() {
	var options halfcell.Options
	flag.Parse()
	switch flag.Arg(0) {
	case "own-default":
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	case "log-to-default":
		options.Log = slog.Default()
	case "log-to-file":
		file, err := os.Create("log")
		if err != nil {
			log.Fatal(err)
		}
		options.Log = slog.New(slog.NewTextHandler(file, nil))
	}
	err := halfcell.Run(context.Background(), &chatter{}, options)
	log.Print("afterwards ", err)
}
