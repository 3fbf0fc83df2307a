package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/render/lineart"
	"github.com/halfcell/halfcell/sprites"
	"github.com/spf13/pflag"
)

// pictureFlags are the flags of convert that say how a picture is drawn in glyphs.
type pictureFlags struct {
	height, detail             int
	style, paper, palette, ink string
	opaque                     bool

	own     *pflag.FlagSet
	isPlain bool // the output holds no colours
}

func styleNames() []string {
	var names []string
	for _, style := range lineart.Styles() {
		names = append(names, string(style))
	}
	return names
}

func (f *pictureFlags) addTo(flags *pflag.FlagSet) {
	own := pflag.NewFlagSet("pictures", pflag.ContinueOnError)
	own.IntVar(&f.height, "height", 0, "the most `rows` that a picture takes")
	own.StringVar(&f.style, "style", styleNames()[0], "`how` to draw a picture: "+strings.Join(styleNames(), ", "))
	own.IntVar(&f.detail, "detail", lineart.DefaultDetail, "the `level` of detail in a picture's lines, from 1 to 9")
	own.StringVar(&f.paper, "paper", "dark", "the `shade` that a picture's art will be seen on: dark or light")
	own.StringVar(&f.palette, "palette", "", "a picture's `colours`: how many, a mode such as dos16, or a palette file")
	own.StringVar(&f.ink, "ink", "", "draw a picture in this one `colour`, such as ffb000")
	own.BoolVar(&f.opaque, "opaque", false, "keep a picture's plain background, which is otherwise made transparent")
	flags.AddFlagSet(own)
	f.own = own
}

// check refuses values that are out of range, and any of the flags if no input is a picture.
func (f *pictureFlags) check(inputs []string) error {
	var given []string
	f.own.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			given = append(given, flag.Name)
		}
	})
	switch {
	case len(given) > 0 && !slices.ContainsFunc(inputs, images.IsPicture):
		return usageErrorf("--%s is for pictures: %s", given[0], strings.Join(images.Extensions(), " "))
	case f.own.Changed("height") && (f.height < 1 || f.height > lineart.MaxRows):
		return usageErrorf("--height must be from 1 to %d", lineart.MaxRows)
	case f.detail < 1 || f.detail > lineart.MaxDetail:
		return usageErrorf("--detail must be from 1 to %d", lineart.MaxDetail)
	case !slices.Contains(styleNames(), f.style):
		return usageErrorf("--style takes one of %s, not %s", strings.Join(styleNames(), ", "), syntax.Quote(f.style))
	case f.paper != "dark" && f.paper != "light":
		return usageErrorf("--paper takes dark or light, not %s", syntax.Quote(f.paper))
	case f.ink != "" && f.palette != "":
		return usageErrorf("give --ink or --palette, not both")
	case f.ink != "" && lineart.Style(f.style).HasBackgrounds():
		return usageErrorf("--style %s needs two colours, so it takes --palette and not --ink", f.style)
	}
	return nil
}

// suit has a picture shown by its glyphs alone if the output holds no colours.
func (f *pictureFlags) suit(output string) {
	f.isPlain = hasExt(output, ".txt") || hasExt(output, ".asc")
}

// read returns a picture file as a sprite of at most so many columns, which may be 0.
func (f *pictureFlags) read(name string, data []byte, width int) (*sprites.Sprite, error) {
	picture, err := images.Read(name, data)
	if err != nil {
		return nil, err
	}
	options := lineart.Options{
		Width:      width,
		Height:     f.height,
		Style:      lineart.Style(f.style),
		Detail:     f.detail,
		LightPaper: f.paper == "light",
		Opaque:     f.opaque,
		Plain:      f.isPlain,
	}
	options.Palette, err = f.colours(picture, options)
	if err != nil {
		return nil, err
	}
	drawing, err := lineart.New(picture, options)
	if err != nil {
		refusal := syntax.Span{File: name}.Errorf(syntax.OverLimit, "%v", err)
		return nil, refusal.Advise("give a smaller --width or --height")
	}
	sprite := drawing.Sprite()
	if f.isPlain {
		for _, frame := range sprite.Anims[0].Frames {
			text := sprites.FromText(frame.Art.String()).Anims[0].Frames[0].Art
			frame.Art.Fill(grid.Cell{})
			frame.Art.Draw(0, 0, text) // which is all that the output holds, so nothing is reported as lost
		}
	}
	return sprite, nil
}

// colours returns what --ink or --palette allows, or nil for any colour.
func (f *pictureFlags) colours(picture *images.Picture, options lineart.Options) ([]grid.Color, error) {
	count, err := strconv.Atoi(f.palette)
	isCount := err == nil
	switch {
	case f.ink != "":
		ink, err := grid.ParseColor(f.ink)
		if err != nil {
			return nil, usageErrorf("--ink: %w", err)
		}
		return []grid.Color{ink}, nil
	case f.palette == "":
		return nil, nil
	case isCount && (count < 1 || count > lineart.MaxColours):
		return nil, usageErrorf("--palette takes from 1 to %d colours", lineart.MaxColours)
	case isCount:
		return lineart.ChoosePalette(picture, options, count), nil
	}
	mode, err := findMode(f.palette)
	if err == nil && len(mode.Entries()) == 0 {
		err = usageErrorf("the mode %s has no fixed colours; give --palette a number, or use --ink", mode.Name())
	}
	return mode.Entries(), err
}
