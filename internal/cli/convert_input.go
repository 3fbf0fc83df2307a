package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/images"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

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
