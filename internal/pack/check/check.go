// Package check finds every problem in a pack: the loader's own, those that need the pixel font,
// and those that show when its generators run.
package check

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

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
	problems := slices.Concat(pack.Check(files, vocabulary), pack.Misnamed(fsys, name), missingGlyphs(files))
	problems = append(problems, tryGenerators(files, vocabulary)...)
	slices.SortStableFunc(problems, byPlace)
	return files, syntax.WithoutRepeats(problems)
}

func byPlace(a, b error) int {
	p, q := syntax.DiagnosticOf(a), syntax.DiagnosticOf(b)
	return cmp.Or(strings.Compare(p.File, q.File), p.Line-q.Line, p.Col-q.Col)
}

// missingGlyphs reports, once for each file, the characters of art and text that the pixel font lacks.
func missingGlyphs(files pack.Files) []error {
	var problems []error
	for key, file := range files {
		seen := map[rune]bool{}
		for at, glyph := range pack.GlyphsPastASCII(key, file) {
			if seen[glyph] || grid.GlyphWidth(glyph) == 0 || raster.Has(glyph) {
				continue
			}
			seen[glyph] = true
			warning := at.Warnf(syntax.BadGlyph, "the font of the pixel displays has no %q (%U)", glyph, glyph)
			problems = append(problems, warning.About(string(glyph)))
		}
	}
	return problems
}
