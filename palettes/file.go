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

// The first lines of the formats that have one.
const (
	gimpHeader = "GIMP Palette"
	jascHeader = "JASC-PAL"
)

// Parse makes a mode from a palette file: GIMP's .gpl, .pal in JASC's format or GIMP's, or .hex
// with a colour on each line. The extension of fileName chooses the format. The mode shows each
// colour as the entry that looks most like it.
func Parse(fileName string, data []byte) (Mode, error) {
	file := syntax.Span{File: fileName}
	if len(data) > syntax.MaxFileSize {
		return Mode{}, file.Errorf(syntax.OverLimit, "%v", syntax.ErrTooLarge)
	}
	var entries []grid.Color
	var err error
	text := syntax.Decode(data)
	extension := filepath.Ext(fileName)
	switch strings.ToLower(extension) {
	case ".gpl":
		entries, err = parseEntries(file, text, parseGIMPLine)
	case ".pal":
		entries, err = parsePal(file, text)
	case ".hex":
		entries, err = parseEntries(file, text, parseHexLine)
	default:
		refusal := file.Errorf(syntax.BadHeader, "not a palette file")
		err = refusal.Advise("its name must end in .gpl, .pal or .hex")
	}
	if err != nil {
		return Mode{}, syntax.BlameEncoding(fileName, data, err)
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
		if line != gimpHeader {
			return grid.None, at.Errorf(syntax.BadHeader, "a .gpl file starts with the line %q", gimpHeader)
		}
		return grid.None, nil
	}
	// Aseprite writes "Channels" to announce a fourth number, alpha. Anything after the third is ignored.
	header, _, _ := strings.Cut(line, ":")
	if line == "" || line[0] == '#' || header == "Name" || header == "Columns" || header == "Channels" {
		return grid.None, nil
	}
	return parseChannels(at, line)
}

// parseChannels reads red, green and blue from the start of a line.
func parseChannels(at syntax.Span, line string) (grid.Color, error) {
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
