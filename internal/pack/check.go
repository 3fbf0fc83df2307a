package pack

import (
	"cmp"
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
// a console's program that is faulty or absent, a file that is not UTF-8. Each problem is
// "file:line:col: problem".
func Check(files Files, vocabulary compiled.Vocabulary) []error {
	return NewChecker(vocabulary).Check(files)
}

// readableCatalog returns the strings of the languages whose files can all be read, or nil
// if English, which the rest are compared with, is not among them.
func readableCatalog(files Files) *i18n.Catalog {
	all := files.catalogues()
	broken := map[string]bool{}
	for _, file := range all {
		_, err := i18n.New(file)
		if err != nil {
			broken[languageOf(file)] = true
		}
	}
	if broken["en"] {
		return nil
	}
	readable := slices.DeleteFunc(all, func(file i18n.File) bool { return broken[languageOf(file)] })
	catalog, _ := i18n.New(readable...) // each has been read without an error
	return catalog
}

// languageOf returns "en" for a file called en.toml or items.en.toml.
func languageOf(file i18n.File) string {
	stem := strings.TrimSuffix(filepath.Base(file.Name), path.Ext(file.Name))
	return strings.ToLower(stem[strings.LastIndexByte(stem, '.')+1:])
}

// checkPrograms compiles the consoles' programs. The problems name each file by its Path.
func (files Files) checkPrograms() (faults, warnings []error) {
	faults, warnings = console.Check(files.Programs())
	for _, err := range slices.Concat(faults, warnings) {
		switch problem := err.(type) {
		case *duhasm.Error:
			problem.File = cmp.Or(files[problem.File].Path, problem.File)
		case *syntax.Diagnostic:
			problem.File = cmp.Or(files[problem.File].Path, problem.File)
		}
	}
	return faults, warnings
}

// checkConsoles checks that each console's program exists.
func (p *Pack) checkConsoles(find func(program string) error) []error {
	var errs []error
	for _, name := range p.Compiled.Programs() {
		err := find(name.Text)
		if err != nil {
			problem := syntax.DiagnosticOf(err).At(name.At)
			problem.Problem = "in the programs folder: " + problem.Problem
			problem.Severity = syntax.Warning
			errs = append(errs, problem)
		}
	}
	return errs
}

var placeholder = regexp.MustCompile(`\{(\$?\w+)\}`)

// checkStrings checks that each string that the game shows exists, and names only counters.
// It passes over the keys in isSound, and adds to that those which have no problem.
func (p *Pack) checkStrings(isSound map[string]bool) []error {
	var errs []error
	isKnown := map[string]bool{"count": true}
	for _, name := range p.Compiled.Counters() {
		isKnown[name] = true
	}
	counters := syntax.NewDictionary(func() []string { return syntax.Names(isKnown) })
	keys := syntax.NewDictionary(p.Catalog.Keys)
	for _, key := range p.Compiled.TextKeys() {
		if isSound[key.Text] {
			continue
		}
		quoted, before := syntax.Quote(key.Text), len(errs)
		if !p.Catalog.Has(key.Text) {
			problem := key.At.Warnf(syntax.UnknownName, "no string %s in the text folder", quoted)
			errs = append(errs, problem.SuggestFrom(key.Text, keys))
			continue
		}
		for _, match := range placeholder.FindAllStringSubmatch(p.Catalog.Text(key.Text), -1) {
			name := match[1]
			isArgument := len(name) == 1 && name[0] >= '1' && name[0] <= '0'+compiled.MaxTextArgs
			if !isKnown[name] && !isArgument {
				const problem = "the string %s has the placeholder {%s}, which is no counter"
				warning := key.At.Warnf(syntax.UnknownName, problem, quoted, name)
				errs = append(errs, warning.SuggestFrom(name, counters))
			}
		}
		isSound[key.Text] = len(errs) == before
	}
	return errs
}

// checkRowStrings finds the rows that have no string, in the tables where some other row has one.
func (p *Pack) checkRowStrings() []error {
	var errs []error
	hasString := func(key syntax.Name) bool { return p.Catalog.Has(key.Text) }
	for _, keys := range p.Compiled.Findings.RowKeys {
		if !slices.ContainsFunc(keys, hasString) {
			continue
		}
		for _, key := range keys {
			if !hasString(key) {
				const problem = "no string %s in the text folder, though other rows of this table have theirs"
				errs = append(errs, key.At.Warnf(syntax.UnknownName, problem, syntax.Quote(key.Text)).About(key.Text))
			}
		}
	}
	return errs
}
