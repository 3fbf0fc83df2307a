package modplay

import (
	"math"

	"github.com/halfcell/halfcell/internal/format/module"
)

// This file has what shapes a note over time: waves for vibrato and tremolo, and an instrument's envelopes.

// cycle is the number of steps in a wave's phase.
const cycle = 256

func sine(phase uint8) float64 { return math.Sin(2 * math.Pi * float64(phase) / cycle) }

// oscillator is the wave of the command Vibrato or Tremolo.
type oscillator struct {
	speed, depth int
	wave         int // as SetVibratoWave has it
	phase        uint8
}

// The bits of an oscillator's wave.
const (
	sineWave   = 0
	rampWave   = 1
	waveShape  = 3
	keepsPhase = 4 // from one note to the next
)

// set takes a new speed and depth. Either stays as it is if it is 0.
func (o *oscillator) set(speed, depth int) {
	if speed > 0 {
		o.speed = speed
	}
	if depth > 0 {
		o.depth = depth
	}
}

func (o *oscillator) restart() {
	if o.wave&keepsPhase == 0 {
		o.phase = 0
	}
}

// level returns the wave's level, from -255 to 255, times its depth.
func (o *oscillator) level() int {
	const peak = 255
	switch {
	case o.wave&waveShape == sineWave:
		return int(peak*sine(o.phase)) * o.depth
	case o.wave&waveShape == rampWave:
		return 2 * int(int8(o.phase)) * o.depth
	case o.phase < cycle/2:
		return peak * o.depth
	}
	return -peak * o.depth
}

func (o *oscillator) advance() { o.phase += uint8(4 * o.speed) }

// shape is how far a note is through what its instrument does to it.
type shape struct {
	isReleased          bool
	faded               int // 32,768ths of the volume
	volumeTick, panTick int // in the envelopes
	vibratoPhase        uint8
	vibratoAge          int // ticks, up to the instrument's sweep
}

// nextVolume returns the share of its volume that the note has in this tick, and moves on.
func (s *shape) nextVolume(instrument *module.Instrument) float64 {
	const whole = 1 << 15
	if s.isReleased {
		s.faded = min(s.faded+instrument.Fadeout, whole)
	}
	level := s.follow(&instrument.Volume, &s.volumeTick, module.FullVolume)
	return level / module.FullVolume * float64(whole-s.faded) / whole
}

// nextPan returns a pan from 0 to 1 as the envelope moves it in this tick, and moves on. The envelope
// swings only as far as there is room on the nearer side.
func (s *shape) nextPan(instrument *module.Instrument, pan float64) float64 {
	const middle = module.FullVolume / 2
	swing := s.follow(&instrument.Pan, &s.panTick, middle)/middle - 1
	return pan + swing*min(pan, 1-pan)
}

// follow returns an envelope's level at a tick, or the level of one that is off, and moves the tick on.
func (s *shape) follow(e *module.Envelope, tick *int, off float64) float64 {
	if len(e.Points) == 0 {
		return off
	}
	leavesLoop := s.isReleased && e.LoopEnd == e.Sustain
	if *tick == e.LoopEnd && !leavesLoop {
		*tick = e.LoopStart
	}
	level := levelAt(e.Points, *tick)
	isWaiting := *tick == e.Sustain && !s.isReleased
	if !isWaiting && *tick != e.LoopEnd || leavesLoop {
		*tick = min(*tick+1, e.Points[len(e.Points)-1].Tick)
	}
	return level
}

// levelAt returns the level at a tick on the line through some points.
func levelAt(points []module.Point, tick int) float64 {
	for i, to := range points[1:] {
		from := points[i]
		if tick < to.Tick {
			progress := float64(tick-from.Tick) / float64(to.Tick-from.Tick)
			return float64(from.Level) + progress*float64(to.Level-from.Level)
		}
	}
	return float64(points[len(points)-1].Level)
}

// nextVibrato returns what the instrument's own vibrato adds to the period in this tick, and moves on.
func (s *shape) nextVibrato(v module.AutoVibrato) int {
	if v.Depth == 0 {
		return 0
	}
	s.vibratoPhase += uint8(v.Rate)
	depth := float64(v.Depth)
	if v.Sweep > 0 {
		if !s.isReleased {
			s.vibratoAge = min(s.vibratoAge+1, v.Sweep)
		}
		depth *= float64(s.vibratoAge) / float64(v.Sweep)
	}
	const square, fallingPitch, risingPitch = 1, 2, 3
	ramp := float64(int8(s.vibratoPhase)) / (cycle / 2)
	level := -sine(s.vibratoPhase)
	switch v.Wave {
	case square:
		level = math.Copysign(1, -ramp)
	case fallingPitch:
		level = ramp
	case risingPitch:
		level = -ramp
	}
	return int(math.Round(level * depth))
}
