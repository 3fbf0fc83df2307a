package modplay

import (
	"cmp"

	"github.com/halfcell/halfcell/internal/format/module"
)

// digits returns the two hexadecimal digits of a parameter.
func digits(param int) (x, y int) { return param >> 4, param & 15 }

// rise returns what a slide of a level adds in a tick. Its first digit goes up, or else its second goes down.
func rise(param int) int {
	up, down := digits(param)
	return cmp.Or(up, -down)
}

// remembered returns the cell's parameter, or if that is 0 the last one of the same command. In a MOD
// only SlideToNote and Offset remember.
func (c *channel) remembered() int {
	command := c.cell.Command
	if !c.isXM() && command != module.SlideToNote && command != module.Offset {
		return int(c.cell.Param)
	}
	if command == module.SlideToNoteFading || command == module.VibratoFading {
		command = module.SlideVolume
	}
	c.params[command] = cmp.Or(c.cell.Param, c.params[command])
	return int(c.params[command])
}

// startCommand does what a command does on the first tick of its row.
func (c *channel) startCommand() {
	param := int(c.cell.Param)
	switch c.cell.Command {
	case module.SlideToNote:
		c.remembered()
	case module.Vibrato:
		c.vibrato.set(digits(param))
		c.holdVibrato()
	case module.VibratoFading:
		c.holdVibrato()
	case module.Tremolo:
		c.tremolo.set(digits(param))
		c.holdTremolo()
	case module.SetPan:
		c.setPan(param)
	case module.SetCoarsePan:
		c.setPan(param * module.RightPan / 15)
	case module.SetVolume:
		c.setVolume(param)
	case module.SetGlissando:
		c.glissando = param != 0
	case module.SetVibratoWave:
		c.vibrato.wave = param
	case module.SetTremoloWave:
		c.tremolo.wave = param
	case module.SetEnvelopeTick:
		c.setEnvelopeTick(param)
	case module.RetriggerFading:
		c.startRetriggerFading()
	case module.Retrigger:
		if !c.isXM() && c.cell.Note == 0 && param > 0 || c.isXM() && param == 0 {
			c.retrigger()
		}
	case module.CutNote:
		c.cutNote()
	case module.LoopPattern:
		c.loop.take(&c.player.flow, param)
	default:
		c.takeFineSlide()
		c.player.startCommand(c.cell.Command, param)
	}
}

// takeFineSlide does the commands that slide once in a row.
func (c *channel) takeFineSlide() {
	switch c.cell.Command {
	case module.FineSlideUp:
		c.slide(-amigaUnit * c.remembered())
	case module.FineSlideDown:
		c.slide(amigaUnit * c.remembered())
	case module.FinestSlideUp:
		c.slide(-c.remembered())
	case module.FinestSlideDown:
		c.slide(c.remembered())
	case module.FineVolumeUp:
		c.slideVolume(c.remembered())
	case module.FineVolumeDown:
		c.slideVolume(-c.remembered())
	}
}

// startCommand does the commands that are for the whole piece.
func (p *Player) startCommand(command module.Command, param int) {
	const leastTempo = 32
	switch command {
	case module.Jump:
		p.flow.jump(param)
	case module.Break:
		tens, units := digits(param)
		p.flow.breakTo(10*tens + units)
	case module.DelayRow:
		p.repeatsLeft = param
	case module.SetGlobalVolume:
		p.globalVolume = limitVolume(param)
	case module.SetSpeed:
		if param >= leastTempo {
			p.tempo = param
		} else if param > 0 {
			p.speed = param
		}
	}
}

// continueCommand does what a command does on each later tick of its row.
func (c *channel) continueCommand() {
	p, param := c.player, int(c.cell.Param)
	switch c.cell.Command {
	case module.Arpeggio:
		c.arpeggiate()
	case module.SlideUp:
		c.slide(-amigaUnit * c.remembered())
	case module.SlideDown:
		c.slide(amigaUnit * c.remembered())
	case module.SlideToNote:
		c.slideToNote()
	case module.Vibrato:
		c.vibrate()
	case module.SlideToNoteFading:
		c.slideToNote()
		c.slideVolume(rise(c.remembered()))
	case module.VibratoFading:
		c.vibrate()
		c.slideVolume(rise(c.remembered()))
	case module.Tremolo:
		c.swell = c.tremolo.level() / 64
		c.tremolo.advance()
	case module.SlideVolume:
		c.slideVolume(rise(c.remembered()))
	case module.SlideGlobalVolume:
		p.globalVolume = limitVolume(p.globalVolume + rise(c.remembered()))
	case module.SlidePan:
		c.slidePan(rise(c.remembered()))
	case module.Release:
		if p.tick == param {
			c.release()
		}
	case module.Retrigger:
		if param > 0 && p.tick%param == 0 {
			c.retrigger()
		}
	case module.RetriggerFading:
		c.retriggerFading()
	case module.Tremor:
		c.tremor.advance(digits(c.remembered()))
	case module.CutNote:
		c.cutNote()
	}
}

