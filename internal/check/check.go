// Package check finds every problem in a pack: content's own, and those that need the pixel font.
package check

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/content"
	"github.com/halfcell/halfcell/internal/raster"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/source"
)

// Pack reads a pack, and returns its files with its problems, by file and line. The files are
// nil if they cannot be read. Problems show each file's path under name.
func Pack(fsys fs.FS, name string, extensions sim.Extensions) (content.Files, []error) {
	files, err := content.Read(fsys, name)
	if err != nil {
		return nil, []error{err}
	}
	return files, inOrder(slices.Concat(content.Check(files, extensions), content.Misnamed(fsys, name), missingGlyphs(files)))
}

func inOrder(problems []error) []error {
	slices.SortStableFunc(problems, func(a, b error) int {
		p, q := placeOf(a), placeOf(b)
		return cmp.Or(strings.Compare(p.File, q.File), p.Line-q.Line, p.Col-q.Col)
	})
	seen := map[string]bool{} // a library's fault turns up in each of its users
	return slices.DeleteFunc(problems, func(err error) bool {
		repeated := seen[err.Error()]
		seen[err.Error()] = true
		return repeated
	})
}

func placeOf(err error) source.Pos {
	if at, ok := errors.AsType[*duhasm.Error](err); ok {
		return source.Pos{File: at.File, Line: at.Line}
	} else if at, ok := errors.AsType[*source.Error](err); ok {
		return at.Pos
	}
	return source.Pos{}
}

// missingGlyphs reports, once for each file, the characters of art and text that the pixel font lacks.
func missingGlyphs(files content.Files) (problems []error) {
	for key, file := range files {
		ext, seen := path.Ext(key), map[rune]bool{}
		if !slices.Contains([]string{".sprite", ".txt", ".level", ".toml"}, ext) {
			continue
		}
		number := 0
		for line := range strings.SplitSeq(source.Decode(file.Data), "\n") {
			number++
			text := strings.TrimSpace(line)
			if ext == ".toml" && strings.HasPrefix(text, "#") || ext != ".toml" && ext != ".txt" && !strings.HasPrefix(text, "|") {
				continue
			}
			for column, glyph := range []rune(line) {
				if glyph > '~' && !seen[glyph] && grid.GlyphWidth(glyph) > 0 && !raster.Has(glyph) {
					seen[glyph] = true
					problems = append(problems, source.Pos{File: file.Path, Line: number, Col: column + 1}.Errorf("the font of the pixel displays has no %q (%U)", glyph, glyph))
				}
			}
		}
	}
	return problems
}
