package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/play"
	"github.com/spf13/cobra"
)

type playFlags struct {
	gameFlags
	display, record, log string
	safe, mute           bool
}

// newPlayCommand returns the command that plays. The root command is one too.
func newPlayCommand() *cobra.Command {
	var f playFlags
	command := &cobra.Command{
		Use:   "play [PACK]",
		Short: "Play a pack (a folder or a zip), or the built-in game",
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.run,
	}
	f.register(command)
	flags := command.Flags()
	flags.StringVar(&f.display, "display", "", "the `display`: auto, text, kitty or sixel")
	flags.StringVar(&f.record, "record", "", "write the input to this `file`, for --replay")
	flags.StringVar(&f.log, "log", "", "append what the terminal can do, and what happens, to this `file`")
	flags.BoolVar(&f.mute, "mute", false, "play no sound")
	flags.BoolVar(&f.safe, "safe", false, "use no settings or mods, and store nothing")
	return command
}

// useSettings gives the flags that were left out the values that the player has chosen
// before, and returns the player's folder, or "" if nothing is to be stored.
func (f *playFlags) useSettings(pack *content.Pack) home.Dir {
	dir, err := home.Find()
	if f.safe || err != nil {
		return ""
	}
	saved, _ := dir.Settings() // the game tells the player if they cannot be read
	if _, err := palettes.Named(saved.Mode); err == nil {
		f.mode = cmp.Or(f.mode, saved.Mode)
	}
	if slices.Contains(fontNames, saved.Font) {
		f.font = cmp.Or(f.font, saved.Font)
	}
	if slices.Contains(displayNames, saved.Display) {
		f.display = cmp.Or(f.display, saved.Display)
	}
	if _, err := pack.Catalog.Choose(saved.Language, os.Getenv); err == nil && f.replay == "" {
		f.lang = cmp.Or(f.lang, saved.Language)
	}
	return dir
}

func (f *playFlags) run(cmd *cobra.Command, args []string) error {
	pack, err := openPack(args)
	if err != nil {
		return err
	}
	dir := f.useSettings(pack)
	shown, err := f.picture(cmd)
	if err != nil {
		return err
	}
	display, err := choose("display", f.display, displayNames)
	if err != nil {
		return err
	}
	played, err := f.start(pack, os.Getenv)
	if err != nil {
		return err
	}
	played.Home = string(dir)
	played.Tools = []play.Tool{editor.Inspector()}
	if f.record != "" {
		// Found out now, and not after an hour of play.
		if _, err := os.Stat(filepath.Dir(f.record)); err != nil {
			return fmt.Errorf("cannot record to %s: %w", f.record, err)
		}
		played.Record = &input.Replay{}
	}
	game, err := play.New(pack, played)
	if err != nil {
		return err
	}
	shown.Display, shown.MaxView, shown.Catalog = halfcell.Display(display), pack.MaxView, game.Catalog()
	shown.Mute = f.mute
	if f.log != "" {
		log, err := os.OpenFile(f.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		defer log.Close()
		shown.Log = slog.New(slog.NewTextHandler(log, nil))
	}

	err = errors.Join(halfcell.Run(cmd.Context(), game, shown), game.Close())
	if errors.Is(err, halfcell.ErrNoTerminal) {
		return fmt.Errorf("%w\nTo get pictures without one, use render, as in: halfcell render -o picture.png", err)
	}
	if played.Record != nil && played.Record.Ticks() > 0 {
		err = errors.Join(err, home.WriteFile(f.record, played.Record.Format(pack.Game.Bindings().Names())))
	}
	return err
}
