package i18n

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

var updatePlurals = flag.Bool("update", false, "write plurals.txt from go-i18n")

// formNames is a message in which the text of each form is the form's name.
var formNames = &goi18n.Message{
	ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other",
}

// libraryRule returns go-i18n's rule for a language, or for English if it has none.
func libraryRule(tag language.Tag) func(count int) string {
	bundle := goi18n.NewBundle(tag)
	err := bundle.AddMessages(tag, formNames)
	if err != nil {
		return libraryRule(language.English)
	}
	localizer := goi18n.NewLocalizer(bundle)
	return func(count int) string {
		return localizer.MustLocalize(&goi18n.LocalizeConfig{MessageID: "form", PluralCount: count})
	}
}

// libraryLanguages returns the tags that go-i18n has a rule for.
func libraryLanguages() []language.Tag {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	known := []language.Tag{language.EuropeanPortuguese} // the one region with a rule of its own
	bundle := goi18n.NewBundle(language.English)
	for _, first := range letters {
		for _, second := range letters {
			for _, third := range " " + letters {
				name := strings.TrimSpace(string([]rune{first, second, third}))
				tag, err := language.Parse(name)
				isLanguage := err == nil && tag.String() == name && !tag.IsRoot()
				if isLanguage && bundle.AddMessages(tag, formNames) == nil {
					known = append(known, tag)
				}
			}
		}
	}
	return known
}

// tabulate returns the forms of a line of plurals.txt.
func tabulate(formFor func(count int) string) string {
	digit := func(count int) string { return fmt.Sprint(slices.Index(pluralForms, formFor(count))) }
	var small, thousands string
	for count := range smallCounts {
		small += digit(count)
	}
	for count := 1000; count <= 1_000_000; count += 1000 {
		thousands += digit(count)
	}
	period := strings.Index((thousands + thousands)[1:], thousands) + 1
	return small + ":" + thousands[:period]
}

func writePluralTable(t *testing.T, known []language.Tag) {
	languages := map[string][]string{} // by their forms
	for _, tag := range known {
		forms := tabulate(libraryRule(tag))
		languages[forms] = append(languages[forms], tag.String())
	}
	table := "# The plural rules of the Unicode CLDR (cldr.unicode.org). Made by: go test ./i18n -update\n"
	for _, forms := range slices.Sorted(maps.Keys(languages)) {
		table += strings.Join(languages[forms], " ") + ":" + forms + "\n"
	}
	err := os.WriteFile("plurals.txt", []byte(table), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	pluralTable = table
}

func TestPluralRulesAreTheLibrarys(t *testing.T) {
	tags := libraryLanguages()
	if *updatePlurals {
		writePluralTable(t, tags)
	}
	for _, name := range []string{"pt-AO", "pt-BR", "zh-TW", "sr-Latn", "en-GB", "tlh", "iw", "und"} {
		tags = append(tags, language.MustParse(name))
	}
	random := rand.New(rand.NewPCG(1, 2))
	counts := []int{0, 1, 2, -1, -21, 1_000_000, 1_100_000, 2_000_000}
	for range 60 {
		counts = append(counts, random.IntN(300), random.IntN(3_000_000), 1000*random.IntN(3000))
	}
	for _, tag := range tags {
		rule, want := newPluralRule(tag), libraryRule(tag)
		for _, count := range counts {
			got := rule.formFor(count)
			if got != want(count) {
				t.Fatalf("%d in %s takes %q, want %q", count, tag, got, want(count))
			}
		}
	}
}
