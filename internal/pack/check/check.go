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

// Report is the outcome of checking a pack.
type Report struct {
	Files    pack.Files // nil if they cannot be read
	Loaded   *pack.Pack // what pack.Load would return: nil if it would refuse the files
	Problems []error    // by file and line
}

// Pack reads a pack and checks it, which compiles it once. Problems show each file's path under name.
func Pack(fsys fs.FS, name string, vocabulary compiled.Vocabulary) Report {
	files, err := pack.Read(fsys, name)
	if err != nil {
		return Report{Problems: []error{err}}
	}
	checker := NewChecker(vocabulary)
	problems := slices.Concat(checker.Check(files), pack.Misnamed(fsys, name))
	loaded := checker.Loaded()
	if loaded != nil && checker.HasGenerator() {
		problems = append(problems, tryGeneratorsOf(loaded.Compiled)...)
	}
	return Report{Files: files, Loaded: loaded, Problems: InOrder(problems)}
}

// InOrder sorts problems by file and line, and leaves out the repeats.
func InOrder(problems []error) []error {
	slices.SortStableFunc(problems, byPlace)
	return syntax.WithoutRepeats(problems)
}

func byPlace(a, b error) int {
	p, q := syntax.DiagnosticOf(a), syntax.DiagnosticOf(b)
	return cmp.Or(strings.Compare(p.File, q.File), p.Line-q.Line, p.Col-q.Col)
}

// missingGlyphs reports, once each, the characters of a file's art and text that the pixel font lacks.
func missingGlyphs(key string, file pack.File) []error {
	var problems []error
	seen := map[rune]bool{}
	for at, glyph := range pack.GlyphsPastASCII(key, file) {
		if seen[glyph] {
			continue
		}
		seen[glyph] = true
		if grid.GlyphWidth(glyph) > 0 && !raster.Has(glyph) {
			warning := at.Warnf(syntax.BadGlyph, "the font of the pixel displays has no %q (%U)", glyph, glyph)
			problems = append(problems, warning.About(string(glyph)))
		}
	}
	return problems
}
