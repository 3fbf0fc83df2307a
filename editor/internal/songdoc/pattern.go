package songdoc

import (
	"slices"
)

// Pattern is a pattern of a song, with a track for each of its voices. The caller must not change it.
type Pattern struct {
	Name   string
	Steps  int
	Tracks []Track

	first, lastLine *line
}

// Track is what one voice plays in a pattern.
type Track struct {
	// Steps repeat until the pattern ends. There are none if the voice rests throughout.
	Steps []Step
	// Lender is the pattern that the track is borrowed from with "like", or "".
	Lender string

	lines []*line // none if it is borrowed
}

// At returns what happens on a step of the pattern.
func (t Track) At(step int) Step {
	switch {
	case len(t.Steps) > 0:
		return t.Steps[step%len(t.Steps)]
	case step == 0:
		return Off
	}
	return Empty
}

// unrolled returns the first steps of the track, with its repeats written out.
func (t Track) unrolled(count int) []Step {
	steps := make([]Step, count)
	for i := range steps {
		steps[i] = t.At(i)
	}
	return steps
}

// patterns returns the patterns in the order of the file.
func (s *source) patterns() []Pattern {
	voices := s.names("voice")
	var patterns []Pattern
	for _, l := range s.of("pattern", trackKind) {
		if l.kind == "pattern" {
			patterns = append(patterns, Pattern{Name: l.name(), Tracks: make([]Track, len(voices)), first: l})
		}
		open := &patterns[len(patterns)-1]
		open.lastLine = l
		if l.kind == trackKind {
			track := &open.Tracks[slices.Index(voices, l.words[0].text)]
			track.lines = append(track.lines, l)
		}
	}
	for i := range patterns {
		patterns[i].readTracks(patterns[:i])
	}
	return patterns
}

// readTracks fills in the steps of a pattern whose lines are known, given the patterns above it.
func (p *Pattern) readTracks(above []Pattern) {
	lender := indexOfPattern(above, p.like())
	for voice := range p.Tracks {
		track := &p.Tracks[voice]
		var spelt []Step
		for _, l := range track.lines {
			for _, word := range l.texts(1) {
				spelt = append(spelt, spellWord(word)...)
			}
		}
		track.Steps = unspell(spelt)
		if track.lines == nil && lender >= 0 && len(above[lender].Tracks[voice].Steps) > 0 {
			track.Steps = above[lender].Tracks[voice].Steps
			track.Lender = above[lender].Name
		}
		p.Steps = max(p.Steps, len(track.Steps))
	}
}

// likeWord is the index of the other's name in "pattern NAME like OTHER".
const likeWord = 3

// like returns the name of the pattern that p borrows from, or "".
func (p *Pattern) like() string {
	if len(p.first.words) <= likeWord {
		return ""
	}
	return p.first.words[likeWord].text
}

func indexOfPattern(patterns []Pattern, name string) int {
	return slices.IndexFunc(patterns, func(p Pattern) bool { return p.Name == name })
}

// Patterns returns the song's patterns, in the order of the file.
func (d *Doc) Patterns() []Pattern { return d.patterns }

// PatternOf returns the index of the pattern that an entry of the order plays.
func (d *Doc) PatternOf(entry Entry) int { return indexOfPattern(d.patterns, entry.Pattern) }

// EditTracks gives change a copy of the steps of each voice from first to last in a pattern, and
// keeps what it leaves in them, as one step. A borrowed track that changes becomes the pattern's own.
func (d *Doc) EditTracks(index, first, last int, change func(voice int, steps []Step)) error {
	pattern := d.patterns[index]
	return d.edit(func(s *source) {
		for voice := first; voice <= last; voice++ {
			track := pattern.Tracks[voice]
			old := track.Steps
			if len(old) == 0 {
				old = track.unrolled(pattern.Steps)
			}
			steps := slices.Clone(old)
			change(voice, steps)
			if !slices.Equal(spell(steps), spell(old)) {
				s.setTrack(index, voice, steps)
			}
		}
	})
}

