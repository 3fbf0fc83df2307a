package audio

import "math"

// blockSize is the most samples that are made at a time.
const blockSize = 256

// player plays a Sound. Its notes and its echo carry on across the loop point as they do
// between any two patterns, so a loop has no seam.
type player struct {
	sound *Sound
	loops bool
	ended bool // the last step is over, though notes may still be dying away

	entry, step int // that comes next
	steps, now  int // since the start: steps begun, and samples
	channels    []channel

	echo     []float64 // a ring
	echoLeft int       // samples until it is too faint to hear, if no more goes in
	wet      [blockSize]float64
}

// channel is a voice's place in its track, and what it is sounding.
type channel struct {
	event, wait int // the next event, and the steps until it
	note, cut   note
}

func newPlayer(s *Sound, loops bool) *player {
	return &player{
		sound: s, loops: loops, ended: len(s.order) == 0, channels: make([]channel, len(s.voices)),
		echo: make([]float64, int(math.Round(float64(s.echoSteps)*s.step))),
	}
}

// done reports whether nothing more will be heard.
func (p *player) done() bool { return p.ended && p.echoLeft <= 0 && !p.sounding() }

func (p *player) sounding() bool {
	for i := range p.channels {
		if c := &p.channels[i]; c.note.voice != nil || c.cut.voice != nil {
			return true
		}
	}
	return false
}

// render fills out, which is no longer than blockSize, with the next samples.
func (p *player) render(out []float64) {
	clear(out)
	for len(out) > 0 {
		n := len(out)
		if !p.ended {
			// Each step's time comes from the start, so that rounding does not add up.
			if n = min(n, int(math.Round(float64(p.steps)*p.sound.step))-p.now); n <= 0 {
				p.takeStep()
				continue
			}
		}
		p.sing(out[:n])
		out, p.now = out[n:], p.now+n
	}
}

func (p *player) sing(out []float64) {
	wet := p.wet[:len(out)]
	clear(wet)
	if p.echoLeft -= len(out); len(p.echo) > 0 && p.sounding() {
		const faint = 0.0001
		p.echoLeft = len(p.echo) * (2 + int(math.Log(faint)/math.Log(max(p.sound.feedback, faint))))
	}
	for i := range p.channels {
		p.channels[i].note.add(out, wet)
		p.channels[i].cut.add(out, wet)
	}
	if len(p.echo) == 0 {
		return
	}
	at := p.now % len(p.echo)
	for i := range out {
		out[i] += p.echo[at]
		p.echo[at] = p.echo[at]*p.sound.feedback + wet[i]
		if at++; at == len(p.echo) {
			at = 0
		}
	}
}

func (p *player) takeStep() {
	s := p.sound
	if p.entry == len(s.order) {
		if p.entry, p.ended = s.loop, !p.loops; p.ended {
			for i := range p.channels {
				p.channels[i].note.end(s.voices[i].release)
			}
			return
		}
	}
	entry := s.order[p.entry]
	for i := range p.channels {
		c, events := &p.channels[i], entry.tracks[i].events
		if c.wait == 0 {
			e := event{kind: rest, steps: entry.steps}
			if len(events) > 0 {
				e, c.event = events[c.event], (c.event+1)%len(events)
			}
			c.wait, e.pitch = e.steps, e.pitch+entry.transpose
			c.take(&s.voices[i], e)
		}
		c.wait--
	}
	p.steps++
	if p.step++; p.step == entry.steps {
		p.entry, p.step = p.entry+1, 0
	}
}

func (c *channel) take(v *voice, e event) {
	switch {
	case e.kind == hold:
	case e.kind == rest:
		c.note.end(v.release)
	case e.kind == slide && c.note.held():
		c.note.slideTo(e)
	default:
		if e.kind == hit {
			e.pitch = v.pitch
		}
		c.cut, c.note = c.note, newNote(v, e)
		c.cut.end(cutTime)
	}
}
