package cli

import (
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

// newGameAdvice is printed for a new game, with its folder.
const newGameAdvice = `Your game is in %[1]s. Its README.md says what each file is.

  halfcell play %[1]s     F2 edits a sprite and F4 the level; saved files show at once
  halfcell check %[1]s
  halfcell test %[1]s
  halfcell export %[1]s -o game.html
`

func newNewCommand() *cobra.Command {
	var kind string
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Write a small game to start your own from",
		Args:  cobra.ExactArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return writeStarter(cmd, args[0], kind) },
	}
	kinds := strings.Join(starter.Kinds(), ", ")
	command.Flags().StringVar(&kind, "kind", starter.DefaultKind, "the `kind` of game: "+kinds)
	return command
}

func writeStarter(cmd *cobra.Command, dir, kind string) error {
	kinds := starter.Kinds()
	chosen, err := choose("kind", kind, kinds)
	if err != nil {
		return err
	}
	if kinds[chosen] == starter.GoKind {
		return writeGoStarter(cmd, dir)
	}
	err = starter.Write(store.Disk{}, dir, kinds[chosen])
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), newGameAdvice, syntax.Argument(dir))
	return nil
}
