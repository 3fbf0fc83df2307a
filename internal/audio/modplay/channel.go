package modplay

import (
	"cmp"

	"github.com/halfcell/halfcell/internal/format/module"
)

// channel is one column of the patterns, and the note that it is playing.
type channel struct {
	player *Player
	cell   module.Cell // of this row
	voice  voice
	cut    voice // the note before, which fades out quickly

	chosen     int                // the number of the instrument that the next note is for
	instrument *module.Instrument // of the note; nil before the first
	sample     *module.Sample     // likewise
	note       int                // as it is written
	finetune   int
	period     int
	volume     int
	pan        int
	shape      shape

	// What the commands of this tick add, without changing the note.
	bend      int // to the period
	swell     int // to the volume
	semitones int
	isSudden  bool // a change of level is quick, and does not take the whole tick

	params           [module.CommandCount]uint8 // the last of each that was not 0
	target           int                        // the period that SlideToNote goes to, or 0
	glissando        bool                       // that slide goes by semitones
	vibrato, tremolo oscillator
	tremor           tremor
	retriggerAge     int // ticks
	loop             patternLoop
}

func newChannel(p *Player, index int) channel {
	c := channel{player: p, pan: module.MiddlePan}
	if p.Format == module.MOD {
		// The Amiga has them wholly to one side, which is harsh in headphones.
		const left, right = module.MiddlePan / 2, module.MiddlePan * 3 / 2
		c.pan = [...]int{left, right, right, left}[index%4]
	}
	return c
}

func (c *channel) isXM() bool { return c.player.Format == module.XM }

// takeTick does what the cell says for one tick.
func (c *channel) takeTick() {
	p := c.player
	c.bend, c.swell, c.semitones = 0, 0, 0
	c.isSudden = false
	isDelayed := c.cell.Command == module.DelayNote && c.cell.Param > 0
	switch {
	case isDelayed && p.tick == int(c.cell.Param):
		c.takeDelayedNote()
	case p.isRowStart() && !isDelayed:
		c.takeNote()
		c.startVolumeColumn()
		c.startCommand()
	case p.isRowStart():
		if p.FitsAmiga { // where only the note waits
			c.takeInstrument()
		}
	case p.tick == 0 && p.FitsAmiga: // of a row that is repeated
		c.takeFineSlide()
	default:
		c.continueVolumeColumn()
		c.continueCommand()
	}
}

func (c *channel) slidesToNote() bool {
	command := c.cell.Command
	return command == module.SlideToNote || command == module.SlideToNoteFading || c.cell.Volume>>4 == columnSlideToNote
}

// takeNote does what the cell's note and instrument say.
func (c *channel) takeNote() {
	note := int(c.cell.Note)
	c.chosen = cmp.Or(int(c.cell.Instrument), c.chosen)
	isReleasedAtOnce := c.cell.Command == module.Release && c.cell.Param == 0
	switch {
	case note == module.KeyOff || isReleasedAtOnce:
		c.release()
	case note > 0 && c.slidesToNote():
		c.aimAt(note)
	case note > 0:
		c.strike(note)
	}
	c.takeInstrument()
	if c.cell.Instrument > 0 && note != module.KeyOff && !isReleasedAtOnce {
		c.restartShape()
	}
}

// takeDelayedNote is takeNote for DelayNote. In an XM, that plays the last note again if the cell has none.
func (c *channel) takeDelayedNote() {
	c.takeNote()
	if c.isXM() && c.cell.Note == 0 && c.note > 0 {
		c.strike(c.note)
	}
	if c.isXM() && c.cell.Note != module.KeyOff {
		c.restartShape()
	}
	c.startVolumeColumn()
}

// find returns the chosen instrument and its sample for a note, or nils if the module has none.
func (c *channel) find(note int) (*module.Instrument, *module.Sample) {
	if c.chosen < 1 || c.chosen > len(c.player.Instruments) {
		return nil, nil
	}
	instrument := &c.player.Instruments[c.chosen-1]
	index := int(instrument.SampleOf[note-1])
	if index >= len(instrument.Samples) {
		return nil, nil
	}
	return instrument, &instrument.Samples[index]
}

