package credits

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestLinesAndFieldsAgree(t *testing.T) {
	for text, want := range map[string]Credits{
		"Ann":                                 {Author: "Ann"},
		"Ann / Owls|Title: A: B|Licence: CC0": {Author: "Ann", Group: "Owls", Title: "A: B", Licence: "CC0"},
		"Group: Owls":                         {Group: "Owls"},
		"Title: Moth|thanks, Bo|Title: Two":   {Title: "Moth", Notes: []string{"thanks, Bo", "Title: Two"}},
	} {
		lines := strings.Split(text, "|")
		got := Parse(lines)
		if !reflect.DeepEqual(got, want) || !slices.Equal(want.Lines(), lines) {
			t.Errorf("%q is read as %+v, and %+v is written as %q", lines, got, want, want.Lines())
		}
	}
}

func TestFieldsAreTidied(t *testing.T) {
	c := Parse([]string{"License: MIT"})
	c.Author = " Ann\n  Lee "
	c.Group = " "
	if got := c.Lines(); !slices.Equal(got, []string{"Ann Lee", "Licence: MIT"}) {
		t.Errorf("got %q", got)
	}
}
