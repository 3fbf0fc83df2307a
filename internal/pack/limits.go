package pack

import (
	"path"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// A few bytes can declare a great deal, so a pack's size does not bound its memory. These do.
const (
	maxStatements = 500_000    // lines other than art and comments
	maxScript     = 20_000     // the same, in one behaviour or in the rules
	maxArt        = 40_000_000 // cells, of sprites and levels
)

// tally is what the files of a pack declare.
type tally struct{ statements, art int }

// checkLimits skims the files for what would take too much memory to read.
func checkLimits(files Files) error {
	var t tally
	for _, key := range syntax.Names(files) {
		at, text := syntax.Span{File: files[key].Path}, ""
		ext := path.Ext(key)
		if ext == ".txt" || ext == ".toml" || ext == ".sprite" || ext == ".level" || ext == ".actor" || ext == ".rules" || ext == ".talk" {
			text = syntax.Decode(files[key].Data) // the other kinds have small limits of their own
		}
		switch ext {
		case ".txt":
			t.addPlainArt(text)
		case ".toml":
			t.statements += strings.Count(text, "=")
		default:
			err := t.addStatements(at, ext, text)
			if err != nil {
				return err
			}
		}
		if t.statements > maxStatements {
			return at.OldErrorf("with this file the pack is past the limit of %d statements and strings", maxStatements)
		}
		if t.art > maxArt {
			return at.OldErrorf("with this file the pack is past the limit of %d million cells of art", maxArt/1_000_000)
		}
	}
	return nil
}

func (t *tally) addPlainArt(text string) {
	var size grid.Point
	for line := range strings.Lines(text) {
		size = grid.Pt(max(size.X, len(line)), size.Y+1)
	}
	t.art += min(size.X, sprites.MaxSide) * min(size.Y, sprites.MaxSide)
}

func (t *tally) addStatements(at syntax.Span, ext, text string) error {
	sheet, sheets, levelCells, before := 0, 0, 0, t.statements
	for line := range strings.Lines(text) {
		at.Line++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || line[0] == '|' {
			continue
		}
		t.statements++
		if t.statements > maxStatements {
			break
		}
		if (ext == ".actor" || ext == ".rules") && t.statements-before > maxScript {
			return at.OldErrorf("the file is past the limit of %d statements", maxScript)
		}
		word := field(line, 0)
		switch {
		case ext == ".sprite" && word == "size":
			sheet = area(field(line, 1), grid.Pt(sprites.MaxSide, sprites.MaxSide))
		case ext == ".sprite" && (word == "frame" || word == "layer" || word == "sub"):
			sheets++
		case ext == ".level" && (word == "art" || word == "tiles" || word == "fill"):
			cells := area(field(line, 3), grid.Pt(level.MaxWidth, level.MaxHeight))
			levelCells += cells
			if levelCells > level.MaxCells {
				return at.OldErrorf("the level is past the limit of %d million cells", level.MaxCells/1_000_000)
			}
			if word == "art" {
				t.art += cells
			}
		}
	}
	t.art += int(min(int64(sheet)*int64(sheets), sprites.MaxCells))
	return nil
}

// field returns the word of that index in a line, or "".
func field(line string, index int) string {
	for word := range strings.FieldsSeq(line) {
		index--
		if index < 0 {
			return word
		}
	}
	return ""
}

// area returns the cells in a size "WxH", or 0 for one that its parser will refuse.
func area(size string, most grid.Point) int {
	width, height, _ := strings.Cut(strings.ToLower(size), "x")
	w, _ := strconv.Atoi(width)
	h, _ := strconv.Atoi(height)
	if w < 0 || h < 0 || w > most.X || h > most.Y {
		return 0
	}
	return w * h
}
