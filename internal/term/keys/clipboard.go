package keys

import (
	"bytes"
	"encoding/base64"
)

// clipboardReply starts a terminal's answer to OSC 52. The name of a clipboard, a semicolon, and its
// contents in base64 follow.
const clipboardReply = "]52;"

// maxClipboardReply is what is kept of that answer: enough to see that it is past MaxPaste.
const maxClipboardReply = MaxPaste/3*4 + maxSequence

// stepClipboard reads the answer, which ends with ST or BEL, and reports it as a paste.
func (d *Decoder) stepClipboard(b byte) {
	if b >= ' ' {
		if len(d.pasted) < maxClipboardReply {
			d.pasted = append(d.pasted, b)
		}
		return
	}
	d.state = ground
	_, encoded, _ := bytes.Cut(d.pasted, []byte(";"))
	d.pasted, _ = base64.StdEncoding.AppendDecode(nil, encoded) // of a damaged answer, the part that is whole
	if len(d.pasted) > 0 {
		d.endPaste()
	}
	if b != '\a' {
		d.step(b)
	}
}
