package syntax

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// slowDistance is distance by its definition.
func slowDistance(a, b []rune) int {
	d := make([][]int, len(a)+1) // d[i][j] is the distance from a[:i] to b[:j]
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			if a[i-1] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], 1+d[i-2][j-2])
			}
		}
	}
	return d[len(a)][len(b)]
}

func slowNearest(name string, known []string) string {
	typed := []rune(strings.ToLower(name))
	best, fewest := "", min(max(1, (len(typed)+1)/3), mostSlips)+1
	for _, candidate := range slices.Sorted(slices.Values(known)) {
		slips := slowDistance(typed, []rune(strings.ToLower(candidate)))
		if slips < fewest {
			best, fewest = candidate, slips
		}
	}
	return best
}

func TestADictionaryAgreesWithComparingEveryName(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := []rune("aAb;.ж0") // 'a' and ';' share a bit of a letterSet
	word := func() string {
		word := make([]rune, 1+random.IntN(10))
		for i := range word {
			word[i] = letters[random.IntN(len(letters))]
		}
		return string(word)
	}
	var known []string
	for range 150 {
		known = append(known, word())
	}
	dictionary := NewDictionary(func() []string { return known })
	for range 600 {
		typed := word()
		got, want := dictionary.Nearest(typed), slowNearest(typed, known)
		if got != want {
			t.Fatalf("the nearest to %q is %q, want %q", typed, got, want)
		}
	}
}

func TestThousandsOfMistakesAllGetASuggestion(t *testing.T) {
	const count = 5000
	var known []string
	for i := range count {
		known = append(known, fmt.Sprintf("crate%04d", i))
	}
	dictionary := NewDictionary(func() []string { return known })
	for i := range count {
		got := dictionary.Nearest(fmt.Sprintf("crte%04d", i))
		if got != known[i] {
			t.Fatalf("mistake %d gets %q", i, got)
		}
	}
}

func TestADictionaryDoesLessOnceItHasDoneMuch(t *testing.T) {
	for work, want := range map[int]string{0: "lantern lantern", workForAnySlips: "lantern ", workForOneSlip: " "} {
		dictionary := NewDictionary(func() []string { return []string{"lantern"} })
		dictionary.work = work
		got := dictionary.Nearest("lanturn") + " " + dictionary.Nearest("lamturn")
		if got != want {
			t.Errorf("after %d of work, one slip and two give %q, want %q", work, got, want)
		}
	}
}

func TestVeryLongNamesGetNoSuggestion(t *testing.T) {
	longest := strings.Repeat("a", longestSuggestion)
	known := []string{longest, longest + "bcd"}
	if Nearest(longest+"bcd", known) != longest || Nearest(strings.Repeat(longest, 9), known) != "" {
		t.Error("a name past the longest was suggested, or one at it was not")
	}
}
