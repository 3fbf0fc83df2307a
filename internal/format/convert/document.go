package convert

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// endMark is the character with which DOS ends a text file.
const endMark = 0x1a

// document is the text of an ANSI or ASCII file, and what its SAUCE record says of it.
type document struct {
	file     syntax.Span
	warnings *warnings

	body []byte // the file up to its end mark or its record
	text string
	dos  bool // the file was in a code page, as on DOS or an Amiga, and not written for a terminal

	hasSauce   bool       // the fields below come from its SAUCE record
	size       grid.Point // a side is 0 where it is not known
	iceColours bool       // blink means a bright background
	font       string
	credits    []string
	shortfall  error // the record counts more bytes of art than there are
}

// drawFunc returns the cells of a document.
type drawFunc func(doc document, opts Options) (grid.Grid, error)

// readWith returns the sprite that draw makes of a file, and reports the warnings if there is one.
func readWith(name string, data []byte, opts Options, draw drawFunc) (*sprites.Sprite, error) {
	doc, err := readDocument(name, data)
	if err != nil {
		return nil, err
	}
	cells, err := draw(doc, opts)
	if err != nil {
		return nil, err
	}
	doc.warnings.report(opts.Warn)
	s := sprites.FromGrid(cells)
	s.Credits = doc.credits
	return s, nil
}

// readDocument decodes a file that is in UTF-8, UTF-16 or a code page.
func readDocument(name string, data []byte) (document, error) {
	doc := document{file: syntax.Span{File: name}, warnings: &warnings{}}
	if syntax.IsUTF16(data) { // the byte of the end mark can be half of any character
		doc.text = syntax.Decode(data)
		return doc, nil
	}
	body, _, _ := bytes.Cut(doc.cutSauce(data), []byte{endMark})
	doc.body = body
	page, err := doc.choosePage(body)
	if err != nil {
		return doc, err
	}
	if page == nil {
		doc.text = syntax.Decode(body)
		return doc, nil
	}
	doc.dos = true
	doc.text = page.decode(body)
	return doc, nil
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
	page := pageOfFont(doc.font)
	if page != nil {
		return page, nil
	}
	if doc.font != "" {
		const unknown = "the font %s is not known, so some glyphs may be wrong"
		doc.warnings.add(doc.file.Warnf(syntax.UnknownName, unknown, syntax.Quote(doc.font)).About(doc.font))
	}
	switch {
	case isUTF8 && !isSevenBitDOSArt(body):
		return nil, nil
	case isCutUTF8(body):
		return nil, fmt.Errorf("%w, in the middle of a UTF-8 character", errCutShort)
	}
	return dosPage(), nil
}

// isSevenBitDOSArt reports whether a body with no byte above 127 shows that it was drawn on a PC:
// it has one of the pictures below the space, and no title or character set, which only terminals have.
func isSevenBitDOSArt(body []byte) bool {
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

// checkWhole refuses art that has fewer bytes than its record counts, unless it has all the rows.
// Then it is the record that is wrong.
func (doc *document) checkWhole(rows int) error {
	if doc.shortfall == nil {
		return nil
	}
	if doc.size.Y == 0 || rows < doc.size.Y {
		return fmt.Errorf("%w: %w", errCutShort, doc.shortfall)
	}
	doc.warnings.add(doc.file.Warnf(syntax.Suspicious, "%v, but every row is there", doc.shortfall))
	return nil
}
