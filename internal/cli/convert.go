package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/sprites"
	"github.com/spf13/cobra"
)

type convertFlags struct {
	ascii, split, list bool
	width, frame       int
	anim               string
}

func newConvertCommand() *cobra.Command {
	var f convertFlags
	command := &cobra.Command{
		Use:   "convert IN... OUT",
		Short: "Turn art from one format into another, or a song into a WAV file",
		Long: "Turn art from one format into another, by the files' extensions. Several inputs are merged.\n\n" +
			"Reads:  " + strings.Join(convert.Readable(), " ") + "\nWrites: " + strings.Join(convert.Writable(), " ") + "\nA .song is written as a .wav.",
		Example: "  halfcell convert logo.ans logo.sprite --ascii\n  halfcell convert hero.sprite run.gif --anim run\n  halfcell convert --list hero.sprite\n  halfcell convert title.song title.wav",
		Args:    cobra.MinimumNArgs(1),
		RunE:    f.run,
	}
	flags := command.Flags()
	flags.BoolVar(&f.ascii, "ascii", false, "replace glyphs outside ASCII with look-alikes")
	flags.IntVar(&f.width, "width", 0, "the `columns` of an ANSI input (default: what it says, or 80)")
	flags.StringVar(&f.anim, "anim", "", "take only the animation of this `name`")
	flags.IntVar(&f.frame, "frame", 0, "take only this `frame` of an animation, counting from 1")
	flags.BoolVar(&f.split, "split", false, "write a new file for each animation, with its name added to OUT's")
	flags.BoolVar(&f.list, "list", false, "say what each file holds, and write nothing")
	return command
}

func (f *convertFlags) run(cmd *cobra.Command, args []string) error {
	inputs, output, notes := args[:len(args)-1], args[len(args)-1], cmd.ErrOrStderr()
	switch {
	case namesSound(args):
		return convertSong(cmd, args)
	case cmd.Flags().Changed("width") && (f.width < 1 || f.width > sprites.MaxSide):
		return usageErrorf("--width must be from 1 to %d", sprites.MaxSide)
	case cmd.Flags().Changed("frame") && f.frame < 1:
		return usageErrorf("--frame counts from 1")
	case f.list && (f.ascii || f.split || f.anim != "" || f.frame > 0):
		return usageErrorf("--list writes nothing, and takes no flag but --width")
	case f.list:
		return f.describe(cmd.OutOrStdout(), notes, args)
	case len(inputs) == 0:
		return usageErrorf("name a file to write after %s, or give --list", syntax.Quote(output))
	case !slices.Contains(convert.Writable(), strings.ToLower(filepath.Ext(output))):
		return usageErrorf("cannot write %s; its name must end in one of %s", syntax.Quote(output), strings.Join(convert.Writable(), " "))
	}
	// "convert *.ans" must not eat its last file.
	if _, err := os.Lstat(output); err == nil && len(inputs) > 1 && !f.split && filepath.Clean(output) != filepath.Clean(inputs[0]) {
		return fmt.Errorf("%s is there already; a merge writes a new file, or replaces its first input", output)
	}
	s, text, err := f.readAll(notes, inputs)
	if err != nil {
		return err
	}
	if s, err = f.pick(s, inputs[0]); err != nil {
		return err
	}
	if f.ascii {
		say(notes, "%s: replaced %s with ASCII look-alikes", output, counted(convert.ToASCII(s), "glyph"))
	} else if n := convert.Count(s).NonASCII; n > 0 && isSpriteFile(output) {
		say(notes, "%s: has %s outside ASCII; give --ascii, or set charset = \"unicode\" in the pack", output, counted(n, "glyph"))
	}
	if !f.split {
		return writeArt(notes, convert.File{Name: output, Sprite: s}, text)
	}
	files, err := splitFiles(s, output)
	if err != nil {
		return err
	}
	for _, file := range files {
		if err := writeArt(notes, file, text); err != nil {
			return err
		}
		say(cmd.OutOrStdout(), "%s", file.Name)
	}
	return nil
}

// say prints a line that may hold a stranger's text.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, syntax.Printable(fmt.Sprintf(format, args...)))
}

func counted(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

func isSpriteFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".sprite") }

