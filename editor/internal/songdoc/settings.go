package songdoc

import (
	"strconv"
	"strings"
)

// Settings is what a song's statements say of it as a whole, each in its own words.
type Settings struct {
	Tempo, Steps, Beats string
	Echo                string // its delay and its feedback, or ""
	Once                bool
}

// Settings returns those of a song.
func (d *Doc) Settings() Settings {
	get := func(kind string) string { return strings.Join(d.source.setting(kind), " ") }
	return Settings{get("tempo"), get("steps"), get("beats"), get("echo"), d.source.last("once") != nil}
}

// BeatSteps returns the number of steps in a beat of a song.
func (d *Doc) BeatSteps() int { return d.source.count("steps") }

// BarSteps returns the number of steps in a bar of a song.
func (d *Doc) BarSteps() int { return d.source.barSteps() }

// SetSettings changes those of a song. Bar lines that no longer end a bar are removed, and so is
// the loop point of a song that is to play once.
func (d *Doc) SetSettings(to Settings) error {
	err := checkWords(strings.Fields(to.Tempo + " " + to.Steps + " " + to.Beats + " " + to.Echo)...)
	if err != nil {
		return err
	}
	return d.edit(func(s *source) {
		s.setSetting("tempo", strings.Fields(to.Tempo))
		s.setSetting("steps", strings.Fields(to.Steps))
		s.setSetting("beats", strings.Fields(to.Beats))
		s.setSetting("echo", strings.Fields(to.Echo))
		s.setFlag("once", to.Once)
		if to.Once {
			s.setFlag("loop", false)
		}
		s.dropStrayBarLines()
	})
}

// addEcho gives a song that has no echo one of about three quarters of a beat.
func (s *source) addEcho() {
	if s.last("echo") == nil {
		delay := max(s.count("steps")*3/4, 1)
		s.setSetting("echo", []string{strconv.Itoa(delay), "30"})
	}
}

// Pans reports whether the effects are heard from where they are made.
func (d *Doc) Pans() bool { return d.source.last("pan") != nil }

// SetPans changes what Pans reports.
func (d *Doc) SetPans(on bool) error { return d.edit(func(s *source) { s.setFlag("pan", on) }) }
