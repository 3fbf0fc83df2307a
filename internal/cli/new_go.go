package cli

import (
	"fmt"
	"os/exec"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/ship/source"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

// newModuleAdvice is printed for a new game in Go, with its folder and the engine that it is built with.
const newModuleAdvice = `Your game is in %[1]s. Its README.md says what each file is.
It is built with %[2]s.

  cd %[1]s
  go run .     F2 edits a sprite and F3 shows the log; saved assets show at once
  go test .
`

// writeGoStarter writes a module that is built with this very version of the engine.
func writeGoStarter(cmd *cobra.Command, dir string) error {
	engine, err := source.Find(cmd.Context())
	if err != nil {
		return err
	}
	err = starter.WriteModule(store.Disk{}, dir, engine.ModuleFiles)
	if err != nil {
		return err
	}
	builtWith := "the Halfcell in " + engine.Dir
	if engine.Version != "" {
		builtWith = "Halfcell " + engine.Version
	}
	fmt.Fprintf(cmd.OutOrStdout(), newModuleAdvice, syntax.Argument(dir), builtWith)
	if engine.Warning != "" {
		say(cmd.ErrOrStderr(), "%s", engine.Warning)
	}
	_, err = exec.LookPath("go")
	if err != nil {
		say(cmd.ErrOrStderr(), "Go is not installed; get it from https://go.dev/dl")
	}
	return nil
}
