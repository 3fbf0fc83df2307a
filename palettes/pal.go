package palettes

import (
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// parsePal returns the colours of a .pal file. Many formats have that extension, so its first line
// says which it is in.
func parsePal(file syntax.Span, text string) ([]grid.Color, error) {
	header, _, _ := strings.Cut(text, "\n")
	switch strings.TrimSpace(header) {
	case gimpHeader:
		return parseEntries(file, text, parseGIMPLine)
	case jascHeader:
		return parseJASC(file, text)
	}
	const remedy = "a .pal file must be text that starts with the line %q or %q"
	return nil, file.Errorf(syntax.BadHeader, "not a palette file").Advise(remedy, jascHeader, gimpHeader)
}

// parseJASC reads the format of Paint Shop Pro: a header, a version, a count, and then the colours.
func parseJASC(file syntax.Span, text string) ([]grid.Color, error) {
	var reader jascReader
	entries, err := parseEntries(file, text, reader.parseLine)
	if err != nil {
		return nil, err
	}
	if reader.listed < reader.stated {
		const problem = "the palette is cut short: this line counts %d colours, and %d follow"
		return nil, reader.statedAt.Errorf(syntax.Missing, problem, reader.stated, reader.listed)
	}
	return entries, nil
}

// jascReader is the state of parseJASC between lines.
type jascReader struct {
	lines          int // those that are not blank
	stated, listed int // colours
	statedAt       syntax.Span
}

func (r *jascReader) parseLine(at syntax.Span, line string) (grid.Color, error) {
	const headerLine, versionLine, countLine = 1, 2, 3
	const version, dosEndMark = "0100", "\x1a"
	if line == "" || line == dosEndMark || line[0] == '#' {
		return grid.None, nil
	}
	r.lines++
	switch r.lines {
	case headerLine:
		return grid.None, nil
	case versionLine:
		if line != version {
			return grid.None, at.Errorf(syntax.BadHeader, "expected the version, %s, not %.20q", version, line)
		}
		return grid.None, nil
	case countLine:
		count, err := strconv.ParseUint(line, 10, 31)
		if err != nil {
			return grid.None, at.Errorf(syntax.BadValue, "%.20q is not a number of colours", line).About(line)
		}
		r.stated, r.statedAt = int(count), at
		return grid.None, nil
	}
	r.listed++
	return parseChannels(at, line)
}
