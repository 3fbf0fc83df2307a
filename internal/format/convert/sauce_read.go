package convert

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// sauceRecord is the 128 bytes that ANSI editors put at the end of a file. Before it come an
// end mark and, if it counts any comments, "COMNT" and their lines.
type sauceRecord struct {
	ID                 [7]byte
	Title              [35]byte
	Author, Group      [20]byte
	Date               [8]byte
	BodyLength         uint32
	DataType, FileType uint8
	Columns, Rows      uint16
	_                  [2]uint16
	Comments, Flags    uint8
	Font               [22]byte
}

const (
	sauceID       = "SAUCE00"
	sauceLength   = 128
	commentsID    = "COMNT"
	commentLength = 64
	maxComments   = 255

	characterData = 1 // the DataType of text
	ansiFile      = 1 // the FileType of text with escape sequences
	lastTextFile  = 2 // the FileTypes up to this give their size in cells
	iceFlag       = 1 // the bit of Flags that makes blink mean a bright background
)

// A sprite's credits hold a work's makers as "AUTHOR / GROUP", and its title as "Title: TITLE".
const (
	groupSeparator = " / "
	titlePrefix    = "Title: "
)

// cutSauce reads the SAUCE record and its comments, if data has them, and returns what comes before.
func (doc *document) cutSauce(data []byte) ([]byte, error) {
	start := findSauce(data)
	if start < 0 {
		return data, nil
	}
	record, ok := decodeSauce(data[start:])
	if !ok {
		followsEndMark := start > 0 && data[start-1] == endMark
		isBinary := bytes.IndexByte(data[start:], 0) >= 0
		if followsEndMark || isBinary {
			const damaged = "%w or damaged: its SAUCE record has %d bytes, not %d"
			return nil, fmt.Errorf(damaged, errCutShort, len(data)-start, sauceLength)
		}
		return data, nil // the word is part of the drawing
	}
	doc.hasSauce = true
	if record.DataType == characterData && record.FileType <= lastTextFile {
		doc.size = grid.Pt(int(record.Columns), int(record.Rows))
		doc.iceColours = record.Flags&iceFlag != 0
	}
	body, comments := cutComments(data[:start], int(record.Comments))
	doc.credits = creditsFor(sauceText(record.Author[:]), sauceText(record.Group[:]), sauceText(record.Title[:]))
	doc.credits = append(doc.credits, comments...)
	return trimBody(body, int64(record.BodyLength), len(data))
}

// findSauce returns where a SAUCE record seems to start near the end of data, or -1.
func findSauce(data []byte) int {
	// The proper place is tried first, since a record's title can hold the ID too.
	proper := len(data) - sauceLength
	if proper >= 0 && bytes.HasPrefix(data[proper:], []byte(sauceID)) {
		return proper
	}
	from := max(len(data)-2*sauceLength, 0)
	index := bytes.LastIndex(data[from:], []byte(sauceID))
	if index < 0 {
		return -1
	}
	return from + index
}

// decodeSauce reads data as one record, which only line ends and end marks may follow.
func decodeSauce(data []byte) (record sauceRecord, ok bool) {
	_, err := binary.Decode(data, binary.LittleEndian, &record)
	if err != nil {
		return record, false
	}
	return record, len(bytes.Trim(data[sauceLength:], "\r\n\x1a")) == 0
}

// cutComments takes a block of so many comments off the end of data, if it is there.
func cutComments(data []byte, count int) (body []byte, comments []string) {
	start := len(data) - count*commentLength - len(commentsID)
	if count == 0 || start < 0 || !bytes.HasPrefix(data[start:], []byte(commentsID)) {
		return data, nil
	}
	for line := range slices.Chunk(data[start+len(commentsID):], commentLength) {
		comment := sauceText(line)
		if comment != "" {
			comments = append(comments, comment)
		}
	}
	return data[:start], comments
}

// trimBody cuts a body that has no end mark down to the length that its record states.
//
// A stated length is often too long, because it counts the record too or because the file's line
// ends have lost their carriage returns. It is refused only if neither could explain it.
func trimBody(body []byte, stated int64, fileLength int) ([]byte, error) {
	lostReturns := bytes.Count(body, []byte("\n")) - bytes.Count(body, []byte("\r\n"))
	if stated > int64(fileLength+lostReturns) {
		const tooShort = "%w: its SAUCE record counts %d bytes of art, and there are %d"
		return nil, fmt.Errorf(tooShort, errCutShort, stated, len(body))
	}
	if stated > 0 && stated < int64(len(body)) && body[len(body)-1] != endMark {
		return body[:stated], nil
	}
	return body, nil
}

// sauceText decodes a field of a record, or a comment.
func sauceText(field []byte) string {
	field, _, _ = bytes.Cut(field, []byte{0})
	var text strings.Builder
	for _, code := range field {
		text.WriteRune(fromCP437(code))
	}
	return strings.TrimSpace(text.String())
}

// creditsFor returns a sprite's credits for what another format says of a work.
func creditsFor(author, group, title string) []string {
	var makers []string
	for _, name := range []string{oneLine(author), oneLine(group)} {
		if name != "" {
			makers = append(makers, name)
		}
	}
	var credits []string
	if len(makers) > 0 {
		credits = append(credits, strings.Join(makers, groupSeparator))
	}
	title = oneLine(title)
	if title != "" {
		credits = append(credits, titlePrefix+title)
	}
	return credits
}

// oneLine returns text with single spaces between its words, and safe to print.
func oneLine(text string) string { return syntax.Printable(strings.Join(strings.Fields(text), " ")) }
