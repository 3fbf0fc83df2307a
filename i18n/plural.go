package i18n

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// pluralForms are the categories of the Unicode CLDR.
var pluralForms = []string{"zero", "one", "two", "few", "many", "other"}

// pluralRule knows which form a language uses for each count.
type pluralRule struct{ localizer *goi18n.Localizer }

// newPluralRule gives go-i18n one message, in which the text of each form is the form's name.
// Translating that message then tells which form a count takes. Strings from packs never pass
// through go-i18n, so none is run as a template.
func newPluralRule(tag language.Tag) pluralRule {
	bundle := goi18n.NewBundle(tag)
	names := &goi18n.Message{
		ID:   "form",
		Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other",
	}
	err := bundle.AddMessages(tag, names)
	if err != nil { // a language that the CLDR does not know
		return newPluralRule(language.English)
	}
	return pluralRule{goi18n.NewLocalizer(bundle)}
}

// formFor returns the one of pluralForms that a count takes.
func (r pluralRule) formFor(count int) string {
	form, err := r.localizer.Localize(&goi18n.LocalizeConfig{
		MessageID: "form", PluralCount: count, TemplateParser: template.IdentityParser{},
	})
	if err != nil {
		return "other"
	}
	return form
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

// gatherPlurals makes one message of each table that holds plural forms and nothing else.
// It must have "other" or "many", so a table of levels "one" and "two" is left alone.
func gatherPlurals(messages map[string]*message) {
	tables := make(map[string]map[string]string) // the text of each plural form, by table
	mixed := make(map[string]bool)               // the tables that have other keys too
	for key, m := range messages {
		dot := strings.LastIndexByte(key, '.')
		if dot < 0 {
			continue
		}
		table, form := key[:dot], key[dot+1:]
		if !slices.Contains(pluralForms, form) {
			mixed[table] = true
			continue
		}
		if tables[table] == nil {
			tables[table] = make(map[string]string)
		}
		tables[table][form] = m.text
	}
	for _, table := range slices.Sorted(maps.Keys(tables)) {
		general := cmp.Or(messages[table+".other"], messages[table+".many"])
		if general == nil || mixed[table] {
			continue
		}
		for form := range tables[table] {
			delete(messages, table+"."+form)
		}
		general.forms = tables[table]
		messages[table] = general
	}
}
