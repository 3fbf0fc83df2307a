package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/halfcell/halfcell/internal/format/tiled"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

func isLevelFile(name string) bool { return hasExt(name, ".level") }

// namesMap reports whether convert has been given a map or a level, and not art.
func namesMap(args []string) bool {
	return slices.ContainsFunc(args, tiled.IsMap) || slices.ContainsFunc(args, isLevelFile)
}

// convertMap writes a map from Tiled as a level, and says what that leaves out.
func (f *convertFlags) convertMap(cmd *cobra.Command, args []string) error {
	otherFlags := cmd.Flags().NFlag()
	for _, flag := range []string{"ascii", "lang"} {
		if cmd.Flags().Changed(flag) {
			otherFlags--
		}
	}
	if len(args) != 2 || !tiled.IsMap(args[0]) || !isLevelFile(args[1]) || otherFlags > 0 {
		const example = "halfcell convert IN.tmx OUT.level"
		return usageErrorf("one map from Tiled is converted to one level, with no flag but --ascii: %s", example)
	}
	data, err := readFile(args[0])
	if err != nil {
		return err
	}
	result, err := tiled.Convert(args[0], data, tiled.Options{Open: readPlainFile, ASCII: f.ascii})
	if err != nil {
		return err
	}
	err = replaceFile(args[1], func(w io.Writer) error {
		_, err := w.Write(result.Level)
		return err
	})
	if err != nil {
		return err
	}
	for _, note := range result.Notes {
		cmd.PrintErrln(translate(cmd, note.Error()))
	}
	warnOfNonASCII(translatedNotes{cmd}, args[1], result.NonASCII)
	return nil
}

// readPlainFile is readFile for a name that a stranger may have chosen. A pipe or a device could
// keep it waiting for ever.
func readPlainFile(name string) ([]byte, error) {
	info, err := store.Disk{}.Stat(name)
	if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", name)
	}
	return readFile(name)
}
