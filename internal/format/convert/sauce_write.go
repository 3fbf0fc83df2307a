package convert

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/credits"
)

// sauceLook is what a record says of how its art is to be shown. The zero value says nothing.
type sauceLook struct {
	flags uint8
	font  string
}

// formatSauce returns what follows a body of the given length: an end mark, any comments, and a
// SAUCE record. Credits that do not fit the record's fields become comments. It also reports
// whether the credits can be read back whole.
func formatSauce(bodyLength int, size grid.Point, look sauceLook, creditLines []string) (tail []byte, creditsFit bool) {
	record := sauceRecord{
		ID:         [len(sauceID)]byte([]byte(sauceID)),
		BodyLength: uint32(bodyLength),
		DataType:   characterData,
		FileType:   ansiFile,
		Columns:    uint16(size.X),
		Rows:       uint16(size.Y),
		Flags:      look.flags,
	}
	copy(record.Font[:], look.font)
	for _, field := range [][]byte{record.Title[:], record.Author[:], record.Group[:], record.Date[:]} {
		setPadded(field, nil)
	}
	lines, creditsFit := encodeCredits(creditLines)
	lines = lines[record.takeCredits(creditLines):]
	comments := asComments(lines)
	if len(comments) > maxComments {
		comments = comments[:maxComments]
		creditsFit = false
	}
	record.Comments = uint8(len(comments))

	tail = []byte{endMark}
	if len(comments) > 0 {
		tail = slices.Concat(tail, []byte(commentsID), bytes.Join(comments, nil))
	}
	tail, _ = binary.Append(tail, binary.LittleEndian, record) // it fails only for a type of no fixed size
	return tail, creditsFit
}

// takeCredits fills the record's fields from the first lines of a sprite's credits, for as long as
// reading the record would give those lines back. It returns how many it has taken.
func (r *sauceRecord) takeCredits(lines []string) (taken int) {
	const mostLines = 2 // the makers and the title
	for count := min(len(lines), mostLines); count > 0; count-- {
		c := credits.Parse(lines[:count])
		fields, _ := encodeCredits([]string{c.Author, c.Group, c.Title})
		author, group, title := fields[0], fields[1], fields[2]
		fits := len(author) <= len(r.Author) && len(group) <= len(r.Group) && len(title) <= len(r.Title)
		if fits && slices.Equal(creditsFor(c.Author, c.Group, c.Title), lines[:count]) {
			setPadded(r.Author[:], author)
			setPadded(r.Group[:], group)
			setPadded(r.Title[:], title)
			return count
		}
	}
	return 0
}

// encodeCredits returns each credit in CP437, with '?' for a character that a record cannot hold.
// It reports whether there was no such character.
func encodeCredits(texts []string) (lines [][]byte, exact bool) {
	exact = true
	for _, credit := range texts {
		var line []byte
		for _, glyph := range credit {
			code, ok := toCP437(glyph)
			if !ok || code < ' ' {
				code = '?'
				exact = false
			}
			line = append(line, code)
		}
		lines = append(lines, line)
	}
	return lines, exact
}

// asComments cuts and pads lines to the length of a comment.
func asComments(lines [][]byte) [][]byte {
	var comments [][]byte
	for _, line := range lines {
		for piece := range slices.Chunk(line, commentLength) {
			comment := make([]byte, commentLength)
			setPadded(comment, piece)
			comments = append(comments, comment)
		}
	}
	return comments
}

// setPadded fills a field with text and then spaces.
func setPadded(field, text []byte) {
	copied := copy(field, text)
	for i := copied; i < len(field); i++ {
		field[i] = ' '
	}
}
