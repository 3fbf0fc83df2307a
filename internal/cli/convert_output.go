package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/sprites"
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

func (f *convertFlags) checkOutput(inputs []string, output string) error {
	if len(inputs) == 0 {
		return usageErrorf("name a file to write after %s, or give --list", syntax.Quote(output))
	}
	writable := spriteexport.Writable()
	if !slices.Contains(writable, strings.ToLower(filepath.Ext(output))) {
		endings := strings.Join(writable, " ")
		return usageErrorf("cannot write %s; its name must end in one of %s", syntax.Quote(output), endings)
	}
	// "convert *.ans" must not write over the last file that the shell has listed.
	isMerge := len(inputs) > 1 && !f.split
	if isMerge && isTaken(output) && filepath.Clean(output) != filepath.Clean(inputs[0]) {
		return fmt.Errorf("%s is there already; a merge writes a new file, or replaces its first input", output)
	}
	return nil
}

// handleNonASCII replaces the glyphs outside ASCII if --ascii asks for that, and otherwise warns
// of those that a pack would refuse.
func (f *convertFlags) handleNonASCII(notes io.Writer, sprite *sprites.Sprite, output string) {
	if f.ascii {
		replaced := convert.ToASCII(sprite)
		say(notes, "%s: replaced %s with ASCII look-alikes", output, countOf(replaced, "glyph"))
		return
	}
	if isSpriteFile(output) {
		warnOfNonASCII(notes, output, convert.Count(sprite).NonASCII)
	}
}

func warnOfNonASCII(notes io.Writer, output string, found int) {
	if found > 0 {
		const remedy = `give --ascii, or set charset = "unicode" in the pack`
		say(notes, "%s: has %s outside ASCII; %s", output, countOf(found, "glyph"), remedy)
	}
}

// writeSplit writes a file for each animation, and prints their names.
func (f *convertFlags) writeSplit(cmd *cobra.Command, sprite *sprites.Sprite, output string, source []byte) error {
	files, err := splitFiles(sprite, output)
	if err != nil {
		return err
	}
	for _, file := range files {
		err := f.writeArt(cmd.ErrOrStderr(), file, source)
		if err != nil {
			return err
		}
		say(cmd.OutOrStdout(), "%s", file.Name)
	}
	return nil
}

// splitFiles names a file for each animation. The user did not name them, so none may exist.
func splitFiles(sprite *sprites.Sprite, output string) ([]convert.File, error) {
	var files []convert.File
	isUsed := func(name string) bool {
		return slices.ContainsFunc(files, func(file convert.File) bool { return strings.EqualFold(file.Name, name) })
	}
	ext := filepath.Ext(output)
	for _, part := range convert.Split(sprite) {
		stem := strings.TrimSuffix(output, ext) + "-" + fileNamePart(part.Anims[0].Name)
		name := stem + ext
		for n := 2; isUsed(name); n++ {
			name = fmt.Sprintf("%s-%d%s", stem, n, ext)
		}
		if isTaken(name) {
			const remedy = "move it, or choose another name"
			return nil, fmt.Errorf("%s is there already, and --split replaces nothing; %s", name, remedy)
		}
		files = append(files, convert.File{Name: name, Sprite: part})
	}
	return files, nil
}

// fileNamePart returns the name of an animation as it can stand in the name of a file.
func fileNamePart(anim string) string {
	const mostCharacters = 50
	harmless := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}
	return strings.Map(harmless, fmt.Sprintf("%.*s", mostCharacters, anim))
}

// writeArt writes a file and says what it lacks. A .sprite keeps the comments of source, which may be nil.
func (f *convertFlags) writeArt(notes io.Writer, file convert.File, source []byte) error {
	err := replaceFile(file.Name, func(w io.Writer) error {
		if source == nil || !isSpriteFile(file.Name) {
			return f.output.Write(w, file.Name, file.Sprite)
		}
		_, err := w.Write(sprites.Format(file.Sprite, source))
		return err
	})
	if err != nil {
		return err
	}
	remedies := map[convert.Loss]string{convert.Animations: "; see --anim and --split", convert.Frames: "; see --frame"}
	if isImage(file.Name) {
		remedies[convert.Transparency] = "; see --transparent"
	}
	for _, loss := range f.output.Losses(file.Name, file.Sprite) {
		say(notes, "%s: cannot hold %v%s", file.Name, loss, remedies[loss])
	}
	return nil
}
