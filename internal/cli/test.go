package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/spf13/cobra"
)

type testFlags struct {
	app    App
	only   string
	update bool
}

func (app App) newTestCommand() *cobra.Command {
	f := testFlags{app: app}
	command := &cobra.Command{
		Use:   "test [PACK|FILE]",
		Short: "Play the tests in a pack's folder " + scenario.Folder,
		Args:  cobra.MaximumNArgs(1),
		RunE:  f.run,

		ValidArgsFunction: app.completeGames,
	}
	command.Flags().StringVar(&f.only, "only", "", "play only the tests that have this `text` in their name or path")
	command.Flags().BoolVar(&f.update, "update", false, "write the screens that are missing or differ into the tests")
	return command
}

func (f *testFlags) run(cmd *cobra.Command, args []string) error {
	args, part := chooseTests(args)
	fsys, name, closer, err := f.app.openPack(args)
	if err != nil {
		return err
	}
	defer closer.Close()
	if f.update && !isFolder(name) {
		return usageErrorf("--update needs a pack that is a folder")
	}
	packFiles, err := pack.Read(fsys, name)
	if err != nil {
		return err
	}
	loaded, err := pack.Load(packFiles, f.app.simExtensions())
	if err != nil {
		return err
	}
	files, unread := trial.Find(fsys, name)
	files = slices.DeleteFunc(files, func(file trial.File) bool { return !isWithin(file.Inside, part) })
	tests, err := trial.Read(files, loaded)
	err = errors.Join(unread, err)
	if err != nil {
		return err
	}
	if len(tests) == 0 {
		example := filepath.Join(name, scenario.Folder, "game"+scenario.Extension)
		return fmt.Errorf("%s has no tests; write some in a file such as %s", cmp.Or(part, packName(args)), example)
	}
	tests = slices.DeleteFunc(tests, func(test *trial.Test) bool { return !test.Matches(f.only) })
	if len(tests) == 0 {
		return fmt.Errorf("no test has %s in its name or its path", syntax.Quote(f.only))
	}

	out := cmd.OutOrStdout()
	failed, screens := f.playAll(cmd, tests)
	err = writeScreens(out, files, screens)
	if failed > 0 {
		return errors.Join(err, fmt.Errorf("%d of %s failed", failed, countOf(len(tests), "test")))
	}
	if err == nil {
		tell(cmd, "No failures in %s (%s).", packName(args), countOf(len(tests), "test"))
	}
	return err
}

// playAll says how each test has gone. It returns how many have failed, and the new screens by their file.
func (f *testFlags) playAll(
	cmd *cobra.Command, tests []*trial.Test,
) (failed int, screens map[string][]trial.NewScreen) {
	out := cmd.OutOrStdout()
	screens = map[string][]trial.NewScreen{}
	for _, test := range tests {
		result := test.Run(trial.Options{NewGame: f.app.Games[0].New, RewritesScreens: f.update})
		screens[test.File] = append(screens[test.File], result.NewScreens...)
		if result.Failure == nil {
			say(out, "ok    %s (%s)", test.Name, translate(cmd, countOf(result.Ticks, "tick")))
			continue
		}
		failed++
		say(out, "FAIL  %s\n%s\n", test.Name, translate(cmd, strings.TrimSpace(result.Failure.String())))
	}
	return failed, screens
}

func writeScreens(out io.Writer, files []trial.File, screens map[string][]trial.NewScreen) error {
	var errs []error
	for _, file := range files {
		if len(screens[file.Path]) == 0 {
			continue
		}
		err := rewriteTests(file, screens[file.Path])
		errs = append(errs, err)
		if err == nil {
			say(out, "Wrote %s in %s.", countOf(len(screens[file.Path]), "screen"), file.Path)
		}
	}
	return errors.Join(errs...)
}

// rewriteTests puts new screens into a file, unless some of what the author wrote would be lost.
func rewriteTests(file trial.File, screens []trial.NewScreen) error {
	misencoded := syntax.EncodingProblem(file.Path, file.Data, "#")
	if misencoded != nil {
		return misencoded
	}
	now, err := readFile(file.Path)
	if err != nil {
		return err
	}
	if !slices.Equal(now, file.Data) {
		return fmt.Errorf("%s has changed while its tests were played; run them again", file.Path)
	}
	return writeFile(file.Path, file.WithScreens(screens))
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// checkTests returns the problems in the tests of the pack that args names, which is nil if it does not load.
func (app App) checkTests(args []string, loaded *pack.Pack) []error {
	fsys, name, closer, err := app.openPack(args)
	if err != nil {
		return []error{err}
	}
	defer closer.Close()
	files, unread := trial.Find(fsys, name)
	if len(files) == 0 {
		return syntax.Flatten(unread)
	}
	return append(syntax.Flatten(unread), trial.Check(files, loaded)...)
}
