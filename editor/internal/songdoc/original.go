package songdoc

import (
	"bytes"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// original is a file as it was read, so that saving keeps its byte-order mark, its line ends and
// any comments that are not in UTF-8.
type original struct {
	data    []byte
	text    string            // as syntax.Decode gives it
	start   string            // the byte-order mark, or ""
	lineEnd string            // for lines that are new
	lines   map[string]string // the bytes of each line of the text
}

func newOriginal(data []byte) original {
	o := original{data: bytes.Clone(data), text: syntax.Decode(data), lineEnd: "\n", lines: map[string]string{}}
	isUTF16 := bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff})
	if isUTF16 {
		return o // once it has been edited, it is saved as UTF-8
	}
	body, hasMark := strings.CutPrefix(string(data), syntax.ByteOrderMark)
	if hasMark {
		o.start = syntax.ByteOrderMark
	}
	if strings.Contains(body, "\r\n") {
		o.lineEnd = "\r\n"
	}
	for line := range strings.Lines(body) {
		o.lines[syntax.Decode([]byte(line))] = line
	}
	return o
}

// encode returns the bytes of a version of the text.
func (o original) encode(text string) []byte {
	if text == o.text {
		return bytes.Clone(o.data)
	}
	data := []byte(o.start)
	for line := range strings.Lines(text) {
		raw, isOld := o.lines[line]
		if !isOld {
			raw = strings.Replace(line, "\n", o.lineEnd, 1)
		}
		data = append(data, raw...)
	}
	return data
}
