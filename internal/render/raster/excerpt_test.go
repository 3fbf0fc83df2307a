package raster

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestAnExcerptHasTheWantedGlyphsThatAreBorrowed(t *testing.T) {
	const borrowed, drawn, unknown = "αガ室温한", "Aé╬", "ก😀"
	excerpt := Excerpt(func(r rune) bool { return strings.ContainsRune(borrowed+drawn+unknown, r) })
	glyphs := readExcerpt(excerpt)
	got := string(slices.Sorted(maps.Keys(glyphs)))
	if got != borrowed {
		t.Fatalf("the excerpt has %q, want %q", got, borrowed)
	}
	for r, b := range glyphs {
		if b != glyphOrStandIn(r) {
			t.Errorf("%q has changed its shape", r)
		}
	}
	if len(readExcerpt(excerpt[:len(excerpt)-1])) != len(glyphs)-1 {
		t.Error("an excerpt that is cut short does not lose just its last glyph")
	}
}
