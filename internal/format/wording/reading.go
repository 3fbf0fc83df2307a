package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A message can hold a pack's own text, so the search is bounded. Past either limit a line stays in English.
const (
	maxLine  = 4096   // bytes
	maxSteps = 20_000 // places at which an argument might end
)

// placed is the format that puts a place before a message. Only a whole message has one, and never a noun in it.
const placed = "%s: %s"

// reading is a way in which a text could have been made: an entry, and what its arguments were.
type reading struct {
	entry     *entry
	arguments []argument
	weight    int // how many of the text's bytes the entries account for, at every depth
}

type argument struct {
	text   string
	phrase *reading // nil for what is shown as it stands
}

// in returns the text in one of the languages. An argument is never searched for placeholders.
func (r *reading) in(language int) string {
	var pairs []string
	for i, a := range r.arguments {
		text := a.text
		if a.phrase != nil {
			text = a.phrase.in(language)
		}
		pairs = append(pairs, placeholder(i, r.entry.slots[i]), text)
	}
	return strings.NewReplacer(pairs...).Replace(r.entry.translations[language])
}

// read returns the reading that accounts for most of a line, or nil if there is none.
func read(line string) *reading {
	if len(line) > maxLine {
		return nil
	}
	s := search{catalog: loadedCatalog(), known: map[string]*reading{}}
	best := s.best(line)
	if s.steps > maxSteps {
		return nil
	}
	return best
}

// search is the work of reading one line.
type search struct {
	*catalog
	known map[string]*reading // the best for each part of the line that has been tried
	steps int
}

func (s *search) best(text string) *reading {
	plain := s.plain[text]
	if plain != nil {
		return &reading{entry: plain, weight: plain.weight}
	}
	best, isKnown := s.known[text]
	if isKnown {
		return best
	}
	for _, e := range s.formats {
		rest, starts := strings.CutPrefix(text, e.literals[0])
		if starts && strings.HasSuffix(rest, e.literals[len(e.slots)]) {
			best = heavier(best, s.complete(reading{entry: e, weight: e.weight}, rest))
		}
	}
	s.known[text] = best
	return best
}

// heavier returns the better of two readings, either of which may be nil. Of two that account for as much, that
// is the one whose own entry says more.
func heavier(a, b *reading) *reading {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	if cmp.Or(b.weight-a.weight, b.entry.weight-a.entry.weight) > 0 {
		return b
	}
	return a
}

// complete returns the best reading that begins as partial does, and takes its other arguments from rest.
func (s *search) complete(partial reading, rest string) *reading {
	e, index := partial.entry, len(partial.arguments)
	if index == len(e.slots) {
		if rest != "" {
			return nil
		}
		return &partial
	}
	follows := e.literals[index+1]
	isLast := index == len(e.slots)-1
	if !strings.Contains(rest, follows) {
		return nil
	}
	var best *reading
	for end := 0; end < len(rest) && s.steps <= maxSteps; {
		length := e.slots[index].nextPiece(rest, end)
		if length == 0 {
			break
		}
		end += length
		after, isFollowed := strings.CutPrefix(rest[end:], follows)
		if !isFollowed || isLast && after != "" {
			continue
		}
		s.steps++
		longer, fits := s.extend(partial, rest[:end])
		if fits {
			best = heavier(best, s.complete(longer, after))
		}
	}
	return best
}

// extend returns a reading with one more argument, and whether the text can be that argument.
func (s *search) extend(partial reading, text string) (reading, bool) {
	index := len(partial.arguments)
	next := argument{text: text}
	if partial.entry.slots[index] == phrase {
		next.phrase = s.best(text)
		if next.phrase != nil && next.phrase.entry.english == placed && !partial.entry.takesCause(index) {
			next.phrase = nil
		}
		if next.phrase != nil {
			partial.weight += next.phrase.weight
		} else if !partial.entry.tolerates(index, text) {
			return partial, false
		}
	}
	partial.arguments = append(slices.Clip(partial.arguments), next)
	return partial, true
}

// tolerates reports whether a phrase that has no entry may stand in a translation as it is. A cause may, such as
// the system's or a Go program's, and so may a name. Other English is a sign that the message is not this one.
func (e *entry) tolerates(index int, text string) bool {
	const leastTelling = 10 // fewer bytes of literals, as in "no %s %s", fit too many other messages
	isName := !strings.Contains(text, " ") || quotedLength(text) == len(text)
	return e.takesCause(index) || isName && e.weight >= leastTelling
}

// takesCause reports whether an argument is a message in its own right, as one after a colon or a semicolon is.
func (e *entry) takesCause(index int) bool {
	return strings.HasSuffix(e.literals[index], ": ") || strings.HasSuffix(e.literals[index], "; ")
}

// nextPiece returns how many more bytes of text an argument can take that has the first few, or 0.
// Quoted text is an author's own, so it is taken whole.
func (kind slot) nextPiece(text string, taken int) int {
	rest := text[taken:]
	_, runeLength := utf8.DecodeRuneInString(rest)
	switch {
	case kind == number && !strings.ContainsAny(rest[:1], "-.0123456789"):
		return 0
	case (kind == quoted || kind == character) && taken > 0:
		return 0
	case kind == quoted:
		return quotedLength(rest)
	case kind == character:
		return runeLength
	}
	return max(quotedLength(rest), runeLength)
}

// quotedLength returns the length of the quoted text or character that s starts with, or 0.
func quotedLength(s string) int {
	prefix, err := strconv.QuotedPrefix(s)
	if err != nil || s[0] == '`' {
		return 0
	}
	return len(prefix)
}
