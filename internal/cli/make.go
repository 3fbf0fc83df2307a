package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/pack/check"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/spf13/cobra"
)

// This file has the commands that start, check and ship a game.

func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use: "new DIR", Short: "Write a small game to start your own from", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := starter.Write(args[0]); err != nil {
				return err
			}
			dir := syntax.Argument(args[0])
			fmt.Fprintf(cmd.OutOrStdout(), "Your game is in %[1]s. Its README.md says what each file is.\n\n"+
				"  halfcell play %[1]s     F2 edits a sprite and F4 the level; saved files show at once\n"+
				"  halfcell check %[1]s\n  halfcell pack %[1]s -o game.zip\n", dir)
			return nil
		},
	}
}

// check returns the files and the problems of the pack that args names, or else of the built-in
// one. The files are nil if they cannot be read.
func (app App) check(args []string) (pack.Files, []error) {
	if len(args) == 0 {
		return check.Pack(app.Builtin, "", app.Extensions)
	}
	fsys, closer, err := pack.OpenFS(args[0])
	if err != nil {
		return nil, []error{err}
	}
	defer closer.Close()
	return check.Pack(fsys, args[0], app.Extensions)
}

func (app App) newCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check [PACK]", Short: "Report every problem in a pack", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			files, problems := app.check(args)
			if files == nil {
				return errors.Join(problems...)
			} else if len(problems) > 0 {
				return errors.Join(append(problems, errors.New(countOf(len(problems), "problem")))...)
			}
			pack := append(args, "the built-in game")[0]
			fmt.Fprintf(cmd.OutOrStdout(), "No problems in %s (%s).\n", pack, countOf(len(files), "file"))
			return nil
		},
	}
}

// notice matches the files at the top of a pack that go with it, though the game does not read them.
var notice = regexp.MustCompile(`(?i)^(readme|licen[cs]e|copying|credits)(\.(md|txt))?$`)

func (app App) newPackCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use: "pack DIR -o FILE.zip", Short: "Write a pack as a zip that is the same on every run", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !strings.EqualFold(filepath.Ext(output), ".zip") {
				return usageErrorf("-o needs a file that ends in .zip")
			}
			files, problems := app.check(args)
			if _, err := pack.Load(files, app.Extensions); err != nil {
				return errors.Join(problems...)
			}
			warn(cmd, errors.Join(problems...))
			files = maps.Clone(files)
			top := filepath.Dir(files["pack.toml"].Path)
			entries, _ := os.ReadDir(top) // a zip that is packed again has none
			for _, entry := range entries {
				if name := filepath.Join(top, entry.Name()); entry.Type().IsRegular() && notice.MatchString(entry.Name()) {
					data, err := syntax.ReadFile(name)
					if err != nil {
						return err
					}
					files[entry.Name()] = sim.File{Path: name, Data: data}
				}
			}
			if err := home.Stream(output, func(w io.Writer) error { return archive.Write(w, files) }); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s with %s.\n", output, countOf(len(files), "file"))
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the zip `file` to write")
	return command
}
