package cli

import (
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/spf13/cobra"
)

// addOutputFlags gives the command convert its flags for the formats that it writes.
func addOutputFlags(command *cobra.Command, options *spriteexport.Options) {
	flags := command.Flags()
	flags.IntVar(&options.Scale, "scale", 0, "enlarge a .png or .gif so many `times`")
	flags.BoolVar(&options.Transparent, "transparent", false, "leave a .png or .gif clear where it has no background")
	flags.BoolVar(&options.DOS, "dos", false, "write .ans in CP437 and 16 colours, for editors and viewers of ANSI art")
}

func isImage(name string) bool { return hasExt(name, ".png") || hasExt(name, ".gif") }

// checkOutputFlags refuses a flag that would do nothing for the output.
func checkOutputFlags(cmd *cobra.Command, options spriteexport.Options, output string) error {
	hasScale := cmd.Flags().Changed("scale")
	switch {
	case hasScale && (options.Scale < 1 || options.Scale > spriteexport.MaxScale):
		return usageErrorf("--scale must be from 1 to %d", spriteexport.MaxScale)
	case (hasScale || options.Transparent) && !isImage(output):
		return usageErrorf("--scale and --transparent are for writing .png and .gif")
	case options.DOS && !hasExt(output, ".ans"):
		return usageErrorf("--dos is for writing .ans")
	}
	return nil
}
