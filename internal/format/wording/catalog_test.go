package wording

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func allEntries(t *testing.T) []*entry {
	t.Helper()
	entries, err := readEntries(messageFiles)
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

// faultsOf returns what is wrong with an entry's translations.
func faultsOf(e *entry) []string {
	var wanted, faults []string
	for i, kind := range e.slots {
		wanted = append(wanted, placeholder(i, kind))
	}
	slices.Sort(wanted)
	for i, translation := range e.translations {
		used := placeholders.FindAllString(translation, -1)
		slices.Sort(used)
		if translation == "" || !slices.Equal(used, wanted) {
			faults = append(faults, fmt.Sprintf("%q needs a line %s with the arguments %v", e.english, languages[i], wanted))
		}
	}
	return faults
}

var placeholders = regexp.MustCompile(`\{\d\}|<\d>`)

func TestEveryEntryHasEachLanguageAndEachArgument(t *testing.T) {
	isSeen := map[string]bool{}
	for _, e := range allEntries(t) {
		for _, fault := range faultsOf(e) {
			t.Errorf("%s: %s", e.file, fault)
		}
		if isSeen[e.english] {
			t.Errorf("%s: %q has two entries", e.file, e.english)
		}
		isSeen[e.english] = true
	}
}

func TestAMissingLanguageOrArgumentIsAFault(t *testing.T) {
	const file = "\uFEFFen %s has %d\r\nfr {1} a {2}\r\nru {1} {1}\r\n"
	entries, err := readEntries(fstest.MapFS{"messages/a.txt": {Data: []byte(file)}})
	if err != nil {
		t.Fatal(err)
	}
	faults := faultsOf(entries[0])
	if len(faults) != 2 {
		t.Errorf("the faults are %q; want one for ru and one for zh", faults)
	}
}

// sample returns a message that an entry could have made, and what it should be in a language.
// It is the slow twin of the search, since it knows the arguments.
func sample(e *entry, language int) (english, translation string) {
	noun := loadedCatalog().plain["a radius"]
	english, translation = e.literals[0], e.translations[language]
	for i, kind := range e.slots {
		value := map[slot]string{
			anyText:   fmt.Sprint("x", i),
			number:    fmt.Sprint(20 + i),
			quoted:    `"a level; is not a \"name\": no"`,
			character: "é",
			phrase:    noun.english,
		}[kind]
		english += value + e.literals[i+1]
		if kind == phrase {
			value = noun.translations[language]
		}
		translation = strings.Replace(translation, placeholder(i, kind), value, 1)
	}
	return english, translation
}

func TestNoMessageIsTakenForAnother(t *testing.T) {
	const place = "my game/the level.level:3:4: "
	for i, e := range allEntries(t) {
		language := i % len(languages)
		english, want := sample(e, language)
		got := Translate(place+english, languages[language])
		if got != place+want {
			t.Errorf("%s\n got %s\nwant %s", english, got, place+want)
		}
	}
}
