package songdoc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Entry is one playing of a pattern.
type Entry struct {
	Pattern   string
	Transpose int // semitones
}

// String returns the entry as a "play" line has it.
func (e Entry) String() string {
	if e.Transpose == 0 {
		return e.Pattern
	}
	return fmt.Sprintf("%s %+d", e.Pattern, e.Transpose)
}

// Order is the patterns that a song plays.
type Order struct {
	Entries []Entry
	Loop    int // the index of the entry after the "loop" line, or NoLoop
}

// NoLoop is the Loop of a song with no "loop" line.
const NoLoop = -1

// Inserted returns the order with one more entry, at an index.
func (o Order) Inserted(index int, entry Entry) Order {
	o.Entries = slices.Insert(slices.Clone(o.Entries), index, entry)
	if o.Loop >= index {
		o.Loop++
	}
	return o
}

// Without returns the order less the entry at an index.
func (o Order) Without(index int) Order {
	o.Entries = slices.Delete(slices.Clone(o.Entries), index, index+1)
	if o.Loop > index || o.Loop == len(o.Entries) {
		o.Loop--
	}
	return o
}

// loopMark stands for the "loop" line among the entries.
var loopMark = Entry{}

// entries returns what a "play" or a "loop" line adds to the order.
func (l *line) entries() []Entry {
	if l.kind == "loop" {
		return []Entry{loopMark}
	}
	var entries []Entry
	followsName := false
	for _, word := range l.texts(1) {
		isTransposition := followsName && syntax.IsNumber(word) && strings.ContainsAny(word[:1], "+-")
		if isTransposition {
			entries[len(entries)-1].Transpose, _ = strconv.Atoi(word)
		} else {
			entries = append(entries, Entry{Pattern: word})
		}
		followsName = !isTransposition
	}
	return entries
}

// Order returns the song's order, which the caller may change.
func (d *Doc) Order() Order {
	order := Order{Loop: NoLoop}
	for _, l := range d.source.of("play", "loop") {
		if l.kind == "loop" {
			order.Loop = len(order.Entries)
		} else {
			order.Entries = append(order.Entries, l.entries()...)
		}
	}
	return order
}

// SetOrder changes what the song plays.
func (d *Doc) SetOrder(order Order) error { return d.editOrder(order, func(*source) {}) }

// editOrder makes a change and then sets the order, as one step.
func (d *Doc) editOrder(order Order, change func(*source)) error {
	return d.edit(func(s *source) {
		change(s)
		s.setOrder(order)
		if s.playsTooEarly() {
			lines := s.of("play", "loop")
			s.lines = slices.DeleteFunc(s.lines, func(l *line) bool { return slices.Contains(lines, l) })
			s.lines = append(s.lines, lines...)
		}
	})
}

// playsTooEarly reports whether a "play" line is above a pattern that it names.
func (s *source) playsTooEarly() bool {
	declared := map[string]bool{}
	isUnknown := func(e Entry) bool { return !declared[e.Pattern] }
	for _, l := range s.of("pattern", "play") {
		if l.kind == "pattern" {
			declared[l.name()] = true
		} else if slices.ContainsFunc(l.entries(), isUnknown) {
			return true
		}
	}
	return false
}

// setOrder rewrites the "play" and "loop" lines. The entries before and after those that change stay
// on their lines, and each of the others goes on the line of the one that it replaces.
func (s *source) setOrder(order Order) {
	var old []Entry
	var homes []*line // of each of those
	lines := s.of("play", "loop")
	for _, l := range lines {
		old = append(old, l.entries()...)
		homes = append(homes, slices.Repeat([]*line{l}, len(l.entries()))...)
	}
	wanted := slices.Clone(order.Entries)
	if order.Loop != NoLoop {
		wanted = slices.Insert(wanted, order.Loop, loopMark)
	}
	_, tail := commonEnds(old, wanted)
	shares := map[*line][]Entry{}
	for i, entry := range wanted {
		home := max(min(i, len(old)-tail-1), 0)
		if i >= len(wanted)-tail {
			home = i + len(old) - len(wanted)
		}
		shares[homes[home]] = append(shares[homes[home]], entry)
	}
	for _, l := range lines {
		if !slices.Equal(l.entries(), shares[l]) {
			s.rewriteOrderLine(l, shares[l])
		}
	}
}

// rewriteOrderLine has a line, and as many more after it as are needed, hold some entries.
func (s *source) rewriteOrderLine(l *line, entries []Entry) {
	var lines []*line
	for i, entry := range entries {
		switch {
		case entry == loopMark:
			lines = append(lines, newStatement("loop"))
			continue
		case i == 0 || entries[i-1] == loopMark:
			lines = append(lines, newStatement("play"))
		}
		last := lines[len(lines)-1]
		last.words = append(last.words, spaced(strings.Fields(entry.String())...)...)
	}
	if len(lines) == 0 {
		l.remove()
		return
	}
	l.kind = lines[0].kind
	l.replace(0, len(l.words), lines[0].texts(0)...)
	s.insertAfter(l, lines[1:]...)
}
