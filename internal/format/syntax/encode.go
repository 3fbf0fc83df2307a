package syntax

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// EncodeLike is the reverse of Decode: it returns a text with the encoding, the byte-order mark and the
// line ends of a file. If that has line ends of more than one kind, its first counts.
func EncodeLike(file []byte, text string) []byte {
	encoding := unicode.UTF8
	switch {
	case IsUTF16(file) && file[0] == 0xff:
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case IsUTF16(file):
		encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte(ByteOrderMark)):
		encoding = unicode.UTF8BOM
	}
	// These codecs replace bad input and never fail.
	old, _ := encoding.NewDecoder().Bytes(file)
	data, _ := encoding.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", lineEndOf(old))))
	return data
}

func lineEndOf(text []byte) string {
	firstLine, _, hasNewline := bytes.Cut(text, []byte("\n"))
	switch {
	case hasNewline && bytes.HasSuffix(firstLine, []byte("\r")):
		return "\r\n"
	case !hasNewline && bytes.Contains(text, []byte("\r")):
		return "\r"
	}
	return "\n"
}
