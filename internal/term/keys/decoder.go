package keys

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/halfcell/halfcell/input"
)

// MaxPaste is the size of the longest paste, in bytes.
const MaxPaste = 4 << 20

const (
	esc         = 0x1b
	maxSequence = 256 // bytes; a longer sequence is read to its end and dropped

	escapeWait   = 50 * time.Millisecond // ESC with nothing after it for this long is the Esc key
	wholeWait    = 12 * time.Millisecond // the same where sequences arrive whole, so that Esc shows within two frames
	sequenceWait = time.Second           // a sequence or a paste that stalls this long has ended
)

type state uint8

const (
	ground      state = iota
	inRune            // part of a UTF-8 character
	afterEscape       // ESC
	inCSI             // ESC [
	inSS3             // ESC O
	inLinuxKey        // ESC [ [
	inOldMouse        // ESC [ M, which three bytes follow
	inString          // ESC P, ESC _ or ESC ]
)

// Decoder splits a terminal's input into reports. It understands the kitty keyboard protocol,
// Windows' input mode and the older encodings all at once. The zero Decoder is ready to use.
type Decoder struct {
	state    state
	sequence []byte        // the unfinished character or sequence, without its ESC
	lastByte time.Duration // when input last came
	timedOut bool          // the last thing decoded was an ESC that nothing followed in time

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
		if d.timedOut && now-d.lastByte < sequenceWait && len(data) > 2 && data[0] == '[' {
			d.begin(afterEscape) // nobody types that fast: the link split a sequence
		}
		d.lastByte, d.timedOut = now, false
	}
	for _, b := range data {
		d.step(b)
	}
	d.unwrap(now, nil)
	return d.reports
}

func (d *Decoder) expire(silence time.Duration) {
	switch {
	case silence < wholeWait, silence < escapeWait && !d.whole:
	case silence >= sequenceWait && d.pasting:
		d.state = ground
		d.endPaste()
	case d.pasting:
	case d.state == afterEscape:
		d.state, d.timedOut = ground, true
		d.emit(plainPress(esc, 0))
	case d.state > afterEscape && d.state != inCSI && len(d.sequence) == 1:
		d.altKey()
	case silence >= sequenceWait:
		d.state = ground
	}
}

func (d *Decoder) emit(r Report) { d.reports = append(d.reports, r) }

func (d *Decoder) begin(s state) { d.state, d.sequence = s, d.sequence[:0] }

func (d *Decoder) keep(b byte) {
	if len(d.sequence) < maxSequence {
		d.sequence = append(d.sequence, b)
	}
}

// altKey reports what looked like the start of a sequence as a key with Alt.
func (d *Decoder) altKey() {
	d.state = ground
	d.emit(plainPress(rune(d.sequence[0]), input.Alt))
}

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
			d.emit(press(input.KeyF1-input.Key(b-'A'), 0, 0, Plain))
		}
	case inOldMouse:
		if d.keep(b); len(d.sequence) == len("[Mbxy") {
			d.state = ground
			d.mouse(int(d.sequence[2])-' ', int(d.sequence[3])-' ', int(d.sequence[4])-' ', false)
		}
	case inString:
		d.stepString(b)
	}
}

func (d *Decoder) stepGround(b byte) {
	switch {
	case b == esc:
		d.begin(afterEscape)
	case d.pasting:
		d.paste(b)
	case b < utf8.RuneSelf:
		d.emit(plainPress(rune(b), 0))
	default:
		d.begin(inRune)
		d.keep(b)
	}
}

func (d *Decoder) stepRune(b byte) {
	if utf8.RuneStart(b) {
		d.state = ground
		d.step(b)
		return
	}
	if d.keep(b); utf8.FullRune(d.sequence) {
		d.state = ground
		if r, _ := utf8.DecodeRune(d.sequence); r != utf8.RuneError {
			d.emit(plainPress(r, 0))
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
	case b == esc || b >= utf8.RuneSelf:
		d.state = ground
		d.emit(plainPress(esc, 0))
		d.step(b)
	default:
		d.altKey()
	}
}

// stepControl reads parameters up to the final byte of a CSI or SS3 sequence.
func (d *Decoder) stepControl(b byte) {
	if b < ' ' || b > '~' {
		d.state = ground
		if d.pasting {
			d.pasteSequence()
		}
		d.step(b)
		return
	}
	if d.keep(b); b < '@' {
		return
	}
	if d.state = ground; string(d.sequence) == StatusOK && !d.pasting {
		d.emit(Report{Kind: Reply, Text: StatusOK}) // it comes for every frame, and so must not allocate
		return
	}
	switch sequence := string(d.sequence); {
	case len(sequence) == maxSequence:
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
	default:
		d.state = ground
		d.emit(Report{Kind: Reply, Text: string(d.sequence)})
		if b != '\a' {
			d.step(b)
		}
	}
}

// controlInPaste handles the few sequences that are not part of the pasted text.
func (d *Decoder) controlInPaste(sequence string) {
	switch {
	case sequence == "[201~":
		d.endPaste()
	case sequence == "[0n": // a frame's acknowledgement can land in the middle of a long paste
		d.emit(Report{Kind: Reply, Text: sequence})
	case strings.HasSuffix(sequence, "_"):
		d.control(sequence)
	default:
		d.pasteSequence()
	}
}

func (d *Decoder) pasteSequence() {
	d.paste(esc)
	d.paste(d.sequence...)
}

func (d *Decoder) paste(text ...byte) {
	if len(d.pasted) <= MaxPaste {
		d.pasted = append(d.pasted, text...)
	}
}

func (d *Decoder) endPaste() {
	if len(d.pasted) > MaxPaste {
		d.emit(Report{Kind: LongPaste})
	} else {
		text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(d.pasted))
		d.emit(Report{Kind: Other, Event: input.Event{Kind: input.Paste, Text: strings.ToValidUTF8(text, "\uFFFD")}})
	}
	d.pasting, d.pasted = false, nil
}
