package songdoc

import "slices"

// editPattern is edit for a change to one pattern, which leaves every other as long as it was. One that
// borrows a track which no longer fits it is given that track as it was.
func (d *Doc) editPattern(index int, change func(*source)) error {
	return d.edit(func(s *source) {
		change(s)
		now := s.patterns()
		for i, was := range d.patterns {
			misfits := func(t Track) bool { return len(t.Steps) > 0 && was.Steps%len(t.Steps) != 0 }
			isIntact := now[i].Steps == was.Steps && !slices.ContainsFunc(now[i].Tracks, misfits)
			if i == index || was.Steps == 0 || isIntact {
				continue
			}
			for voice, track := range now[i].Tracks {
				if len(track.Steps) != len(was.Tracks[voice].Steps) {
					s.setTrack(i, voice, was.Tracks[voice].written(was.Steps))
				}
			}
			now = s.patterns()
		}
	})
}

// EditTracks gives change a copy of the steps of each voice from first to last in a pattern, and
// keeps what it leaves in them, as one step. A borrowed track that changes becomes the pattern's own.
func (d *Doc) EditTracks(index, first, last int, change func(voice int, steps []Step)) error {
	pattern := d.patterns[index]
	return d.editPattern(index, func(s *source) {
		for voice := first; voice <= last; voice++ {
			old := pattern.Tracks[voice].written(pattern.Steps)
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
	return d.editPattern(index, func(s *source) {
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
	return d.editPattern(index, func(s *source) {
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