// strike starts a note.
func (c *channel) strike(note int) {
	c.note = note
	c.instrument, c.sample = c.find(note)
	if c.sample == nil {
		c.stop()
		return
	}
	c.finetune = c.sample.Finetune
	if c.cell.Command == module.SetFinetune {
		c.finetune = int(int8(c.cell.Param << 4))
		if c.isXM() {
			c.finetune = int(c.cell.Param)<<4 - 128
		}
	}
	c.period = c.player.periodOf(note+c.sample.Transpose, c.finetune)
	c.vibrato.restart()
	c.tremolo.restart()
	offset := 0
	if c.cell.Command == module.Offset {
		offset = c.remembered() << 8
	}
	c.playFrom(offset)
}

// playFrom starts the sample afresh at one of its values.
func (c *channel) playFrom(offset int) {
	c.stop()
	s := c.sample
	if s == nil {
		return
	}
	if offset >= s.Length && !c.isXM() {
		offset = s.Length - s.LoopLength
	}
	if offset < s.Length {
		c.voice = voice{sample: s, place: int64(offset) << fractionBits}
	}
}

// stop ends whatever is sounding.
func (c *channel) stop() {
	if c.voice.sample != nil {
		c.cut = c.voice
		c.cut.fadeOut()
	}
	c.voice = voice{}
}

// aimAt makes a note the target of SlideToNote.
func (c *channel) aimAt(note int) {
	if c.sample != nil {
		c.target = c.player.periodOf(note+c.sample.Transpose, c.finetune)
	}
}

// takeInstrument does what the cell's instrument says, if it has one. An XM goes back to the levels of the
// sample that is playing. A MOD takes the volume of the one that is named, and changes to it when its own ends.
func (c *channel) takeInstrument() {
	if c.cell.Instrument == 0 {
		return
	}
	c.chosen = int(c.cell.Instrument)
	if c.isXM() {
		if c.sample != nil {
			c.setVolume(c.sample.Volume)
			c.setPan(c.sample.Pan)
		}
		return
	}
	_, named := c.find(module.MiddleC)
	if named == nil {
		return
	}
	c.volume = named.Volume
	c.isSudden = c.cell.Note > 0 && c.slidesToNote()
	if c.player.FitsAmiga && c.sample != nil && named != c.sample {
		c.sample = named
		c.finetune = named.Finetune
		c.voice.queued = named
	}
}

// restartShape starts the envelopes and the waves again, as an instrument's number does in an XM.
func (c *channel) restartShape() {
	if !c.isXM() {
		return
	}
	c.shape = shape{}
	c.vibrato.restart()
	c.tremolo.restart()
	c.tremor = tremor{}
	c.retriggerAge = 0
}

// release lets the envelopes go on and the note fade. Without an envelope of volume, it ends at once.
func (c *channel) release() {
	c.shape.isReleased = true
	if c.instrument == nil || len(c.instrument.Volume.Points) == 0 {
		c.volume = 0
	}
}

// sound gives the voice the pitch and the levels that the note has in this tick.
func (c *channel) sound() {
	if c.instrument == nil {
		return
	}
	p := c.player
	period := c.period
	if c.semitones > 0 {
		period = p.periodOf(p.wholeNote(period, c.finetune)+c.semitones, c.finetune)
	}
	if c.glissando && c.slidesToNote() && (p.tick > 0 || !p.FitsAmiga) {
		period = p.periodOf(p.wholeNote(period, c.finetune), c.finetune)
	}
	c.voice.step = p.stepOf(period + c.bend + c.shape.nextVibrato(c.instrument.Vibrato))

	volume := float64(limitVolume(c.volume+c.swell)) / module.FullVolume * c.shape.nextVolume(c.instrument)
	if c.tremor.isSilent {
		volume = 0
	}
	pan := c.shape.nextPan(c.instrument, float64(c.pan)/(2*module.MiddlePan))
	left, right := p.gains(volume, pan)
	ramp := p.framesLeft
	if c.isSudden {
		ramp = quickRamp
	}
	c.voice.head(left, right, ramp)
}

func limitVolume(volume int) int { return min(max(volume, 0), module.FullVolume) }
