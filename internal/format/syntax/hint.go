package syntax

import (
	"math/bits"
	"strings"
)

// This file finds the name that a misspelt one was meant to be. A slip is the insertion, deletion
// or change of a letter, or the swap of two neighbours. Case does not count.

const (
	longestSuggestion = 64 // in characters; it bounds the work of comparing two names
	mostSlips         = 3
)

// Nearest returns the known name that is a slip or two from name, or "". Ties go to the name
// that sorts first, so the order of known is free. To ask often, use a Dictionary.
func Nearest(name string, known []string) string {
	return NewDictionary(func() []string { return known }).Nearest(name)
}

// Dictionary is a list of names that many mistakes are compared with. It is not safe for
// concurrent use.
type Dictionary struct {
	list    func() []string // nil once it has been called
	names   []string
	letters [][]rune          // of each name, in lower case
	sets    []letterSet       // of each name
	answers map[string]string // by the name that was asked about

	// work counts what its searches have done: 1 for each pair of letter sets that they have
	// compared, and 2 for each pair of letters.
	work int
}

// The work after which a Dictionary looks only for a single slip, and after which it stops
// looking. Each is enough for thousands of mistakes among thousands of names.
const (
	workForAnySlips = 150_000_000
	workForOneSlip  = 300_000_000
)

// NewDictionary returns the dictionary of the names that list returns. It calls list only when it
// is first asked about a name, so it costs nothing if there is no mistake.
func NewDictionary(list func() []string) *Dictionary { return &Dictionary{list: list} }

// Nearest is the function Nearest for the dictionary's names, at a cost that is bounded however
// often it is called.
func (d *Dictionary) Nearest(name string) string {
	if d.list != nil {
		d.fill()
	}
	answer, isKnown := d.answers[name]
	if !isKnown && d.work < workForOneSlip {
		answer = d.search([]rune(strings.ToLower(name)))
		d.answers[name] = answer
	}
	return answer
}

func (d *Dictionary) fill() {
	for _, name := range d.list() {
		letters := []rune(strings.ToLower(name))
		if len(letters) <= longestSuggestion {
			d.names = append(d.names, name)
			d.letters = append(d.letters, letters)
			d.sets = append(d.sets, setOf(letters))
		}
	}
	d.answers = map[string]string{}
	d.list = nil
}

// search allows one more slip at a time, since each lets many more names past the quick test.
func (d *Dictionary) search(typed []rune) string {
	allowed := min(max(1, (len(typed)+1)/3), mostSlips)
	if d.work >= workForAnySlips {
		allowed = 1
	}
	best := ""
	for slips := 1; slips <= allowed && best == ""; slips++ {
		best = d.nearestWithin(typed, slips)
	}
	return best
}

// nearestWithin returns the nearest name that is no more than some slips away, or "".
func (d *Dictionary) nearestWithin(typed []rune, most int) string {
	best := ""
	typedSet := setOf(typed)
	d.work += len(d.sets)
	for i, set := range d.sets {
		if !set.mayBeWithin(typedSet, most) {
			continue
		}
		d.work += 2 * len(typed) * len(d.letters[i])
		slips := distance(typed, d.letters[i], most)
		winsTie := best == "" || d.names[i] < best
		if slips < most || slips == most && winsTie {
			best, most = d.names[i], slips
		}
	}
	return best
}

// letterSet has a bit for each letter that a name has, and another for each that it has twice.
// Some letters share a bit.
type letterSet uint64

func setOf(letters []rune) letterSet {
	const bitsForOnce = 38 // which gives a to z, and the digits, a bit each
	var set letterSet
	for _, letter := range letters {
		once := letterSet(1) << (letter % bitsForOnce)
		if set&once != 0 {
			set |= 1 << (bitsForOnce + letter%bitsForOnce%(64-bitsForOnce))
		}
		set |= once
	}
	return set
}

// mayBeWithin is the quick test of two names: a slip adds one letter at most, and takes one away.
func (s letterSet) mayBeWithin(other letterSet, slips int) bool {
	return bits.OnesCount64(uint64(s&^other)) <= slips && bits.OnesCount64(uint64(other&^s)) <= slips
}

// distance counts the slips from a to b, or returns a number above most if they are more than
// that. The length of b is at most longestSuggestion.
func distance(a, b []rune, most int) int {
	if max(len(a)-len(b), len(b)-len(a)) > most {
		return most + 1
	}
	// After i letters of a, row[j] is the distance from a[:i] to b[:j].
	var rows [3][longestSuggestion + 1]uint8
	row, last, beforeLast := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		row[j] = uint8(j)
	}
	for i, letter := range a {
		row, last, beforeLast = beforeLast, row, last
		row[0] = uint8(i + 1)
		fewest := row[0]
		for j, other := range b {
			slips := 1 + min(last[j+1], row[j], last[j])
			if letter == other {
				slips = last[j]
			} else if i > 0 && j > 0 && letter == b[j-1] && a[i-1] == other {
				slips = min(slips, 1+beforeLast[j-1])
			}
			row[j+1] = slips
			fewest = min(fewest, slips)
		}
		if int(fewest) > most {
			return most + 1
		}
	}
	return int(row[len(b)])
}

// Dictionaries holds a Dictionary for each of several lists. The zero value is ready to use.
type Dictionaries[K comparable] struct{ byKey map[K]*Dictionary }

// Of returns the dictionary for a key. The first time, it makes that from list.
func (d *Dictionaries[K]) Of(key K, list func() []string) *Dictionary {
	if d.byKey == nil {
		d.byKey = map[K]*Dictionary{}
	}
	if d.byKey[key] == nil {
		d.byKey[key] = NewDictionary(list)
	}
	return d.byKey[key]
}
