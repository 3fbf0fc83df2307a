package cli

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/images"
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

func isSpriteFile(name string) bool { return hasExt(name, ".sprite") }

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
