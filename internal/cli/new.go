package cli

import (
	"fmt"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

// newGameAdvice is printed for a new game, with its folder.
const newGameAdvice = `Your game is in %[1]s. Its README.md says what each file is.

  halfcell play %[1]s     F2 edits a sprite and F4 the level; saved files show at once
  halfcell check %[1]s
  halfcell pack %[1]s -o game.zip
`

func newNewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "new DIR",
		Short: "Write a small game to start your own from",
		Args:  cobra.ExactArgs(1),
		RunE:  writeStarter,
	}
}

func writeStarter(cmd *cobra.Command, args []string) error {
	err := starter.Write(store.Disk{}, args[0])
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), newGameAdvice, syntax.Argument(args[0]))
	return nil
}
