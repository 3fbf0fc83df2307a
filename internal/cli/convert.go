package cli

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/spriteexport"
	"github.com/halfcell/halfcell/sprites"
	"github.com/spf13/cobra"
)

type convertFlags struct {
	picture pictureFlags

	ascii, split, list  bool
	width, frame        int
	anim, rows, charset string
	output              spriteexport.Options
}

func newConvertCommand() *cobra.Command {
	var f convertFlags
	command := &cobra.Command{
		Use:   "convert IN... OUT",
		Short: "Turn art from one format into another, a Tiled map into a level, or a song into a WAV file",
		Long: "Turn art from one format into another, by the files' extensions. Several inputs are merged.\n\n" +
			"Reads:  " + strings.Join(slices.Concat(convert.Readable(), images.Extensions()), " ") + "\n" +
			"Writes: " + strings.Join(spriteexport.Writable(), " ") + "\n" +
			"A .song, .xm or .mod is written as a .wav, and a .tmx or .tmj from Tiled as a .level.",
		Example: "  halfcell convert logo.ans logo.sprite --ascii\n" +
			"  halfcell convert photo.png photo.sprite --width 40\n" +
			"  halfcell convert scroll.ans end.sprite --rows 1025..2048\n" +
			"  halfcell convert hero.sprite run.gif --anim run --scale 4 --transparent\n" +
			"  halfcell convert --list hero.sprite\n" +
			"  halfcell convert cave.tmx levels/cave.level\n" +
			"  halfcell convert title.song title.wav",
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	flags := command.Flags()
	flags.BoolVar(&f.ascii, "ascii", false, "replace glyphs outside ASCII with look-alikes")
	flags.IntVar(&f.width, "width", 0, "the `columns` of a picture, or of an ANSI or .bin input")
	flags.StringVar(&f.rows, "rows", "", "take only the rows `A..B` of an ANSI or text input, counting from 1")
	flags.StringVar(&f.charset, "charset", "", "the character `set` of an ANSI or text input: utf-8, amiga, 437...")
	flags.StringVar(&f.anim, "anim", "", "take only the animation of this `name`")
	flags.IntVar(&f.frame, "frame", 0, "take only this `frame` of an animation, counting from 1")
	flags.BoolVar(&f.split, "split", false, "write a new file for each animation, with its name added to OUT's")
	flags.BoolVar(&f.list, "list", false, "say what each file holds, and write nothing")
	addOutputFlags(command, &f.output)
	f.picture.addTo(flags)
	return command
}

func (f *convertFlags) run(cmd *cobra.Command, args []string) error {
	if namesSound(args) {
		return convertSong(cmd, args)
	}
	if namesMap(args) {
		return f.convertMap(cmd, args)
	}
	err := cmp.Or(f.checkFlags(cmd), f.picture.check(args[:max(len(args)-1, 1)]))
	if err != nil {
		return err
	}
	notes := translatedNotes{cmd}
	if f.list {
		return f.describe(cmd.OutOrStdout(), notes, args)
	}
	inputs := args[:len(args)-1]
	output := args[len(args)-1]
	err = f.checkOutput(inputs, output)
	if err != nil {
		return err
	}
	err = checkOutputFlags(cmd, f.output, output)
	if err != nil {
		return err
	}
	f.picture.suit(output)
	sprite, source, err := f.readAll(notes, inputs)
	if err != nil {
		return err
	}
	err = f.narrow(sprite, inputs[0])
	if err != nil {
		return err
	}
	f.handleNonASCII(notes, sprite, output)
	if f.split {
		return f.writeSplit(cmd, sprite, output, source)
	}
	return f.writeArt(notes, convert.File{Name: output, Sprite: sprite}, source)
}

func (f *convertFlags) checkFlags(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	switch {
	case given("width") && (f.width < 1 || f.width > sprites.MaxSide):
		return usageErrorf("--width must be from 1 to %d", sprites.MaxSide)
	case given("frame") && f.frame < 1:
		return usageErrorf("--frame counts from 1")
	case f.list && (f.ascii || f.split || f.anim != "" || f.frame > 0 || f.output != spriteexport.Options{}):
		return usageErrorf("--list writes nothing, and takes no flag but --width, --rows and --charset")
	}
	return nil
}

// parseRows reads "A..B", in which either end may be left out. No text at all means every row.
func parseRows(text string) (convert.RowRange, error) {
	if text == "" {
		return convert.RowRange{}, nil
	}
	firstText, lastText, isRange := strings.Cut(text, "..")
	first, errFirst := strconv.Atoi(cmp.Or(firstText, "1"))
	last, errLast := strconv.Atoi(cmp.Or(lastText, "0"))
	falls := lastText != "" && last < first
	if !isRange || errFirst != nil || errLast != nil || first < 1 || falls {
		return convert.RowRange{}, usageErrorf("--rows takes A..B, rising from 1, not %s", syntax.Quote(text))
	}
	return convert.RowRange{First: first, Last: last}, nil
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

func isSpriteFile(name string) bool { return hasExt(name, ".sprite") }

// readAll returns the inputs as one sprite, and the source text of the first if it is a .sprite file.
func (f *convertFlags) readAll(notes io.Writer, names []string) (sprite *sprites.Sprite, source []byte, err error) {
	rows, err := parseRows(f.rows)
	if err != nil {
		return nil, nil, err
	}
	options := convert.Options{Width: f.width, Rows: rows, Charset: f.charset}
	options.Warn = func(err error) { say(notes, "%v", err) }
	var files []convert.File
	for i, name := range names {
		data, err := readFile(name)
		if err != nil {
			return nil, nil, err
		}
		sprite, err = f.read(name, data, options)
		if err != nil {
			return nil, nil, err
		}
		if i == 0 && isSpriteFile(name) {
			source = data
		}
		files = append(files, convert.File{Name: name, Sprite: sprite})
	}
	if len(files) == 1 {
		return sprite, source, nil
	}
	sprite, err = convert.Merge(files)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot merge %s: %w", strings.Join(names, ", "), err)
	}
	return sprite, source, nil
}

// read returns the sprite of one file of art, or of a picture.
func (f *convertFlags) read(name string, data []byte, options convert.Options) (*sprites.Sprite, error) {
	switch {
	case !images.IsPicture(name):
		return convert.Read(name, data, options)
	case f.rows != "" || f.charset != "":
		return nil, usageErrorf("--rows and --charset are for ANSI and text, and %s is a picture", name)
	}
	return f.picture.read(name, data, f.width)
}

// narrow cuts the sprite of a file down to what --anim and --frame ask for.
func (f *convertFlags) narrow(sprite *sprites.Sprite, file string) error {
	if f.anim == "" && f.frame == 0 {
		return nil
	}
	anim := sprite.Anim(f.anim)
	if anim == nil {
		unknown := syntax.Span{File: file}.Errorf(syntax.UnknownName, "no animation %s", syntax.Quote(f.anim))
		return unknown.Offer(f.anim, sprite.AnimNames())
	}
	if f.frame > len(anim.Frames) {
		frames := countOf(len(anim.Frames), "frame")
		return fmt.Errorf("%s: animation %s has only %s", file, syntax.Quote(anim.Name), frames)
	}
	if f.frame > 0 {
		anim.Frames = anim.Frames[f.frame-1 : f.frame]
	}
	sprite.Anims = []sprites.Anim{*anim}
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

// describe lists what each file holds.
func (f *convertFlags) describe(out, notes io.Writer, names []string) error {
	for _, name := range names {
		sprite, _, err := f.readAll(notes, []string{name})
		if err != nil {
			return err
		}
		count := convert.Count(sprite)
		say(out, "%s: %dx%d, %s, %s, %s, %s, %d outside ASCII", name, sprite.Size.X, sprite.Size.Y,
			countOf(count.Frames, "frame"), countOf(count.Layers, "layer"),
			countOf(count.Colours, "colour"), countOf(count.Glyphs, "glyph"), count.NonASCII)
		for _, credit := range sprite.Credits {
			say(out, "  credit %s", credit)
		}
		for _, anim := range sprite.Anims {
			once := ""
			if anim.Once {
				once = ", once"
			}
			duration := anim.Duration().Round(time.Millisecond)
			say(out, "  anim %s: %s, %v%s", anim.Name, countOf(len(anim.Frames), "frame"), duration, once)
		}
	}
	return nil
}
