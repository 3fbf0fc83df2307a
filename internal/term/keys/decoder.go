package keys

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
)

const (
	esc         = 0x1b
	maxSequence = 256 // bytes; a longer sequence is read to its end and dropped

	escapeWait   = 50 * time.Millisecond // ESC with nothing after it for this long is the Esc key
	wholeWait    = 12 * time.Millisecond // the same where sequences arrive whole; less than a frame
	sequenceWait = time.Second           // a sequence or a paste that stalls this long has ended
)

// state says what the decoder is in the middle of.
type state uint8

const (
	ground      state = iota // nothing
	inRune                   // part of a UTF-8 character
	afterEscape              // ESC
	inCSI                    // ESC [
	inSS3                    // ESC O
	inLinuxKey               // ESC [ [
	inOldMouse               // ESC [ M, which three bytes follow
	inString                 // ESC P, ESC _ or ESC ]
	inClipboard              // a clipboardReply, whose bytes go to pasted
)

// Decoder splits a terminal's input into reports. It understands the kitty keyboard protocol,
// Windows' input mode and the older encodings all at once. The zero Decoder is ready to use.
type Decoder struct {
	state    state
	sequence []byte        // the unfinished character or sequence, without its ESC
	lastByte time.Duration // when input last came
	timedOut bool          // the last thing decoded was an ESC that nothing followed in time

	runeMod input.Mod // Alt, if ESC came before the unfinished character
	layout  keycaps.Guesser

	pasting bool
	pasted  []byte

	whole   bool // the link is not likely to split a sequence
	windows windowsInput
	reports []Report
}

// StatusOK is the text of the reply to a request for the terminal's status.
const StatusOK = "[0n"

// Feed decodes bytes that arrived at the given time. With no bytes it only ends what has
// waited too long. The reports are valid until the next call.
func (d *Decoder) Feed(now time.Duration, data []byte) []Report {
	d.reports = d.reports[:0]
	d.expire(now - d.lastByte)
	if len(data) > 0 {
		justAfterEsc := d.timedOut && now-d.lastByte < sequenceWait
		if justAfterEsc && len(data) > 2 && data[0] == '[' {
			d.begin(afterEscape) // nobody types that fast, so the link split a sequence after its ESC
		}
		d.lastByte = now
		d.timedOut = false
	}
	for _, b := range data {
		d.step(b)
	}
	d.unwrap(now, nil)
	return d.reports
}

// expire ends whatever is unfinished, if the silence since the last byte has been long enough.
func (d *Decoder) expire(silence time.Duration) {
	wait := escapeWait
	if d.whole {
		wait = wholeWait
	}
	if silence < wait {
		return
	}
	switch {
	case silence >= sequenceWait && d.pasting:
		d.state = ground
		d.endPaste()
	case d.pasting: // the rest may still come
	case d.state == afterEscape:
		d.state = ground
		d.timedOut = true
		d.emit(plainPress(esc, 0))
	case d.state > afterEscape && d.state != inCSI && len(d.sequence) == 1: // ESC O, ESC P, ESC _ or ESC ]
		d.altKey()
	case silence >= sequenceWait:
		d.state = ground
		d.pasted = nil
	}
}

func (d *Decoder) emit(r Report) { d.reports = append(d.reports, r) }

// begin starts a new character or sequence.
func (d *Decoder) begin(s state) {
	d.state = s
	d.sequence = d.sequence[:0]
}

// keep adds a byte to the sequence, unless that is at its limit.
func (d *Decoder) keep(b byte) {
	if len(d.sequence) < maxSequence {
		d.sequence = append(d.sequence, b)
	}
}

// altKey reports what looked like the start of a sequence as a key with Alt.
func (d *Decoder) altKey() {
	d.state = ground
	d.emit(d.textPress(rune(d.sequence[0]), input.Alt))
}

