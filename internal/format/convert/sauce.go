package convert

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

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
	sauceID, commentsID        = "SAUCE00", "COMNT"
	sauceLength, commentLength = 128, 64
	mostComments               = 255
	endMark                    = 0x1a
	characterData, ansiFile    = 1, 1 // a DataType, and a FileType of it
	lastTextFile               = 2    // the FileTypes up to this give their size in cells
	iceFlag                    = 1
	titlePrefix, groupSplit    = "Title: ", " / "
)

// document is the text of an ANSI or ASCII file, and what its SAUCE record says of it.
type document struct {
	text    string
	dos     bool       // it was CP437
	size    grid.Point // 0 where it is not known
	ice     bool       // blink means a bright background
	sauced  bool
	credits []string
}

func readDocument(data []byte) (doc document, err error) {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return document{text: syntax.Decode(data)}, nil // UTF-16, in which 0x1A is no end mark
	}
	if data, err = doc.cutSauce(data); err != nil {
		return doc, err
	}
	data, _, _ = bytes.Cut(data, []byte{endMark})
	if doc.dos = !utf8.Valid(data); !doc.dos {
		doc.text = syntax.Decode(data)
		return doc, nil
	}
	for n := max(len(data)-utf8.UTFMax+1, 0); n < len(data); n++ {
		if head := data[:n]; !utf8.FullRune(data[n:]) && utf8.Valid(head) && utf8.RuneCount(head) < n {
			return doc, fmt.Errorf("%w, in the middle of a UTF-8 character", errCutShort)
		}
	}
	doc.text = decodeCP437(data)
	return doc, nil
}

// cutSauce reads the record, if data has one, and returns the body.
func (doc *document) cutSauce(data []byte) ([]byte, error) {
	near := max(len(data)-2*sauceLength, 0)
	at := bytes.LastIndex(data[near:], []byte(sauceID))
	if at < 0 {
		return data, nil
	}
	if at += near; len(data) >= sauceLength && bytes.HasPrefix(data[len(data)-sauceLength:], []byte(sauceID)) {
		at = len(data) - sauceLength // a title can hold the word too
	}
	var r sauceRecord
	if _, err := binary.Decode(data[at:], binary.LittleEndian, &r); err != nil || len(bytes.Trim(data[at+sauceLength:], "\r\n\x1a")) > 0 {
		if at > 0 && data[at-1] == endMark || bytes.IndexByte(data[at:], 0) >= 0 {
			return nil, fmt.Errorf("%w or damaged: its SAUCE record has %d bytes, not %d", errCutShort, len(data)-at, sauceLength)
		}
		return data, nil // the word is part of the art
	}
	doc.sauced = true
	if r.DataType == characterData && r.FileType <= lastTextFile {
		doc.size, doc.ice = grid.Pt(int(r.Columns), int(r.Rows)), r.Flags&iceFlag != 0
	}
	doc.credits = credits(sauceText(r.Author[:]), sauceText(r.Group[:]), sauceText(r.Title[:]))
	body := data[:at]
	if start := at - int(r.Comments)*commentLength - len(commentsID); r.Comments > 0 && start >= 0 && bytes.HasPrefix(data[start:], []byte(commentsID)) {
		body = data[:start]
		for line := range slices.Chunk(data[start+len(commentsID):at], commentLength) {
			if comment := sauceText(line); comment != "" {
				doc.credits = append(doc.credits, comment)
			}
		}
	}
	// The length is stale if it counts the record too, or if the line ends have been converted.
	lostReturns := bytes.Count(body, []byte("\n")) - bytes.Count(body, []byte("\r\n"))
	switch length := int64(r.BodyLength); {
	case length > int64(len(data)+lostReturns):
		return nil, fmt.Errorf("%w: its SAUCE record counts %d bytes of art, and there are %d", errCutShort, length, len(body))
	case length > 0 && length < int64(len(body)) && body[len(body)-1] != endMark:
		return body[:length], nil
	}
	return body, nil
}

func sauceText(field []byte) string {
	field, _, _ = bytes.Cut(field, []byte{0})
	var text strings.Builder
	for _, code := range field {
		text.WriteRune(fromCP437(code))
	}
	return strings.TrimSpace(text.String())
}

// credits returns a sprite's credits for what another format says of a work.
func credits(author, group, title string) []string {
	clean := func(s string) string { return syntax.Printable(strings.Join(strings.Fields(s), " ")) }
	var lines []string
	if names := slices.DeleteFunc([]string{clean(author), clean(group)}, func(s string) bool { return s == "" }); len(names) > 0 {
		lines = append(lines, strings.Join(names, groupSplit))
	}
	if title = clean(title); title != "" {
		lines = append(lines, titlePrefix+title)
	}
	return lines
}

// sauce returns what follows a body of the given length, and whether it holds all the credits.
// Those that do not fit the record's fields become comments.
func sauce(bodyLength int, size grid.Point, credits []string) (tail []byte, whole bool) {
	whole = true
	encode := func(text string) []byte {
		var codes []byte
		for _, glyph := range text {
			code, ok := toCP437(glyph)
			if !ok || code < ' ' {
				code, whole = '?', false
			}
			codes = append(codes, code)
		}
		return codes
	}
	pad := func(codes []byte, length int) []byte {
		return slices.Concat(codes, bytes.Repeat([]byte{' '}, length-len(codes)))
	}
	r := sauceRecord{BodyLength: uint32(bodyLength), DataType: characterData, FileType: ansiFile, Columns: uint16(size.X), Rows: uint16(size.Y)}
	var author, group, title []byte
	if len(credits) > 0 && !strings.HasPrefix(credits[0], titlePrefix) {
		if a, g, _ := bytes.Cut(encode(credits[0]), []byte(groupSplit)); len(a) <= len(r.Author) && len(g) <= len(r.Group) {
			author, group, credits = a, g, credits[1:]
		}
	}
	if len(credits) > 0 {
		if t, ok := bytes.CutPrefix(encode(credits[0]), []byte(titlePrefix)); ok && len(t) <= len(r.Title) {
			title, credits = t, credits[1:]
		}
	}
	r.ID, r.Date = [7]byte([]byte(sauceID)), [8]byte(pad(nil, 8))
	r.Author, r.Group, r.Title = [20]byte(pad(author, 20)), [20]byte(pad(group, 20)), [35]byte(pad(title, 35))

	var comments [][]byte
	for _, credit := range credits {
		for line := range slices.Chunk(encode(credit), commentLength) {
			comments = append(comments, pad(line, commentLength))
		}
	}
	if len(comments) > mostComments {
		comments, whole = comments[:mostComments], false
	}
	if tail, r.Comments = []byte{endMark}, uint8(len(comments)); r.Comments > 0 {
		tail = slices.Concat(tail, []byte(commentsID), bytes.Join(comments, nil))
	}
	tail, _ = binary.Append(tail, binary.LittleEndian, r) // it fails only for a type of no fixed size
	return tail, whole
}
