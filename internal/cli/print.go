package cli

import (
	"fmt"
	"io"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/spf13/cobra"
)

// say prints a line that may hold a stranger's text.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, syntax.Printable(fmt.Sprintf(format, args...)))
}

// warn prints what does not stop a command, if err is not nil.
func warn(cmd *cobra.Command, err error) {
	if err != nil {
		say(cmd.ErrOrStderr(), "%s", translate(cmd, err.Error()))
	}
}

// countOf returns a phrase such as "1 file" or "2 files".
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
