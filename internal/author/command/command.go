// Package command has the commands for an author's text editor. They are apart from package cli so that
// only halfcell itself links them, and no game does.
package command

import (
	"io/fs"

	"github.com/spf13/cobra"
)

// All returns the commands of a program with a version and some built-in games.
func All(version string, builtin ...fs.FS) []*cobra.Command {
	return []*cobra.Command{
		newLSPCommand(version, builtin),
		newFmtCommand(),
	}
}
