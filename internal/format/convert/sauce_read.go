package convert

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/credits"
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
	mostPadding   = 1024 // the bytes that a transfer by modem can add after the record

	characterData = 1 // the DataType of text
	binaryData    = 5 // the DataType of a .bin file, whose FileType is half its width
	ansiFile      = 1 // the FileType of text with escape sequences
	lastTextFile  = 2 // the FileTypes up to this give their size in cells
	iceFlag       = 1 // the bit of Flags that makes blink mean a bright background
)

// cutSauce is takeSauce, but returns no more of the art than the record counts.
func (doc *document) cutSauce(data []byte) []byte {
	body := doc.takeSauce(data)
	if !doc.hasSauce {
		return body
	}
	if !doc.isBinary {
		body = bytes.TrimSuffix(body, []byte{escape}) // some editors write this in place of the end mark
	}
	return doc.trimBody(body, doc.statedLength, len(data))
}

// takeSauce reads the SAUCE record and its comments, if data has them, and returns what comes before.
func (doc *document) takeSauce(data []byte) []byte {
	start := findSauce(data)
	if start < 0 {
		return data
	}
	record := decodeSauce(data[start:])
	damage := sauceDamage(data[start:], record)
	if damage != "" {
		record = salvageSauce(data[start:])
		warning := doc.file.Warnf(syntax.Suspicious, "the SAUCE record is damaged: %s", damage)
		doc.warnings.add(warning.Advise("check the art's width, colours and credits"))
	}
	doc.hasSauce = true
	doc.statedLength = int(record.BodyLength)
	doc.isBinary = record.DataType == binaryData
	if doc.isBinary {
		record.Columns, record.Rows = 2*uint16(record.FileType), 0
	}
	if doc.isBinary || record.DataType == characterData && record.FileType <= lastTextFile {
		doc.size = grid.Pt(int(record.Columns), int(record.Rows))
		doc.iceColours = record.Flags&iceFlag != 0
		doc.font = sauceText(record.Font[:])
	}
	body, comments := cutComments(data[:start], int(record.Comments))
	if damage != "" && len(body) == start {
		body = cutDamagedComments(body)
	}
	doc.credits = creditsFor(sauceText(record.Author[:]), sauceText(record.Group[:]), sauceText(record.Title[:]))
	doc.credits = append(doc.credits, comments...)
	return body
}

// findSauce returns where a SAUCE record starts near the end of data, whole or not, or -1.
func findSauce(data []byte) int {
	// The proper place is tried first, since a record's title can hold the ID too.
	proper := len(data) - sauceLength
	if proper >= 0 && bytes.HasPrefix(data[proper:], []byte(sauceID)) {
		return proper
	}
	if proper >= 0 && bytes.HasPrefix(data[proper:], []byte("SAUCE")) && isNoDrawing(data, proper) {
		return proper
	}
	from := max(len(data)-sauceLength-mostPadding, 0)
	index := bytes.LastIndex(data[from:], []byte(sauceID))
	if index < 0 || !isNoDrawing(data, from+index) {
		return -1
	}
	return from + index
}

// isNoDrawing reports whether the word SAUCE at a place in data starts a record. It could also be
// a part of the art.
func isNoDrawing(data []byte, start int) bool {
	record := data[start:min(start+sauceLength, len(data))]
	isPastEndMark := bytes.IndexByte(data[:start], endMark) >= 0
	body, _ := cutComments(data[:start], 0)
	followsComments := len(body) < start
	return isPastEndMark || followsComments || bytes.IndexByte(record, 0) >= 0 || sauceDate.Match(record)
}

// decodeSauce reads the start of data as a record. Fields that data is too short for are zero.
func decodeSauce(data []byte) (record sauceRecord) {
	var whole [sauceLength]byte
	copy(whole[:], data)
	_, _ = binary.Decode(whole[:], binary.LittleEndian, &record) // it fails only for want of bytes
	return record
}

// cutComments takes a block of comments off the end of data, if it is there. The record's count
// of them is tried first, and then every other.
func cutComments(data []byte, stated int) (body []byte, comments []string) {
	startOf := func(count int) int { return len(data) - count*commentLength - len(commentsID) }
	isBlock := func(count int) bool {
		return count > 0 && startOf(count) >= 0 && bytes.HasPrefix(data[startOf(count):], []byte(commentsID))
	}
	count := stated
	for other := 1; !isBlock(count); other++ {
		if other > maxComments {
			return data, nil
		}
		count = other
	}
	start := startOf(count)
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
// ends have lost their carriage returns. It is a shortfall only if neither could explain it.
func (doc *document) trimBody(body []byte, stated, fileLength int) []byte {
	lostReturns := bytes.Count(body, []byte("\n")) - bytes.Count(body, []byte("\r\n"))
	if stated > fileLength+lostReturns {
		doc.shortfall = fmt.Errorf("its SAUCE record counts %d bytes of art, and there are %d", stated, len(body))
	}
	if stated == 0 || stated >= len(body) || body[len(body)-1] == endMark {
		return body
	}
	leftOut, _, _ := bytes.Cut(body[stated:], []byte{endMark})
	if len(bytes.Trim(leftOut, " \r\n\x00")) > 0 {
		const problem = "its SAUCE record counts %d bytes of art, so the %d that follow were left out"
		doc.warnings.add(doc.file.Warnf(syntax.Suspicious, problem, stated, len(leftOut)))
	}
	return body[:stated]
}

// sauceText decodes a field of a record, or a comment.
func sauceText(field []byte) string {
	field, _, _ = bytes.Cut(field, []byte{0})
	var text strings.Builder
	for _, code := range field {
		text.WriteRune(FromCP437(code))
	}
	return strings.TrimSpace(text.String())
}

// creditsFor returns a sprite's credits for what another format says of a work.
func creditsFor(author, group, title string) []string {
	return credits.Credits{Author: author, Group: group, Title: title}.Lines()
}
