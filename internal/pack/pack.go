// Package pack loads packs: the folders and zips of files that games are made of.
// docs/packs.md describes their layout.
//
// Open or Read gives a pack's Files, and Load checks them against the limits and has package
// compile make a Pack of them.
package pack

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Pack is a pack that has been loaded. It never changes, so any number of games can share it.
// After an edit, load another.
type Pack struct {
	Manifest
	Compiled *compiled.Pack // what the simulation reads
	Catalog  *i18n.Catalog  // the pack's strings over the engine's, in English
	Sounds   song.Bank      // songs and effects by name, for halfcell.Host
	Files    Files

	vocabulary compiled.Vocabulary
	spriteKeys map[string]string
	size       tally
	ceiling    *tally // nil unless it is Shared

	unedited song.Bank // of a game in Go: the Sounds that Load found
}

// Load checks and compiles a pack. The error joins a diagnostic for every problem that it can find.
func Load(files Files, vocabulary compiled.Vocabulary) (*Pack, error) {
	return (&Pack{vocabulary: vocabulary}).With(files)
}

// With loads other files, such as an edit of the pack's own, with the same vocabulary.
// The sprites, sounds and catalogues that have not changed are not read again. Load leaves a
// faulty program for its console to report, and a faulty media file for whatever plays it, but With
// refuses a fault that is new.
func (p *Pack) With(files Files) (*Pack, error) {
	changed, errs := newLoader(files, p).load()
	if p.Files != nil && !files.sameIn("programs", p.Files) {
		errs = append(errs, newFaults(p.Files, files)...)
	}
	if p.Files != nil {
		errs = append(errs, newMediaFaults(p.Sounds, changed.Sounds)...)
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return changed, nil
}

// newFaults returns the faults of the programs in after that those in before do not have.
func newFaults(before, after Files) []error {
	known := map[syntax.Key]bool{}
	oldFaults, _ := before.checkPrograms()
	for _, fault := range oldFaults {
		known[syntax.DiagnosticOf(fault).Key()] = true
	}
	faults, _ := after.checkPrograms()
	return slices.DeleteFunc(faults, func(fault error) bool { return known[syntax.DiagnosticOf(fault).Key()] })
}

// Describe returns the game's name in a language, and its line for a list of games, which may be "".
func (p *Pack) Describe(language string) (name, about string) {
	catalog := p.Catalog.In(language)
	name = p.Name
	if catalog.Has("game.name") {
		name = catalog.Text("game.name")
	}
	if catalog.Has("game.about") {
		about = catalog.Text("game.about")
	}
	return name, about
}

// SpriteFiles returns, by the name of each sprite, the key of its file in Files.
func (p *Pack) SpriteFiles() map[string]string { return p.spriteKeys }

// Hash returns a short digest of everything that the simulation reads. How the files'
// lines end does not count.
func (p *Pack) Hash() string { return p.Files.digest("text", "sound") }

// SameRules reports whether p and q differ in nothing but sprites, text, programs and sound.
func (p *Pack) SameRules(q *Pack) bool {
	others := []string{"text", "sprites", "programs", "sound"}
	return p.Files.digest(others...) == q.Files.digest(others...)
}