// step decodes one byte.
func (d *Decoder) step(b byte) {
	switch d.state {
	case ground:
		d.stepGround(b)
	case inRune:
		d.stepRune(b)
	case afterEscape:
		d.stepEscape(b)
	case inCSI, inSS3:
		d.stepControl(b)
	case inLinuxKey:
		d.state = ground
		if b >= 'A' && b <= 'E' {
			d.emit(press(input.KeyF1-input.Key(b-'A'), 0, 0, Plain)) // the codes of F1 to F5 count downwards
		}
	case inOldMouse:
		d.stepOldMouse(b)
	case inString:
		d.stepString(b)
	case inClipboard:
		d.stepClipboard(b)
	}
}

// stepOldMouse reads a code, a column and a row, each sent as one byte that is 32 more than it.
func (d *Decoder) stepOldMouse(b byte) {
	d.keep(b)
	if len(d.sequence) < len("[Mbxy") {
		return
	}
	d.state = ground
	code, column, row := int(d.sequence[2])-' ', int(d.sequence[3])-' ', int(d.sequence[4])-' '
	d.mouse(code, column, row, false)
}

func (d *Decoder) stepGround(b byte) {
	switch {
	case b == esc:
		d.begin(afterEscape)
	case d.pasting:
		d.paste(b)
	case b < utf8.RuneSelf:
		d.emit(d.textPress(rune(b), 0))
	default:
		d.beginRune(b, 0)
	}
}

// beginRune takes the first byte of a character that has several.
func (d *Decoder) beginRune(b byte, mod input.Mod) {
	d.begin(inRune)
	d.keep(b)
	d.runeMod = mod
}

func (d *Decoder) stepRune(b byte) {
	if utf8.RuneStart(b) {
		d.state = ground
		d.step(b)
		return
	}
	d.keep(b)
	if utf8.FullRune(d.sequence) {
		d.state = ground
		r, _ := utf8.DecodeRune(d.sequence)
		if r != utf8.RuneError {
			d.emit(d.textPress(r, d.runeMod))
		}
	}
}

func (d *Decoder) stepEscape(b byte) {
	d.keep(b)
	switch {
	case b == '[':
		d.state = inCSI
	case d.pasting:
		d.state = ground
		d.paste(esc)
		d.step(b)
	case b == 'O':
		d.state = inSS3
	case b == 'P' || b == '_' || b == ']':
		d.state = inString
	case b == '\\': // the end of a string
		d.state = ground
	case b >= utf8.RuneSelf:
		d.beginRune(b, input.Alt)
	case b == esc:
		d.state = ground
		d.emit(plainPress(esc, 0))
		d.step(b)
	default:
		d.altKey()
	}
}

// stepControl reads parameters up to the final byte of a CSI or SS3 sequence.
func (d *Decoder) stepControl(b byte) {
	if b < ' ' || b > '~' { // no sequence has such a byte, so this one was cut short
		d.state = ground
		if d.pasting {
			d.pasteSequence()
		}
		d.step(b)
		return
	}
	d.keep(b)
	if b < '@' { // not yet the final byte
		return
	}
	d.state = ground
	if string(d.sequence) == StatusOK && !d.pasting {
		d.emit(Report{Kind: Reply, Text: StatusOK}) // it comes for every frame, and so must not allocate
		return
	}
	sequence := string(d.sequence)
	switch {
	case len(sequence) == maxSequence: // too long, so it is dropped
	case d.pasting:
		d.controlInPaste(sequence)
	case sequence == "[[":
		d.state = inLinuxKey
	case sequence == "[M":
		d.state = inOldMouse
	default:
		d.control(sequence)
	}
}

// stepString reads a reply that ends with ST or BEL.
func (d *Decoder) stepString(b byte) {
	switch {
	case len(d.sequence) == 1 && !strings.ContainsRune("0123456789>G", rune(b)):
		d.altKey() // no reply starts like that
		d.step(b)
	case b >= ' ':
		d.keep(b)
		if string(d.sequence) == clipboardReply {
			d.state = inClipboard
		}
	default:
		d.state = ground
		d.emit(Report{Kind: Reply, Text: string(d.sequence)})
		if b != '\a' {
			d.step(b)
		}
	}
}
