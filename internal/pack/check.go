package pack

import (
	"cmp"
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Check returns all that Load would refuse, and also what only looks like a mistake: a state
// that is never reached, a start inside a wall, a missing string, translation or placeholder,
// a console's program that is faulty or absent. Each problem is "file:line:col: problem".
func Check(files Files, vocabulary compiled.Vocabulary) []error {
	p, errs := load(files, &Pack{vocabulary: vocabulary})
	if p.Compiled == nil {
		return syntax.Flatten(errs...)
	}
	faults, warnings := files.checkPrograms()
	errs = slices.Concat(errs, faults, warnings, p.Compiled.Warnings(), p.checkConsoles())
	if p.Catalog == nil {
		p.Catalog = readableCatalog(files)
	}
	if p.Catalog != nil {
		errs = slices.Concat(errs, p.Catalog.Check(), p.checkStrings())
	}
	return syntax.Flatten(errs...)
}

// readableCatalog returns the strings of the languages whose files can all be read, or nil
// if English, which the rest are compared with, is not among them.
func readableCatalog(files Files) *i18n.Catalog {
	language := func(f i18n.File) string {
		return strings.ToLower(path.Ext("." + strings.TrimSuffix(filepath.Base(f.Name), path.Ext(f.Name))))
	}
	all, broken := catalogues(files), map[string]bool{}
	for _, file := range all {
		if _, err := i18n.New(file); err != nil {
			broken[language(file)] = true
		}
	}
	if broken[".en"] {
		return nil
	}
	catalog, _ := i18n.New(slices.DeleteFunc(all, func(f i18n.File) bool { return broken[language(f)] })...) // each has been read
	return catalog
}

// checkPrograms compiles the consoles' programs.
func (files Files) checkPrograms() (faults, warnings []error) {
	faults, warnings = console.Check(files.Programs())
	for _, err := range slices.Concat(faults, warnings) {
		if at, ok := errors.AsType[*duhasm.Error](err); ok {
			at.File = cmp.Or(files[at.File].Path, at.File)
		}
	}
	return faults, warnings
}

// checkConsoles checks that each console's program exists.
func (p *Pack) checkConsoles() (errs []error) {
	programs := p.Files.Programs()
	for _, name := range p.Compiled.Programs() {
		if err := console.Find(programs, name.Text); err != nil {
			errs = append(errs, name.At.OldErrorf("in the programs folder: %v", err))
		}
	}
	return errs
}

var placeholder = regexp.MustCompile(`\{(\$?\w+)\}`)

// checkStrings checks that each string that the game shows exists, and names only counters.
func (p *Pack) checkStrings() (errs []error) {
	known := append(p.Compiled.Counters(), "count")
	for _, key := range p.Compiled.TextKeys() {
		if !p.Catalog.Has(key.Text) {
			errs = append(errs, key.At.OldErrorf("no string %s in the text folder%s", syntax.Quote(key.Text), syntax.Hint(key.Text, p.Catalog.Keys())))
			continue
		}
		for _, match := range placeholder.FindAllStringSubmatch(p.Catalog.Text(key.Text), -1) {
			if name := match[1]; !slices.Contains(known, name) {
				errs = append(errs, key.At.OldErrorf("the string %s has the placeholder {%s}, which is no counter%s", syntax.Quote(key.Text), name, syntax.Hint(name, known)))
			}
		}
	}
	return errs
}
