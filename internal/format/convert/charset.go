package convert

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file decides which character set a file of art is in.

const utf8Name = "utf-8"

// namedPage returns the code page that Options.Charset names, or nil if it names UTF-8.
func namedPage(name string) (*codePage, error) {
	switch strings.ToLower(name) {
	case utf8Name, "utf8":
		return nil, nil
	case "amiga", "latin-1", "latin1":
		return amigaPage(), nil
	}
	page := ibmPage(strings.TrimPrefix(strings.ToUpper(name), "CP"))
	if page == nil {
		const unknown = "no character set %s; give utf-8, amiga, or a code page of DOS such as 437"
		return nil, fmt.Errorf(unknown, syntax.Quote(name))
	}
	return page, nil
}

// choosePage returns the code page of a body, or nil if it is UTF-8.
func (doc *document) choosePage(body []byte) (*codePage, error) {
	isUTF8 := utf8.Valid(body)
	// Two glyphs of a code page can spell a character by chance, as █░ does. Three hardly ever do,
	// and some editors leave the font's name in the record when they save as UTF-8.
	const firstOfThreeBytes = 0xe0
	if isUTF8 && slices.ContainsFunc(body, func(code byte) bool { return code >= firstOfThreeBytes }) {
		return nil, nil
	}
	page := doc.fontPage()
	if page != nil {
		if isUTF8 && !fitsBoxDrawing(body) {
			doc.warnOfCharset("is read in its font's character set, but could be UTF-8", utf8Name)
		}
		return page, nil
	}
	switch {
	case isUTF8 && !isSevenBitDOSArt(body):
		isPlainText := hasExtension(doc.file.File, ".txt")
		if !isPlainText && utf8.RuneCount(body) < len(body) && fitsBoxDrawing(body) {
			doc.warnOfCharset("is read as UTF-8, but could be DOS art", "437")
		}
		return nil, nil
	case isCutUTF8(body):
		return nil, fmt.Errorf("%w, in the middle of a UTF-8 character", errCutShort)
	}
	return dosPage(), nil
}

// fontPage returns the code page of the record's font, or nil. It warns of a font that is not known.
func (doc *document) fontPage() *codePage {
	page := pageOfFont(doc.font)
	if page == nil && doc.font != "" {
		const unknown = "the font %s is not known, so some glyphs may be wrong"
		doc.warnings.add(doc.file.Warnf(syntax.UnknownName, unknown, syntax.Quote(doc.font)).About(doc.font))
	}
	return page
}

func (doc *document) warnOfCharset(doubt, other string) {
	warning := doc.file.Warnf(syntax.BadEncoding, "this %s", doubt)
	doc.warnings.add(warning.Advise("if it is, convert it with --charset %s", other))
}

// fitsBoxDrawing reports whether every byte above 127 is one of the blocks, shades and lines of DOS.
func fitsBoxDrawing(body []byte) bool {
	const first, last = 0xb0, 0xdf
	isOther := func(code byte) bool { return code >= utf8.RuneSelf && (code < first || code > last) }
	return !slices.ContainsFunc(body, isOther)
}

// isSevenBitDOSArt reports whether a body with no byte above 127 shows that it was drawn on a PC:
// it has one of the pictures below the space, and no title, character set or reset that only terminals have.
func isSevenBitDOSArt(body []byte) bool {
	const resetAndShiftIn = "\x1b[m\x0f" // how screen, tmux and the Linux console end a colour
	if bytes.Contains(body, []byte(resetAndShiftIn)) {
		return false
	}
	hasPicture := false
	for i, code := range body {
		switch {
		case code >= utf8.RuneSelf:
			return false
		case i > 0 && body[i-1] == escape && strings.ContainsRune("]()", rune(code)):
			return false
		case code == 0 || code == '\b': // these are as common in a terminal's text
		case code < ' ' || code == houseCode:
			hasPicture = hasPicture || !strings.ContainsRune(viewerControls, rune(code))
		}
	}
	return hasPicture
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
