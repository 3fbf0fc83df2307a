package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/palettes"
	"github.com/spf13/cobra"
)

// playFlags are the flags of the commands that take over the terminal.
type playFlags struct {
	gameFlags
	display, record, log string
	safe, mute           bool

	home     string // the player's folder, or ""; set by findHome
	homeless bool   // the user has no folder, so home is a temporary one
}

// registerTerminal adds the flags that only a game in the terminal has.
func (f *playFlags) registerTerminal(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.display, "display", "", "the `display`: auto, text, kitty or sixel")
	flags.StringVar(&f.log, "log", "", "append what the terminal can do, and what happens, to this `file`")
	flags.BoolVar(&f.mute, "mute", false, "play no sound")
	flags.BoolVar(&f.safe, "safe", false, "use no settings or mods, and store nothing")
}

// useSettings gives the flags that were left out the values that the player has chosen before.
func (f *playFlags) useSettings(catalog *i18n.Catalog) {
	if f.home == "" {
		return
	}
	saved, _ := store.DiskHome(f.home).Settings() // the game tells the player if they cannot be read
	_, err := palettes.Named(saved.Mode)
	if err == nil {
		f.mode = cmp.Or(f.mode, saved.Mode)
	}
	if slices.Contains(fontNames, saved.Font) {
		f.font = cmp.Or(f.font, saved.Font)
	}
	if slices.Contains(displayNames, saved.Display) {
		f.display = cmp.Or(f.display, saved.Display)
	}
	_, err = catalog.Choose(saved.Language, os.Getenv)
	if err == nil && f.replay == "" {
		f.lang = cmp.Or(f.lang, saved.Language)
	}
}

// terminal returns the options that the flags give for a game in the terminal.
func (f *playFlags) terminal(cmd *cobra.Command) (halfcell.Options, error) {
	o, err := f.picture(cmd)
	if err != nil {
		return o, err
	}
	display, err := choose("display", f.display, displayNames)
	o.Display = halfcell.Display(display)
	o.Mute = f.mute
	return o, err
}

// show runs a game in the terminal, and then has keep store its work.
func (f *playFlags) show(cmd *cobra.Command, game halfcell.Game, o halfcell.Options, keep func() error) error {
	if f.log != "" {
		file, err := os.OpenFile(f.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		defer file.Close()
		o.Log = slog.New(slog.NewTextHandler(file, &slog.HandlerOptions{Level: slog.LevelDebug}))
		played, isPack := game.(*player.Player)
		if isPack {
			played.SetLog(func(line string) { o.Log.Info(line) })
		}
	}
	// Frames make next to no garbage, so collecting it early costs nothing and keeps the heap small.
	const gcPercent = 10
	before := debug.SetGCPercent(gcPercent)
	defer debug.SetGCPercent(before)
	run := halfcell.Run
	if f.app.runGame != nil {
		run = f.app.runGame
	}
	hasReturned := false
	defer func() {
		if !hasReturned && f.app.isGoGame() { // its own code has panicked, and its save and recording are sound
			warn(cmd, keep())
		}
	}()
	err := runThenKeep(cmd.Context(), func(ctx context.Context) error { return run(ctx, game, o) }, keep)
	hasReturned = true
	if errors.Is(err, halfcell.ErrNoTerminal) {
		example := f.app.Name + " render -o picture.png"
		return fmt.Errorf("%w\nTo get pictures without one, use render, as in: %s", err, example)
	}
	return err
}
