package convert

import (
	"bytes"
	"fmt"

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

	hasSauce     bool       // the fields below come from its SAUCE record
	size         grid.Point // a side is 0 where it is not known
	iceColours   bool       // blink means a bright background
	font         string
	credits      []string
	isBinary     bool  // the art is video memory, and not text
	statedLength int   // of the art, in bytes
	shortfall    error // the record counts more bytes of art than there are
}

// drawFunc returns the cells of a document.
type drawFunc func(doc document, opts Options) (grid.Grid, error)

// readWith returns the sprite that draw makes of a file, and reports the warnings if there is one.
func readWith(name string, data []byte, opts Options, draw drawFunc) (*sprites.Sprite, error) {
	doc, err := readDocument(name, data, opts.Charset)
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

// readDocument decodes a file that is in UTF-8, UTF-16 or a code page. If charset is "" the file
// itself decides which.
func readDocument(name string, data []byte, charset string) (document, error) {
	doc := document{file: syntax.Span{File: name}, warnings: &warnings{}}
	if syntax.IsUTF16(data) { // the byte of the end mark can be half of any character
		doc.text = syntax.Decode(data)
		return doc, nil
	}
	body, _, _ := bytes.Cut(doc.cutSauce(data), []byte{endMark})
	doc.body = body
	var page *codePage
	var err error
	if charset != "" {
		page, err = namedPage(charset)
	} else {
		page, err = doc.choosePage(body)
	}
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
