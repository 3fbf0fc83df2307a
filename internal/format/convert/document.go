package convert

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// endMark is the character with which DOS ends a text file.
const endMark = 0x1a

// document is the text of an ANSI or ASCII file, and what its SAUCE record says of it.
type document struct {
	text       string
	dos        bool       // the file was in CP437, the character set of DOS
	hasSauce   bool       // the fields below come from its SAUCE record
	size       grid.Point // a side is 0 where it is not known
	iceColours bool       // blink means a bright background
	credits    []string
}

// readDocument decodes a file that is in UTF-8, UTF-16 or CP437.
func readDocument(data []byte) (document, error) {
	isUTF16 := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	if isUTF16 { // the byte of the end mark can be half of any character
		return document{text: syntax.Decode(data)}, nil
	}
	var doc document
	body, err := doc.cutSauce(data)
	if err != nil {
		return doc, err
	}
	body, _, _ = bytes.Cut(body, []byte{endMark})
	if utf8.Valid(body) {
		doc.text = syntax.Decode(body)
		return doc, nil
	}
	if isCutUTF8(body) {
		return doc, fmt.Errorf("%w, in the middle of a UTF-8 character", errCutShort)
	}
	doc.dos = true
	doc.text = decodeCP437(body)
	return doc, nil
}

// isCutUTF8 reports whether data is UTF-8 that goes beyond ASCII, followed by part of a character.
func isCutUTF8(data []byte) bool {
	for cut := max(len(data)-utf8.UTFMax+1, 0); cut < len(data); cut++ {
		head, rest := data[:cut], data[cut:]
		if !utf8.FullRune(rest) && utf8.Valid(head) && utf8.RuneCount(head) < len(head) {
			return true
		}
	}
	return false
}
