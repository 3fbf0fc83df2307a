package check

import (
	"slices"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Checker checks one version of a pack's files after another, as a pack.Checker does. Of the problems that
// Pack finds, it leaves those of pack.Misnamed, which reads the folder, and of TryGenerators, which may be slow.
type Checker struct {
	loader    *pack.Checker
	files     pack.Files // as they were last checked
	glyphs    pack.ProblemsByKey
	generated map[string]bool // the keys of the levels that have a generator
}

// NewChecker returns a Checker that has seen no files.
func NewChecker(vocabulary compiled.Vocabulary) *Checker {
	return &Checker{
		loader:    pack.NewChecker(vocabulary),
		files:     pack.Files{},
		glyphs:    pack.ProblemsByKey{},
		generated: map[string]bool{},
	}
}

// Check returns the problems of the files, in no order.
func (c *Checker) Check(files pack.Files) []error {
	for _, key := range c.files.Follow(files) {
		c.glyphs.Set(key, missingGlyphs(key, files[key]))
		delete(c.generated, key)
		if hasGenerator(key, files[key]) {
			c.generated[key] = true
		}
	}
	return slices.Concat(c.loader.Check(files), c.glyphs.All())
}

// Loaded is that of pack.Checker.
func (c *Checker) Loaded() *pack.Pack { return c.loader.Loaded() }

// HasGenerator reports whether the files that were last checked have anything for TryGenerators to try.
func (c *Checker) HasGenerator() bool { return len(c.generated) > 0 }