func (c *channel) setVolume(volume int) {
	c.slideVolume(volume - c.volume)
	c.isSudden = true
}

// slideVolume is smooth in an XM, and goes by steps in a MOD.
func (c *channel) slideVolume(by int) {
	c.volume = limitVolume(c.volume + by)
	c.tremor.isSilent = false
	c.isSudden = c.isSudden || !c.isXM()
}

func (c *channel) setPan(pan int) {
	c.pan = pan
	c.isSudden = true
}

func (c *channel) slidePan(by int) { c.pan = min(max(c.pan+by, 0), module.RightPan) }

func (c *channel) slide(by int) {
	if by != 0 {
		c.period = c.player.limitPeriod(c.period + by)
	}
}

func (c *channel) slideToNote() {
	if c.target == 0 {
		return
	}
	most := amigaUnit * int(c.params[module.SlideToNote])
	c.period += min(max(c.target-c.period, -most), most)
	if c.period == c.target && !c.isXM() {
		c.target = 0
	}
}

// arpeggiate goes round the note and the two above it. FastTracker counts a row's ticks down, so
// there the order depends on the speed, and is stuck while more than 16 are left.
func (c *channel) arpeggiate() {
	p := c.player
	turn := p.tick % 3
	if c.isXM() && p.tick > 0 {
		ticksLeft := p.speed - p.tick
		turn = ticksLeft % 3
		if ticksLeft >= 16 {
			turn = 2 * min(ticksLeft-16, 1)
		}
	}
	first, second := digits(int(c.cell.Param))
	c.semitones = [...]int{0, first, second}[turn]
}

func (c *channel) vibrate() {
	c.bend = c.vibrato.level() / 32
	c.vibrato.advance()
}

// holdVibrato is the first tick of a row of vibrato, on which ProTracker goes back to the plain note.
func (c *channel) holdVibrato() {
	if !c.player.FitsAmiga {
		c.bend = c.vibrato.level() / 32
	}
}

// holdTremolo is holdVibrato for the volume.
func (c *channel) holdTremolo() {
	if !c.player.FitsAmiga {
		c.swell = c.tremolo.level() / 64
	}
}

func (c *channel) cutNote() {
	if c.player.tick == int(c.cell.Param) {
		c.volume = 0
	}
}

// setEnvelopeTick moves the envelope of pan too only if that of volume has a sustain, as FastTracker does.
func (c *channel) setEnvelopeTick(tick int) {
	c.shape.volumeTick = tick
	if c.instrument != nil && c.instrument.Volume.Sustain != module.Never {
		c.shape.panTick = tick
	}
}

// playAgain starts the sample afresh. An XM also goes back to the pitch of the note.
func (c *channel) playAgain() {
	if c.isXM() && c.note > 0 {
		c.strike(c.note)
		return
	}
	c.playFrom(0)
}

func (c *channel) retrigger() {
	c.playAgain()
	c.restartShape()
}

// startRetriggerFading remembers each digit by itself. The first tick counts unless the cell sets a volume.
func (c *channel) startRetriggerFading() {
	change, interval := digits(int(c.cell.Param))
	oldChange, oldInterval := digits(int(c.params[module.RetriggerFading]))
	c.params[module.RetriggerFading] = uint8(cmp.Or(change, oldChange)<<4 | cmp.Or(interval, oldInterval))
	if c.cell.Volume == 0 {
		c.retriggerFading()
	}
}

func (c *channel) retriggerFading() {
	change, interval := digits(int(c.params[module.RetriggerFading]))
	c.retriggerAge++
	if c.retriggerAge < interval {
		return
	}
	c.retriggerAge = 0
	v := c.volume
	volumes := [...]int{
		v, v - 1, v - 2, v - 4, v - 8, v - 16, v * 5 / 8, v / 2,
		v, v + 1, v + 2, v + 4, v + 8, v + 16, v * 3 / 2, v * 2,
	}
	c.setVolume(volumes[change])
	c.takeColumnVolume()
	c.playAgain()
}

// tremor turns a note on and off. It stays as it was left until a volume is set.
type tremor struct {
	isSilent  bool
	isOn      bool // the half of its cycle that it is in
	ticksLeft int  // of that half, after this one
}

// advance moves on by a tick, in a cycle whose halves last on+1 and off+1 ticks.
func (t *tremor) advance(on, off int) {
	t.ticksLeft--
	if t.ticksLeft < 0 {
		t.isOn = !t.isOn
		t.ticksLeft = off
		if t.isOn {
			t.ticksLeft = on
		}
	}
	t.isSilent = !t.isOn
}
