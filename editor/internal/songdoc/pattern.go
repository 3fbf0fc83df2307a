package songdoc

import "slices"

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

// written returns the track's steps, or a rest as long as its pattern if it has none.
func (t Track) written(patternSteps int) []Step {
	if len(t.Steps) == 0 {
		return t.unrolled(patternSteps)
	}
	return t.Steps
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
