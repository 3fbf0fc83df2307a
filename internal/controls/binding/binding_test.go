package binding_test

import (
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
)

func TestParseKey(t *testing.T) {
	others := []string{"j", "Tab"}
	for name, want := range map[string]input.Key{
		"g": 'g', "G": 'g', "Shift+g": 'G', "SHIFT+G": 'G', "j": 'j', "J": 'J', "Ж": 'ж', "Shift+ж": 'Ж',
		">": '>', "+": '+', "colon": ':', "TAB": input.KeyTab, "U+00A0": 0xa0,
	} {
		got, err := binding.ParseKey(name, others)
		if got != want || err != nil {
			t.Errorf("%s is %v (%v), want %v", name, got, err, want)
		}
		back, err := binding.ParseKey(binding.Name(want), nil)
		if back != want || err != nil {
			t.Errorf("%v is written as %s, which is read as %v (%v)", want, binding.Name(want), back, err)
		}
	}
	for _, name := range []string{"Shift+", "Shift+Tab", "Shift+.", "Ctrl+g", "Tba"} {
		key, err := binding.ParseKey(name, others)
		if err == nil {
			t.Errorf("%s was taken for %v", name, key)
		}
	}
}
