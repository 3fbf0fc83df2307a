package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/spf13/cobra"
)

// exportFlags are the flags of the command that docs/export.md describes.
type exportFlags struct {
	app            App
	output, system string
	web, noEditors bool
}

const exportExamples = `  %[1]s -o game.html                     a page that plays offline, in any browser
  %[1]s -o game.zip --web                the same as index.html, for itch.io
  %[1]s -o game                          an executable for this system
  %[1]s -o game.exe --for windows/amd64  one for another system`

func (app App) newExportCommand() *cobra.Command {
	f := exportFlags{app: app}
	command := &cobra.Command{
		Use:     "export [PACK] -o FILE",
		Short:   "Write a game as one web page, or as one executable",
		Example: fmt.Sprintf(exportExamples, app.Name+" export mygame"),
		Args:    checkExportArgs,
		RunE:    f.run,

		ValidArgsFunction: app.completeGames,
	}
	if app.Shipped {
		command.Use = "export -o FILE"
		command.Example = fmt.Sprintf(exportExamples, app.Name+" export")
		command.Args = cobra.NoArgs
	}
	flags := command.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the `file` to write: a page (.html), or else an executable")
	flags.BoolVar(&f.web, "web", false, "write the page as index.html in a zip")
	flags.StringVar(&f.system, "for", "", "the `system` that the executable is for, such as windows/amd64")
	flags.BoolVar(&f.noEditors, "no-editors", false, "leave out the editors and the inspector")
	systems := cobra.FixedCompletions(systemNames(), cobra.ShellCompDirectiveNoFileComp)
	_ = command.RegisterFlagCompletionFunc("for", systems) // it fails only if there is no such flag
	return command
}

// exported is a game that is ready to be put with a runtime.
type exported struct {
	loaded *pack.Pack
	files  pack.Files // with its notices
	zip    []byte     // of the files, or nil if the runtime has them built in
}

func (f *exportFlags) run(cmd *cobra.Command, args []string) error {
	f.noEditors = f.noEditors || f.app.NoEditors
	target, err := f.target()
	if err != nil {
		return err
	}
	game, err := f.prepare(cmd, args)
	if err != nil {
		return err
	}
	err = checkExportPlace(f.output, f.app.findPack(args...).path, game.files)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	runtime, err := f.runtime(ctx, target, cmd.ErrOrStderr())
	if ctx.Err() != nil {
		return errors.New("stopped, so nothing was exported")
	}
	if err != nil {
		return err
	}
	if len(runtime.Licences) == 0 {
		say(cmd.ErrOrStderr(), "The game will lack its libraries' licences, which need Go or a release archive.")
	}
	if f.isPage() {
		return f.writePage(cmd, game, runtime)
	}
	return f.writeProgram(cmd, game, runtime, target)
}

// prepare returns the game that args names, if it runs.
func (f *exportFlags) prepare(cmd *cobra.Command, args []string) (exported, error) {
	err := refuseGoFolder(args)
	if err != nil {
		return exported{}, err
	}
	loaded, files, err := f.app.filesToShip(cmd, args)
	if err != nil {
		return exported{}, err
	}
	if !f.app.isGoGame() { // whose code may do anything, and is not run unasked
		err = tryPlaying(loaded)
	}
	if err != nil {
		return exported{}, errors.Join(err, errors.New("the game does not run, so nothing was exported"))
	}
	game := exported{loaded: loaded, files: files}
	if f.app.Shipped {
		return game, nil
	}
	var zip bytes.Buffer
	err = archive.Write(&zip, files)
	game.zip = zip.Bytes()
	return game, err
}

// tryPlaying plays the first second of a pack, with no input, and returns all that fails in it.
func tryPlaying(loaded *pack.Pack) error {
	game, err := player.New(loaded, player.Options{SkipTitle: true})
	if err != nil {
		return err
	}
	firstSecond := halfcell.RenderOptions{Format: ".txt", From: 1, To: grid.TickRate}
	err = withFaults(halfcell.Render(io.Discard, game, firstSecond), game)
	return errors.Join(err, game.Close())
}

// runtime returns the program that is to play the game on a target.
func (f *exportFlags) runtime(
	ctx context.Context, target runtimes.Target, progress io.Writer,
) (runtimes.Runtime, error) {
	isHere := target == runtimes.Here()
	if isHere && (f.system == "" || runtimes.IsSelfPortable()) {
		return runtimes.Self(ctx)
	}
	var found runtimes.Runtime
	var err error
	if f.app.Shipped {
		found, err = runtimes.BuildOwn(ctx, target, progress)
	} else {
		found, err = runtimes.Find(ctx, target, progress)
	}
	if isHere && errors.Is(err, runtimes.ErrNoGo) {
		return runtimes.Self(ctx)
	}
	return found, err
}

// report says what has been written, and what it is.
func (f *exportFlags) report(cmd *cobra.Command, what string) error {
	info, err := os.Stat(f.output)
	if err != nil {
		return err
	}
	say(cmd.OutOrStdout(), "Wrote %s (%.1f MB), %s.", f.output, float64(info.Size())/1e6, what)
	return nil
}
