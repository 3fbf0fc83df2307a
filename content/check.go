package content

import (
	"regexp"
	"slices"

	"github.com/halfcell/halfcell/internal/source"
	"github.com/halfcell/halfcell/world"
)

// Check returns all that Load would refuse, and also what only looks like a mistake: a state
// that is never reached, a start inside a wall, a missing string, translation or placeholder.
// Each problem is "file:line:col: problem".
func Check(files Files, extensions world.Extensions) []error {
	p, errs := load(files, &Pack{extensions: extensions})
	if p.Game != nil {
		errs = append(errs, p.Game.Warnings()...)
	}
	if p.Catalog != nil {
		errs = append(errs, p.Catalog.Check()...)
	}
	if p.Game != nil && p.Catalog != nil {
		errs = append(errs, p.checkStrings()...)
	}
	return flatten(errs)
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// checkStrings checks that each string that the game shows exists, and names only counters.
func (p *Pack) checkStrings() (errs []error) {
	known := append(p.Game.Counters(), "count")
	for _, key := range p.Game.TextKeys() {
		if !p.Catalog.Has(key.Text) {
			errs = append(errs, key.At.Errorf("no string %s in the text folder%s", source.Quote(key.Text), source.Hint(key.Text, p.Catalog.Keys())))
			continue
		}
		for _, match := range placeholder.FindAllStringSubmatch(p.Catalog.Text(key.Text), -1) {
			if name := match[1]; !slices.Contains(known, name) {
				errs = append(errs, key.At.Errorf("the string %s has the placeholder {%s}, which is no counter%s", source.Quote(key.Text), name, source.Hint(name, known)))
			}
		}
	}
	return errs
}

// flatten takes joined errors apart.
func flatten(errs []error) (flat []error) {
	for _, err := range errs {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			flat = append(flat, flatten(joined.Unwrap())...)
		} else if err != nil {
			flat = append(flat, err)
		}
	}
	return flat
}
