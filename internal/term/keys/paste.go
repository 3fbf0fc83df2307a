package keys

import (
	"strings"

	"github.com/halfcell/halfcell/input"
)

// MaxPaste is the size of the longest paste, in bytes.
const MaxPaste = 4 << 20

// controlInPaste handles the few sequences that are not part of the pasted text.
func (d *Decoder) controlInPaste(sequence string) {
	switch {
	case sequence == pasteEnd:
		d.endPaste()
	case sequence == StatusOK: // a frame's acknowledgement can land in the middle of a long paste
		d.emit(Report{Kind: Reply, Text: sequence})
	case strings.HasSuffix(sequence, "_"): // Windows' input mode sends a paste as keys
		d.control(sequence)
	default:
		d.pasteSequence()
	}
}

// pasteSequence takes what looked like a sequence as pasted text.
func (d *Decoder) pasteSequence() {
	d.paste(esc)
	d.paste(d.sequence...)
}

// paste keeps pasted text, and stops just past the limit.
func (d *Decoder) paste(text ...byte) {
	if len(d.pasted) <= MaxPaste {
		d.pasted = append(d.pasted, text...)
	}
}

// endPaste reports the pasted text, or that there was too much of it.
func (d *Decoder) endPaste() {
	pasted := d.pasted
	d.pasting = false
	d.pasted = nil
	if len(pasted) > MaxPaste {
		d.emit(Report{Kind: LongPaste})
		return
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(pasted))
	text = strings.ToValidUTF8(text, "\uFFFD")
	d.emit(Report{Kind: Other, Event: input.Event{Kind: input.Paste, Text: text}})
}
