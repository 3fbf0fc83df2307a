package convert

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// formatSauce returns what follows a body of the given length: an end mark, any comments, and a
// SAUCE record. Credits that do not fit the record's fields become comments. It also reports
// whether the credits can be read back whole.
func formatSauce(bodyLength int, size grid.Point, credits []string) (tail []byte, creditsFit bool) {
	record := sauceRecord{
		ID:         [len(sauceID)]byte([]byte(sauceID)),
		BodyLength: uint32(bodyLength),
		DataType:   characterData,
		FileType:   ansiFile,
		Columns:    uint16(size.X),
		Rows:       uint16(size.Y),
	}
	for _, field := range [][]byte{record.Title[:], record.Author[:], record.Group[:], record.Date[:]} {
		setPadded(field, nil)
	}
	lines, creditsFit := encodeCredits(credits)
	if len(lines) > 0 && !strings.HasPrefix(credits[0], titlePrefix) {
		author, group, _ := bytes.Cut(lines[0], []byte(groupSeparator))
		if len(author) <= len(record.Author) && len(group) <= len(record.Group) {
			setPadded(record.Author[:], author)
			setPadded(record.Group[:], group)
			lines = lines[1:]
		}
	}
	if len(lines) > 0 {
		title, isTitle := bytes.CutPrefix(lines[0], []byte(titlePrefix))
		if isTitle && len(title) <= len(record.Title) {
			setPadded(record.Title[:], title)
			lines = lines[1:]
		}
	}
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

// encodeCredits returns each credit in CP437, with '?' for a character that a record cannot hold.
// It reports whether there was no such character.
func encodeCredits(credits []string) (lines [][]byte, exact bool) {
	exact = true
	for _, credit := range credits {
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
