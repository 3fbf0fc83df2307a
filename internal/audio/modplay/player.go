// Package modplay plays the modules that package module reads, by the rules of ProTracker and of
// FastTracker 2. Its tests hold it to what libopenmpt plays.
//
// A module moves in rows, and a row in ticks. The first tick of a row starts its notes, the later
// ones carry on its commands, and between two ticks each channel has a steady pitch and level.
package modplay

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/module"
)

// MaxMinutes is the longest that a module plays if it is not to loop. Some have loops within them that never end.
const MaxMinutes = 10

// Player is one playing of a module. It allocates nothing once it has been made.
type Player struct {
	*module.Module
	rate     int // frames in a second
	loops    bool
	channels []channel
	flow     flow

	speed, tempo int
	globalVolume int
	tick         int // in the row; it starts again for each repeat that DelayRow asks for
	repeatsLeft  int // of the row
	isRepeat     bool

	framesLeft int // in the tick
	frames     int // that have been begun
	ended      bool
}

// New returns a player at the start of a module, which makes rate frames a second.
func New(m *module.Module, rate int, loops bool) *Player {
	p := &Player{Module: m, rate: rate, loops: loops, channels: make([]channel, m.Channels)}
	p.resetPace()
	for i := range p.channels {
		p.channels[i] = newChannel(p, i)
	}
	return p
}

// resetPace undoes the commands that change the whole piece.
func (p *Player) resetPace() {
	p.speed = p.Speed
	p.tempo = p.Tempo
	p.globalVolume = module.FullVolume
}

// Ended reports whether a player that does not loop has played its last row.
func (p *Player) Ended() bool { return p.ended }

// Done reports whether nothing more will be heard.
func (p *Player) Done() bool { return p.ended && p.framesLeft == 0 }

// Fill writes the next samples of each side, in which full scale is 1.
func (p *Player) Fill(left, right []float64) {
	clear(left)
	clear(right)
	for len(left) > 0 && !p.Done() {
		if p.framesLeft == 0 {
			p.takeTick()
		}
		count := min(len(left), p.framesLeft)
		for i := range p.channels {
			p.channels[i].voice.add(left[:count], right[:count])
			p.channels[i].cut.add(left[:count], right[:count])
		}
		p.framesLeft -= count
		left, right = left[count:], right[count:]
	}
}

// takeTick runs the commands of one tick, and tells each channel's voice what has come of them.
func (p *Player) takeTick() {
	if p.tick >= p.speed {
		p.endRow()
	}
	isOver := p.flow.hasComeRound || p.frames >= MaxMinutes*60*p.rate
	if isOver && !p.loops {
		p.end()
		return
	}
	tempoBefore, volumeBefore := p.tempo, p.globalVolume
	for i := range p.channels {
		c := &p.channels[i]
		if p.isRowStart() {
			c.cell = p.Cell(int(p.Order[p.flow.entry]), p.flow.row, i)
		}
		c.takeTick()
	}
	tempo := p.tempo
	if p.FitsAmiga && p.speed > 1 {
		tempo = tempoBefore // the Amiga's timer has already begun this tick
	}
	p.framesLeft = p.rate * 5 / (2 * tempo)
	for i := range p.channels {
		c := &p.channels[i]
		c.isSudden = c.isSudden || p.globalVolume != volumeBefore
		c.sound()
	}
	p.tick++
	if !p.loops {
		p.frames += p.framesLeft
	}
}

// isRowStart reports whether this is the tick on which a row is read.
func (p *Player) isRowStart() bool { return p.tick == 0 && !p.isRepeat }

func (p *Player) endRow() {
	p.tick = 0
	p.isRepeat = p.repeatsLeft > 0
	if p.isRepeat {
		p.repeatsLeft--
		return
	}
	isPastEnd := p.flow.advance(p.Module)
	if isPastEnd && p.Restart == 0 {
		p.resetPace() // or a piece that ends by fading out would stay silent
	}
}

// end fades every note out.
func (p *Player) end() {
	p.ended = true
	p.framesLeft = quickRamp
	for i := range p.channels {
		p.channels[i].voice.fadeOut()
	}
}

// gains returns what a channel's values are multiplied by on each side, for a volume and a pan from 0 to 1.
// They leave room for all the channels as libopenmpt does, so a piece is as loud as in OpenMPT.
func (p *Player) gains(volume, pan float64) (left, right float64) {
	if p.Format == module.XM {
		volume *= 0.375 * float64(p.globalVolume) / module.FullVolume
		return volume * math.Sqrt(1-pan), volume * math.Sqrt(pan)
	}
	volume *= float64(min(max(256/p.Channels, 32), 128)) / 128
	return volume * (1 - pan), volume * pan
}