// SetTrackLength has a track repeat after some steps, which must fit the pattern a whole number of times.
func (d *Doc) SetTrackLength(index, voice, steps int) error {
	pattern := d.patterns[index]
	if steps == len(pattern.Tracks[voice].Steps) {
		return nil
	}
	return d.edit(func(s *source) {
		s.setTrack(index, voice, pattern.Tracks[voice].unrolled(steps))
		s.keepLength(index, pattern.Steps, voice)
	})
}

// keepLength writes out a track of a pattern that has become shorter than it is to be. It spares
// the track of one voice if it can, and prefers one that has no notes.
func (s *source) keepLength(index, steps, spared int) {
	pattern := s.patterns()[index]
	if pattern.Steps >= steps {
		return
	}
	voice := slices.IndexFunc(pattern.Tracks, func(t Track) bool { return len(t.Steps) == 0 })
	if voice < 0 {
		voice = (spared + 1) % len(pattern.Tracks)
	}
	s.setTrack(index, voice, pattern.Tracks[voice].unrolled(steps))
}

// EditPattern gives a pattern a name and a length. Its full tracks are cut short or end in silence,
// and those that repeat go on repeating.
func (d *Doc) EditPattern(index int, name string, steps int) error {
	err := checkWords(name)
	if err != nil {
		return err
	}
	pattern := d.patterns[index]
	return d.edit(func(s *source) {
		for voice, track := range pattern.Tracks {
			length := len(track.Steps)
			switch {
			case length == 0 || steps == pattern.Steps:
			case length == pattern.Steps && steps > length:
				s.setTrack(index, voice, slices.Concat(track.Steps, Track{}.unrolled(steps-length)))
			case steps%length != 0:
				s.setTrack(index, voice, track.unrolled(steps))
			}
		}
		s.keepLength(index, steps, -1)
		s.renamePattern(pattern.Name, name)
	})
}

func (s *source) renamePattern(old, name string) {
	for _, l := range s.of("pattern", "play") {
		for i := 1; i < len(l.words); i++ {
			isKeyword := l.kind == "pattern" && i == likeWord-1
			if l.words[i].text == old && !isKeyword {
				l.words[i].text = name
			}
		}
	}
}

// AddPattern makes a pattern, and plays it after an entry of the order. It is as long as that
// entry's pattern, and is either silent or a copy of that.
func (d *Doc) AddPattern(after int, isCopy bool) error {
	order := d.Order()
	model := d.patterns[d.PatternOf(order.Entries[after])]
	name := d.freePatternName()
	return d.editOrder(order.Inserted(after+1, Entry{Pattern: name}), func(s *source) {
		first := newStatement("pattern", name)
		first.above = "\n"
		s.insertAfter(s.last("pattern", trackKind), first)
		for voice, track := range model.Tracks {
			if isCopy && len(track.Steps) > 0 {
				s.setTrack(len(d.patterns), voice, track.Steps)
			}
		}
		s.keepLength(len(d.patterns), model.Steps, -1)
	})
}

// freePatternName returns the first letter that no pattern has, or else one with a number.
func (d *Doc) freePatternName() string {
	taken := d.source.names("pattern")
	for letter := 'a'; letter <= 'z'; letter++ {
		if !slices.Contains(taken, string(letter)) {
			return string(letter)
		}
	}
	return FreeName("a", taken)
}

// DeleteUnplayed deletes the patterns that the song neither plays nor borrows from, and returns how many.
func (d *Doc) DeleteUnplayed() (count int, err error) {
	needed := map[string]bool{}
	for _, entry := range d.Order().Entries {
		needed[entry.Pattern] = true
	}
	err = d.edit(func(s *source) {
		for _, pattern := range slices.Backward(s.patterns()) {
			if needed[pattern.Name] {
				needed[pattern.like()] = true
				continue
			}
			count++
			pattern.remove()
		}
	})
	return count, err
}

// remove takes away the pattern's lines, and the blank line above them.
func (p *Pattern) remove() {
	for _, track := range p.Tracks {
		for _, l := range track.lines {
			l.remove()
		}
	}
	p.first.remove()
	if p.first.above == "\n" {
		p.first.above = ""
	}
}
