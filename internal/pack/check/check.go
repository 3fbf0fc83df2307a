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
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// Pack reads a pack, and returns its files with its problems, by file and line. The files are
// nil if they cannot be read. Problems show each file's path under name.
func Pack(fsys fs.FS, name string, vocabulary compiled.Vocabulary) (pack.Files, []error) {
	files, err := pack.Read(fsys, name)
	if err != nil {
		return nil, []error{err}
	}
	return files, inOrder(slices.Concat(pack.Check(files, vocabulary), pack.Misnamed(fsys, name), missingGlyphs(files)))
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

func placeOf(err error) syntax.Span {
	at, ok := errors.AsType[*duhasm.Error](err)
	if ok {
		return syntax.Span{File: at.File, Line: at.Line}
	}
	if at, ok := errors.AsType[*syntax.Diagnostic](err); ok {
		return at.Span
	}
	return syntax.Span{}
}

// missingGlyphs reports, once for each file, the characters of art and text that the pixel font lacks.
func missingGlyphs(files pack.Files) (problems []error) {
	for key, file := range files {
		ext, seen := path.Ext(key), map[rune]bool{}
		if !slices.Contains([]string{".sprite", ".txt", ".level", ".toml"}, ext) {
			continue
		}
		number := 0
		for line := range strings.SplitSeq(syntax.Decode(file.Data), "\n") {
			number++
			text := strings.TrimSpace(line)
			if ext == ".toml" && strings.HasPrefix(text, "#") || ext != ".toml" && ext != ".txt" && !strings.HasPrefix(text, "|") {
				continue
			}
			for column, glyph := range []rune(line) {
				if glyph > '~' && !seen[glyph] && grid.GlyphWidth(glyph) > 0 && !raster.Has(glyph) {
					seen[glyph] = true
					problems = append(problems, syntax.Span{File: file.Path, Line: number, Col: column + 1}.OldErrorf("the font of the pixel displays has no %q (%U)", glyph, glyph))
				}
			}
		}
	}
	return problems
}
