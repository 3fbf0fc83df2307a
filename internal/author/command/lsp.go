package command

import (
	"io/fs"
	"os"

	"github.com/halfcell/halfcell/internal/author/lsp"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

func newLSPCommand(version string, builtin []fs.FS) *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Be the language server of a text editor, on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config := lsp.Config{
				Store:      store.Disk{},
				Vocabulary: sim.Extensions{},
				Builtin:    builtin,
				Version:    version,
				Log:        cmd.ErrOrStderr(),
				Getenv:     os.Getenv,
			}
			return lsp.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), config)
		},
	}
	command.Flags().Bool("stdio", true, "has no effect; some editors always give it")
	return command
}
