package palettes

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// maxEntries is the most colours that a palette file may list.
const maxEntries = 1024

// Parse makes a mode from a palette file: GIMP's .gpl, or .hex with a colour on each line.
// The extension of fileName chooses the format. The mode shows each colour as the entry that
// looks most like it.
func Parse(fileName string, data []byte) (Mode, error) {
	file := syntax.Span{File: fileName}
	if len(data) > syntax.MaxFileSize {
		return Mode{}, file.Errorf(syntax.OverLimit, "%v", syntax.ErrTooLarge)
	}
	var parseLine lineParser
	extension := filepath.Ext(fileName)
	switch strings.ToLower(extension) {
	case ".gpl":
		parseLine = parseGIMPLine
	case ".hex":
		parseLine = parseHexLine
	default:
		return Mode{}, file.Errorf(syntax.BadHeader, "not a palette file").Advise("its name must end in .gpl or .hex")
	}
	entries, err := parseEntries(file, syntax.Decode(data), parseLine)
	if err != nil {
		return Mode{}, err
	}
	name := strings.TrimSuffix(filepath.Base(fileName), extension)
	r := paletteRule(syntax.Printable(name), entries)
	r.perceptual = newPerceptual(entries)
	return Mode{r}, nil
}

// lineParser returns the colour on a trimmed line, or None if the line rightly has none.
type lineParser func(at syntax.Span, line string) (grid.Color, error)

// parseEntries returns the different colours in text, in order.
func parseEntries(file syntax.Span, text string, parseLine lineParser) ([]grid.Color, error) {
	var entries []grid.Color
	at := file
	listed := 0
	for line := range strings.Lines(text) {
		at.Line++
		c, err := parseLine(at, strings.TrimSpace(line))
		if err != nil {
			return nil, err
		}
		if c == grid.None {
			continue
		}
		listed++
		if listed > maxEntries {
			return nil, at.Errorf(syntax.OverLimit, "more than the limit of %d colours for a palette", maxEntries)
		}
		if !slices.Contains(entries, c) {
			entries = append(entries, c)
		}
	}
	if len(entries) < 2 {
		const problem = "a palette needs at least two different colours, and this has %d"
		return nil, file.Errorf(syntax.Missing, problem, len(entries))
	}
	return entries, nil
}

func parseGIMPLine(at syntax.Span, line string) (grid.Color, error) {
	if at.Line == 1 {
		if line != "GIMP Palette" {
			return grid.None, at.Errorf(syntax.BadHeader, `a .gpl file starts with the line "GIMP Palette"`)
		}
		return grid.None, nil
	}
	// Aseprite writes "Channels" to announce a fourth number, alpha. Anything after the third is ignored.
	header, _, _ := strings.Cut(line, ":")
	if line == "" || line[0] == '#' || header == "Name" || header == "Columns" || header == "Channels" {
		return grid.None, nil
	}
	var rgb []uint8
	for field := range strings.FieldsSeq(line) {
		value, err := strconv.ParseUint(field, 10, 8)
		if err != nil {
			return grid.None, at.Errorf(syntax.BadValue, "%.20q is not a number from 0 to 255", field).About(field)
		}
		rgb = append(rgb, uint8(value))
		if len(rgb) == 3 {
			return grid.RGB(rgb[0], rgb[1], rgb[2]), nil
		}
	}
	return grid.None, at.Errorf(syntax.Missing, "a colour needs red, green and blue, such as 255 176 64")
}

func parseHexLine(at syntax.Span, line string) (grid.Color, error) {
	if line == "" || line[0] == ';' {
		return grid.None, nil
	}
	c, err := grid.ParseColor(line)
	if err != nil {
		problem := at.Errorf(syntax.BadValue, "%.20q is not a colour", line).About(line)
		return grid.None, problem.Advise("write six hex digits a line, such as ffb040")
	}
	return c, nil
}
