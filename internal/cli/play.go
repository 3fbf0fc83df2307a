package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/play"
	"github.com/spf13/cobra"
)

// newPlayCommand returns the command that plays. The root command is one too.
func (app App) newPlayCommand() *cobra.Command {
	f := playFlags{gameFlags: gameFlags{app: app}}
	command := &cobra.Command{
		Use:   "play [PACK]",
		Short: app.playSummary(),
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.play,

		ValidArgsFunction: app.completeGames,
	}
	f.register(command)
	f.registerTerminal(command)
	command.Flags().StringVar(&f.record, "record", "", "write the input to this `file`, for --replay")
	return command
}

func (f *playFlags) play(cmd *cobra.Command, args []string) (err error) {
	release := f.findHome()
	defer func() { err = errors.Join(err, release()) }()
	if f.safe {
		f.mods = nil
	}
	chosen := f.app.findPack(args...)
	for {
		flags := *f // a copy, since the settings that are filled into it can change in play
		next, err := flags.playPack(cmd, chosen)
		if next == "" || err != nil {
			return err
		}
		game, _ := f.app.game(next) // the title menu offers no others
		chosen = packChoice{builtin: game}
		f.mods, f.level, f.replay = nil, "", "" // they were meant for the first game
		f.record = flags.record
	}
}

// playPack plays until the player quits, or leaves for another built-in game, whose name it then
// returns.
func (f *playFlags) playPack(cmd *cobra.Command, chosen packChoice) (next string, err error) {
	work, err := f.open(chosen, f.home)
	if err != nil {
		return "", err
	}
	defer work.Close()
	loaded := work.Pack()
	f.useSettings(loaded.Catalog)
	shown, err := f.terminal(cmd)
	if err != nil {
		return "", err
	}
	played, err := f.playerOptions(cmd, loaded, os.Getenv)
	if err != nil {
		return "", err
	}
	if !cmd.Flags().Changed("seed") {
		played.DrawSeed = player.RandomSeed
	}
	played.Home = f.home
	played.OtherGames = f.app.otherGames(chosen)
	played.Workspace = work
	unwatched := work.Watch()
	warn(cmd, errors.Join(work.Skipped(), unwatched))
	misencoded := errors.Join(loaded.Files.EncodingProblems()...)
	warn(cmd, misencoded)
	played.Record, err = f.newRecording()
	if err != nil {
		return "", err
	}
	game, err := player.New(loaded, played)
	if err != nil {
		return "", err
	}

	// Only the first notice shows, so these go from the most pressing to the least.
	// Attach offers one about work that was not saved.
	game.OfferNotice(f.homeNotice(game))
	if !f.app.NoEditors {
		editor.Attach((*play.Game)(game))
	}
	game.OfferNotice(f.hiddenFileNotice(game))
	game.OfferNotice(wording.Translate(firstError(misencoded), game.Catalog().Language().Tag))

	shown.MaxView = loaded.MaxView
	shown.Catalog = game.Catalog()
	keep := func() error {
		closeErr := game.Close()
		return errors.Join(closeErr, f.writeRecording(played.Record, player.ActionNames(loaded)))
	}
	err = f.show(cmd, game, shown, keep)
	return game.NextGame(), err
}

// firstError returns the text of the first problem in err that is more than a warning, or "".
func firstError(err error) string {
	for _, problem := range syntax.Diagnostics(err) {
		if problem.Severity == syntax.Error {
			return problem.Error()
		}
	}
	return ""
}

// homeNotice tells a player who has no lasting folder so, or is "".
func (f *playFlags) homeNotice(game *player.Player) string {
	switch {
	case f.homeless:
		return game.Catalog().Format("play.temporary_home", "folder", game.Home().Dir)
	case !game.Home().IsSet() && !f.safe:
		return game.Catalog().Text("play.no_home")
	}
	return ""
}

// hiddenFileNotice tells of the first file of a folder pack that the player's mod hides, or is "".
func (f *playFlags) hiddenFileNotice(game *player.Player) string {
	work := game.Workspace()
	hidden := work.Hidden()
	if len(hidden) == 0 {
		return ""
	}
	command := f.app.Name + " " + work.RevertCommand(hidden[0])
	return game.Catalog().Format("play.mod_hides", "file", hidden[0].Path, "command", command)
}

// newRecording returns an empty recording if --record asks for one, and otherwise nil. It looks
// for the file's folder, so that a mistake is not found only after an hour of play.
func (f *playFlags) newRecording() (*input.Replay, error) {
	if f.record == "" {
		return nil, nil
	}
	_, err := os.Stat(filepath.Dir(f.record))
	if err != nil {
		return nil, fmt.Errorf("cannot record to %s: %w", f.record, err)
	}
	return &input.Replay{}, nil
}

func (f *playFlags) writeRecording(recording *input.Replay, actions []string) error {
	if recording == nil || recording.Ticks() == 0 {
		return nil
	}
	text := recording.Format(actions)
	path := f.record
	f.record = "" // only the first run is recorded
	err := writeFile(path, text)
	if err != nil {
		return store.Rescue(store.Disk{}, err, filepath.Base(path), text)
	}
	return nil
}
