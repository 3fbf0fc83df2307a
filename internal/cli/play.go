package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/palettes"
	"github.com/spf13/cobra"
)

// playFlags are the flags of the commands that take over the terminal.
type playFlags struct {
	gameFlags
	display, record, log string
	safe, mute           bool

	home     home.Dir // set by findHome
	homeless bool     // it is a temporary one
}

// newPlayCommand returns the command that plays. The root command is one too.
func (app App) newPlayCommand() *cobra.Command {
	f := playFlags{gameFlags: gameFlags{app: app}}
	command := &cobra.Command{
		Use:   "play [PACK]",
		Short: "Play a pack (a folder or a zip), or the built-in game",
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.play,
	}
	f.register(command)
	f.registerTerminal(command)
	command.Flags().StringVar(&f.record, "record", "", "write the input to this `file`, for --replay")
	return command
}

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
	saved, _ := f.home.Settings() // the game tells the player if they cannot be read
	if _, err := palettes.Named(saved.Mode); err == nil {
		f.mode = cmp.Or(f.mode, saved.Mode)
	}
	if slices.Contains(fontNames, saved.Font) {
		f.font = cmp.Or(f.font, saved.Font)
	}
	if slices.Contains(displayNames, saved.Display) {
		f.display = cmp.Or(f.display, saved.Display)
	}
	if _, err := catalog.Choose(saved.Language, os.Getenv); err == nil && f.replay == "" {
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
	o.Display, o.Mute = halfcell.Display(display), f.mute
	return o, err
}

// show runs a game in the terminal, and then has keep store its work.
func (f *playFlags) show(cmd *cobra.Command, game halfcell.Game, o halfcell.Options, keep func() error) error {
	if f.log != "" {
		log, err := os.OpenFile(f.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		defer log.Close()
		o.Log = slog.New(slog.NewTextHandler(log, nil))
	}
	// Frames make next to no garbage, so collecting it early costs nothing and keeps the heap small.
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	run := halfcell.Run
	if f.app.runGame != nil {
		run = f.app.runGame
	}
	err := runThenKeep(cmd.Context(), func(ctx context.Context) error { return run(ctx, game, o) }, keep)
	if errors.Is(err, halfcell.ErrNoTerminal) {
		return fmt.Errorf("%w\nTo get pictures without one, use render, as in: %s render -o picture.png", err, f.app.Name)
	}
	return err
}

func (f *playFlags) play(cmd *cobra.Command, args []string) (err error) {
	release := f.findHome()
	defer func() { err = errors.Join(err, release()) }()
	if f.safe {
		f.mods = nil
	}
	work, err := f.open(args, f.home)
	if err != nil {
		return err
	}
	defer work.Close()
	pack := work.Pack()
	f.useSettings(pack.Catalog)
	shown, err := f.terminal(cmd)
	if err != nil {
		return err
	}
	played, err := f.start(pack, os.Getenv)
	if err != nil {
		return err
	}
	played.Home, played.Reload = string(f.home), work.Poll
	if !f.app.NoEditors {
		played.Tools = editor.Tools(work)
	}
	problems, catalog := errors.Join(work.Skipped(), work.Watch()), pack.Catalog.In(played.Language)
	if warn(cmd, problems); work.Skipped() != nil {
		first, _, _ := strings.Cut(work.Skipped().Error(), "\n")
		played.Notice = catalog.Format("play.mod_skipped", "error", first)
	} else if f.homeless {
		played.Notice = catalog.Format("play.temporary_home", "folder", played.Home)
	} else if played.Home == "" && !f.safe {
		played.Notice = catalog.Text("play.no_home")
	} else if !f.app.NoEditors {
		played.Notice = editor.RecoveryNotice(work, catalog)
	}
	if hidden := work.Hidden(); len(hidden) > 0 && played.Notice == "" {
		played.Notice = catalog.Format("play.mod_hides", "file", hidden[0].Path, "command", f.app.Name+" "+work.RevertCommand(hidden[0]))
	}
	if f.record != "" {
		// Found out now, and not after an hour of play.
		if _, err := os.Stat(filepath.Dir(f.record)); err != nil {
			return fmt.Errorf("cannot record to %s: %w", f.record, err)
		}
		played.Record = &input.Replay{}
	}
	game, err := player.New(pack, played)
	if err != nil {
		return err
	}
	shown.MaxView, shown.Catalog = pack.MaxView, game.Catalog()
	return f.show(cmd, game, shown, func() error {
		return errors.Join(game.Close(), f.writeRecording(played.Record, pack.Game.Bindings()))
	})
}

func (f *playFlags) writeRecording(recording *input.Replay, bindings input.Bindings) error {
	if recording == nil || recording.Ticks() == 0 {
		return nil
	}
	text := recording.Format(bindings.Names())
	if err := home.WriteFile(f.record, text); err != nil {
		return home.Rescue(err, filepath.Base(f.record), text)
	}
	return nil
}