// readAll returns the inputs as one sprite, and the text of the first if it is a .sprite file.
func (f *convertFlags) readAll(notes io.Writer, names []string) (s *sprites.Sprite, text []byte, err error) {
	var files []convert.File
	for i, name := range names {
		data, err := syntax.ReadFile(name)
		if err != nil {
			return nil, nil, err
		}
		if s, err = convert.Read(name, data, convert.Options{Width: f.width, Warn: func(err error) { say(notes, "%v", err) }}); err != nil {
			return nil, nil, err
		}
		if i == 0 && isSpriteFile(name) {
			text = data
		}
		files = append(files, convert.File{Name: name, Sprite: s})
	}
	if len(files) > 1 {
		if s, err = convert.Merge(files); err != nil {
			return nil, nil, fmt.Errorf("cannot merge %s: %w", strings.Join(names, ", "), err)
		}
	}
	return s, text, nil
}

// pick narrows s to what --anim and --frame ask for.
func (f *convertFlags) pick(s *sprites.Sprite, name string) (*sprites.Sprite, error) {
	if f.anim == "" && f.frame == 0 {
		return s, nil
	}
	a := s.Anim(f.anim)
	if a == nil {
		return nil, fmt.Errorf("%s: no animation %s%s", name, syntax.Quote(f.anim), syntax.Choices(f.anim, s.AnimNames()))
	}
	if f.frame > len(a.Frames) {
		return nil, fmt.Errorf("%s: animation %s has only %s", name, syntax.Quote(a.Name), counted(len(a.Frames), "frame"))
	} else if f.frame > 0 {
		a.Frames = a.Frames[f.frame-1 : f.frame]
	}
	s.Anims = []sprites.Anim{*a}
	return s, nil
}

// splitFiles names a file for each animation. The user did not name them, so none may exist.
func splitFiles(s *sprites.Sprite, output string) ([]convert.File, error) {
	var files []convert.File
	ext := filepath.Ext(output)
	for _, part := range convert.Split(s) {
		stem := strings.TrimSuffix(output, ext) + "-" + strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
				return r
			}
			return '_'
		}, fmt.Sprintf("%.50s", part.Anims[0].Name))
		name := stem + ext
		for n := 2; slices.ContainsFunc(files, func(f convert.File) bool { return strings.EqualFold(f.Name, name) }); n++ {
			name = fmt.Sprintf("%s-%d%s", stem, n, ext)
		}
		if _, err := os.Lstat(name); err == nil {
			return nil, fmt.Errorf("%s is there already, and --split replaces nothing; move it, or choose another name", name)
		}
		files = append(files, convert.File{Name: name, Sprite: part})
	}
	return files, nil
}

// writeArt writes a file and says what it lacks. A .sprite keeps the comments of text.
func writeArt(notes io.Writer, file convert.File, text []byte) error {
	err := home.Stream(file.Name, func(w io.Writer) error {
		if text == nil || !isSpriteFile(file.Name) {
			return convert.Write(w, file.Name, file.Sprite)
		}
		_, err := w.Write(sprites.Format(file.Sprite, text))
		return err
	})
	if err != nil {
		return err
	}
	remedies := map[convert.Loss]string{convert.Animations: "; see --anim and --split", convert.Frames: "; see --frame"}
	for _, loss := range convert.Losses(file.Name, file.Sprite) {
		say(notes, "%s: cannot hold %v%s", file.Name, loss, remedies[loss])
	}
	return nil
}

// describe lists what each file holds.
func (f *convertFlags) describe(w, notes io.Writer, names []string) error {
	for _, name := range names {
		s, _, err := f.readAll(notes, []string{name})
		if err != nil {
			return err
		}
		n := convert.Count(s)
		say(w, "%s: %dx%d, %s, %s, %s, %s, %d outside ASCII", name, s.Size.X, s.Size.Y,
			counted(n.Frames, "frame"), counted(n.Layers, "layer"), counted(n.Colours, "colour"), counted(n.Glyphs, "glyph"), n.NonASCII)
		for _, credit := range s.Credits {
			say(w, "  credit %s", credit)
		}
		for _, a := range s.Anims {
			once := ""
			if a.Once {
				once = ", once"
			}
			say(w, "  anim %s: %s, %v%s", a.Name, counted(len(a.Frames), "frame"), a.Duration().Round(time.Millisecond), once)
		}
	}
	return nil
}
