package i18n

import (
	_ "embed"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// pluralTable has a line for each rule of the CLDR: its languages, and the two fields of a pluralRule.
//
// It is made from the go-i18n library, which is not called here because it links text/template. That
// keeps every exported method of the program from being dropped, and adds 0.6 MB to a web page.
//
//go:embed plurals.txt
var pluralTable string

// Counts from smallCounts up take the form of their last two digits plus 100, except for whole thousands.
const smallCounts = 200

// pluralRule knows which form a language uses for each count. A form is a digit, its index in pluralForms.
type pluralRule struct {
	small     string // the form of each count below smallCounts
	thousands string // the forms of 1000, 2000 and so on, repeating
}

// newPluralRule returns the rule of a language, or that of English if the CLDR does not know it.
func newPluralRule(tag language.Tag) pluralRule {
	for t := tag; !t.IsRoot(); t = t.Parent() {
		rule, found := listedPluralRule(t.String())
		if found {
			return rule
		}
	}
	base, _ := tag.Base()
	rule, found := listedPluralRule(base.String())
	if !found {
		rule, _ = listedPluralRule("en")
	}
	return rule
}

func listedPluralRule(tag string) (pluralRule, bool) {
	for line := range strings.Lines(pluralTable) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		languages, forms, _ := strings.Cut(strings.TrimSpace(line), ":")
		if slices.Contains(strings.Fields(languages), tag) {
			small, thousands, _ := strings.Cut(forms, ":")
			return pluralRule{small: small, thousands: thousands}, true
		}
	}
	return pluralRule{}, false
}

// formFor returns the one of pluralForms that a count takes.
func (r pluralRule) formFor(count int) string {
	size := uint(count)
	if count < 0 {
		size = -size
	}
	var digit byte
	switch {
	case size < smallCounts:
		digit = r.small[size]
	case size%1000 == 0:
		digit = r.thousands[(size/1000-1)%uint(len(r.thousands))]
	default:
		digit = r.small[100+size%100]
	}
	return pluralForms[digit-'0']
}

// wholeNumberForms returns the forms that everyday counts take.
func (r pluralRule) wholeNumberForms() (forms []string) {
	const countsTried = 125 // past a hundred, the rules repeat themselves
	for count := range countsTried {
		form := r.formFor(count)
		if !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return forms
}
