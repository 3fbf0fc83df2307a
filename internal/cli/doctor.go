package cli

import (
	"errors"
	"io"
	"os"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/term"
	"github.com/halfcell/halfcell/internal/term/doctor"
	"github.com/spf13/cobra"
)

func newDoctorCommand() *cobra.Command {
	var lang string
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Report what this terminal can do, and what would improve it",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return reportTerminal(cmd.OutOrStdout(), lang) },
	}
	command.Flags().StringVar(&lang, "lang", "", "the `language` of the report (default: the locale's)")
	return command
}

func reportTerminal(out io.Writer, lang string) error {
	catalog, err := i18n.Engine().Choose(lang, os.Getenv)
	if err != nil {
		return commandline.Usage(err)
	}
	features, err := term.Inspect()
	if err != nil && !errors.Is(err, term.ErrNoTerminal) {
		return err
	}
	patient := doctor.Patient{Features: features, Attached: err == nil, Getenv: os.Getenv, Catalog: catalog}
	_, err = io.WriteString(out, patient.Report())
	return err
}
