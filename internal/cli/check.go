package cli

import (
	"errors"
	"io"
	"io/fs"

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
	if len(args) == 0 && hasManifest(".") {
		warn(cmd, errors.New(`this checks the built-in game; for the pack in this folder, add "."`))
	}
	report := app.check(args)
	if report.Files == nil {
		return errors.Join(report.Problems...)
	}
	problems := append(report.Problems, app.checkTests(args, report.Loaded)...)
	if len(problems) > 0 {
		total := errors.New(countOf(len(problems), "problem"))
		return errors.Join(append(problems, total)...)
	}
	tell(cmd, "No problems in %s (%s).", packName(args), countOf(len(report.Files), "file"))
	return nil
}

// spoilsText reports whether a problem is that a file is not UTF-8 outside its comments. Such a
// file can be played, but has lost some of its characters.
func spoilsText(err error) bool {
	problem := syntax.DiagnosticOf(err)
	return problem.Code == syntax.BadEncoding && problem.Severity == syntax.Error
}

// check checks the pack that args names, or else the built-in one.
func (app App) check(args []string) check.Report {
	fsys, name, closer, err := app.openPack(args)
	if err != nil {
		return check.Report{Problems: []error{err}}
	}
	defer closer.Close()
	return check.Pack(fsys, name, app.simExtensions())
}

// openPack opens the pack that args names, or else the built-in one. Its name is its path, if it has one.
func (app App) openPack(args []string) (fsys fs.FS, name string, closer io.Closer, err error) {
	chosen := app.findPack(args...)
	if chosen.path == "" {
		return chosen.builtin.Files, "", io.NopCloser(nil), nil
	}
	fsys, closer, err = pack.OpenFS(chosen.path)
	if err == nil && app.isGoGame() {
		fsys = pack.WithManifest(fsys, app.standInManifest())
	}
	return fsys, chosen.path, closer, err
}

// packName returns what a summary calls the pack that args names.
func packName(args []string) string {
	if len(args) == 0 {
		return "the built-in game"
	}
	return args[0]
}
