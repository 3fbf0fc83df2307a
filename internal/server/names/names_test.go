package names_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server/names"
)

func TestCleanKeepsANameInItsPlainForm(t *testing.T) {
	for typed, want := range map[string]string{
		" Ada ": "Ada", "x_1.b-2": "x_1.b-2", "Пётр": "Пётр", "夜": "夜", "Zoe\u0308": "Zoë", "ＡＤＡ": "ADA", "ねこcat": "ねこcat",
	} {
		got, err := names.Clean(typed)
		if got != want || err != nil {
			t.Errorf("%q gives %q and %v, want %q", typed, got, err, want)
		}
	}
}

func TestCleanRefusesWhatIsNotPlainText(t *testing.T) {
	for want, refused := range map[error][]string{
		names.ErrLength: {"", "a", strings.Repeat("a", 17), strings.Repeat("夜", 9)},
		names.ErrMixed:  {"\u0410da", "\u03bdic"},
		names.ErrCharacters: {
			"a b", "a/b", "-ab", "ab.", "a__b", "a\x1b[2J", "a\u009bb", "a\u200bb", "a\u202eb", "ab\u3164", "a\xffb", "{name}",
			"x\u0301\u0301y", "\u05d0\u05d1", "\U0001f642",
		},
	} {
		for _, typed := range refused {
			_, err := names.Clean(typed)
			if !errors.Is(err, want) {
				t.Errorf("%q gives %v, want %v", typed, err, want)
			}
		}
	}
}

func TestNamesAreAlikeOnlyWithinTheirGroup(t *testing.T) {
	groups := [][]string{
		{"Bill", "bill", "BILL", "B1ll", "BiII", "b.ill"},
		{"Tom", "T0M", "Torn", "Том", "том"},
		{"Straße", "STRASSE"},
		{"Ada"}, {"Adam"}, {"Zoe"}, {"Zoë"}, {"夜班"}, {"白班"},
	}
	first := map[string]string{}
	for _, group := range groups {
		likeness := names.Likeness(group[0])
		if first[likeness] != "" {
			t.Errorf("%s passes for %s", group[0], first[likeness])
		}
		first[likeness] = group[0]
		for _, name := range group {
			if names.Likeness(name) != likeness {
				t.Errorf("%s does not pass for %s", name, group[0])
			}
		}
	}
}
