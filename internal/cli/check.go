package cli

import (
	"errors"
	"fmt"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/check"
	"github.com/spf13/cobra"
)

func (app App) newCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [PACK]",
		Short: "Report every problem in a pack",
		Args:  cobra.MaximumNArgs(1),
		RunE:  app.reportProblems,
	}
}

func (app App) reportProblems(cmd *cobra.Command, args []string) error {
	files, problems := app.check(args)
	if files == nil {
		return errors.Join(problems...)
	}
	if len(problems) > 0 {
		total := errors.New(countOf(len(problems), "problem"))
		return errors.Join(append(problems, total)...)
	}
	name := "the built-in game"
	if len(args) > 0 {
		name = args[0]
	}
	fmt.Fprintf(cmd.OutOrStdout(), "No problems in %s (%s).\n", name, countOf(len(files), "file"))
	return nil
}

// spoilsText reports whether a problem is that a file is not UTF-8 outside its comments. Such a
// file can be played, but has lost some of its characters.
func spoilsText(err error) bool {
	problem := syntax.DiagnosticOf(err)
	return problem.Code == syntax.BadEncoding && problem.Severity == syntax.Error
}

// check returns the files and the problems of the pack that args names, or else of the built-in
// one. The files are nil if they cannot be read.
func (app App) check(args []string) (pack.Files, []error) {
	chosen := app.findPack(args...)
	if chosen.path == "" {
		return check.Pack(chosen.builtin.Files, "", app.simExtensions())
	}
	fsys, closer, err := pack.OpenFS(chosen.path)
	if err != nil {
		return nil, []error{err}
	}
	defer closer.Close()
	if app.isGoGame() {
		fsys = pack.WithManifest(fsys, app.standInManifest())
	}
	return check.Pack(fsys, chosen.path, app.simExtensions())
}
