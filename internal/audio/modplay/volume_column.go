package modplay

import "github.com/halfcell/halfcell/internal/format/module"

// What the first digit of an XM's volume column says. From 0x10 to 0x50 the column is a volume.
const (
	columnSlideDown = 6 + iota
	columnSlideUp
	columnFineDown
	columnFineUp
	columnVibratoSpeed
	columnVibrato
	columnSetPan
	columnPanLeft
	columnPanRight
	columnSlideToNote
)

// takeColumnVolume sets the volume, if the column is one.
func (c *channel) takeColumnVolume() {
	const silence = 0x10
	volume := int(c.cell.Volume) - silence
	if volume >= 0 && volume <= module.FullVolume {
		c.setVolume(volume)
	}
}

// startVolumeColumn does what the column does on the first tick of its row.
func (c *channel) startVolumeColumn() {
	c.takeColumnVolume()
	kind, amount := digits(int(c.cell.Volume))
	switch kind {
	case columnFineDown:
		c.slideVolume(-amount)
	case columnFineUp:
		c.slideVolume(amount)
	case columnVibratoSpeed:
		c.vibrato.set(amount, 0)
	case columnVibrato:
		c.vibrato.set(0, amount)
		c.holdVibrato()
	case columnSetPan:
		c.setPan(amount << 4)
	case columnSlideToNote:
		if amount > 0 {
			c.params[module.SlideToNote] = uint8(amount << 4)
		}
	}
}

// continueVolumeColumn does what the column does on each later tick of its row.
func (c *channel) continueVolumeColumn() {
	kind, amount := digits(int(c.cell.Volume))
	switch kind {
	case columnSlideDown:
		c.slideVolume(-amount)
	case columnSlideUp:
		c.slideVolume(amount)
	case columnVibrato:
		c.vibrate()
	case columnPanLeft:
		c.slidePan(-amount)
	case columnPanRight:
		c.slidePan(amount)
	case columnSlideToNote:
		c.slideToNote()
	}
}
