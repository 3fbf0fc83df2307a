package songdoc

import (
	"slices"
	"strings"
)

// This file writes a track into the lines that it has, and leaves alone each word that still holds.

// setTrack makes steps the track of a voice in the pattern with an index.
func (s *source) setTrack(index, voice int, steps []Step) {
	pattern := s.patterns()[index]
	name, lines := s.names("voice")[voice], pattern.Tracks[voice].lines
	if len(lines) == 0 {
		lines = []*line{newLine(trackKind, name)}
		s.insertAfter(pattern.lastLine, lines[0])
	}
	spelt := spell(steps)
	done := 0
	for _, l := range lines {
		done += l.rewriteNotes(spelt[done:])
	}
	s.extendTrack(lines[len(lines)-1], spelt, done)
	for _, l := range lines {
		if len(l.words) == 1 {
			l.remove()
		}
	}
}

// rewriteNotes has a line hold the first of some steps that are spelt out: as many as it had, or
// all if there are fewer. It returns how many that is.
func (l *line) rewriteNotes(spelt []Step) int {
	type group struct {
		start, end int // in spelt
		kept       *word
	}
	var groups []group
	at := 0
	for _, w := range l.words[1:] {
		old := spellWord(w.text)
		end := min(at+len(old), len(spelt))
		g := group{start: at, end: end}
		if slices.Equal(old, spelt[at:end]) {
			g.kept = &w
		}
		// A word that changes is written afresh with the one before it, if that now goes on into it.
		last := len(groups) - 1
		followsNotes := last >= 0 && groups[last].start < groups[last].end
		joins := g.kept == nil && followsNotes && at < end && continues(spelt[at-1], spelt[at])
		if joins {
			groups[last] = group{start: groups[last].start, end: end}
		} else {
			groups = append(groups, g)
		}
		at = end
		if end-g.start < len(old) {
			break // the track ends here
		}
	}
	words := slices.Clone(l.words[:1])
	for _, g := range groups {
		if g.kept != nil {
			words = append(words, *g.kept)
		} else {
			words = append(words, spaced(wordsOf(spelt[g.start:g.end])...)...)
		}
	}
	if at == 0 {
		words = words[:1] // not even a bar line is left
	}
	l.words = words
	return at
}

// extendTrack adds the steps from one on, bar by bar, to a track's last line and then to new ones.
func (s *source) extendTrack(last *line, spelt []Step, from int) {
	const widestLine = 100 // columns
	bar := s.barSteps()
	for from < len(spelt) {
		end := min((from/bar+1)*bar, len(spelt))
		words := wordsOf(spelt[from:end])
		if end%bar == 0 {
			words = append(words, barLine)
		}
		width := len(last.written()) + 1 + len(strings.Join(words, " "))
		if width > widestLine && len(last.words) > 1 {
			next := newLine(trackKind, last.words[0].text)
			s.insertAfter(last, next)
			last = next
		}
		last.words = append(last.words, spaced(words...)...)
		from = end
	}
}

// dropStrayBarLines removes the bar lines that are not at the end of a bar.
func (s *source) dropStrayBarLines() {
	bar := s.barSteps()
	for _, pattern := range s.patterns() {
		for _, track := range pattern.Tracks {
			at := 0
			for _, l := range track.lines {
				notes := slices.DeleteFunc(slices.Clone(l.words[1:]), func(w word) bool {
					at += len(spellWord(w.text))
					return w.text == barLine && at%bar != 0
				})
				l.words = append(l.words[:1], notes...)
			}
		}
	}
}
