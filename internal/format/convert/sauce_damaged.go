package convert

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// A record is damaged by any program that takes the file for text, and so changes its spaces, its
// zeros, its line ends or its encoding. That moves the fields, and these find them again.
var (
	// sauceDate matches a record's Date, its BodyLength, and the two types that mean text.
	sauceDate = regexp.MustCompile(`(?s)(?:[0-9]{8}| {8}).{0,8}?(\x01[\x00-\x02])`)
	// sauceFont matches a record's Flags and Font.
	sauceFont = regexp.MustCompile(`(?s)(.)((?:IBM [EV]GA|Amiga )[ -~]*)`)
)

// dateOffset is where the Date of a sound record starts.
const dateOffset = 82

// sauceDamage says what is wrong with the record at the start of data, or returns "".
// Only line ends, end marks and zeros may follow a record.
func sauceDamage(data []byte, record sauceRecord) string {
	switch {
	case len(data) < sauceLength || len(bytes.Trim(data[sauceLength:], "\r\n\x1a\x00")) > 0:
		return fmt.Sprintf("it has %d bytes, not %d", len(data), sauceLength)
	case string(record.ID[:]) != sauceID:
		return "its version is not 00"
	case record.BodyLength > syntax.MaxFileSize:
		return fmt.Sprintf("it counts %d bytes of art", record.BodyLength)
	}
	return ""
}

// salvageSauce returns the fields that can still be recognised in a damaged record: the credits,
// the width, the flags and the font. It leaves out the lengths, which could cut or pad the art.
func salvageSauce(data []byte) sauceRecord {
	data = data[:min(len(data), 2*sauceLength)]
	record := sauceRecord{DataType: characterData, FileType: ansiFile}
	date := sauceDate.FindSubmatchIndex(data)
	if date != nil {
		afterTypes := data[date[3]:]
		if len(afterTypes) >= 2 && binary.LittleEndian.Uint16(afterTypes) <= sprites.MaxSide {
			record.Columns = binary.LittleEndian.Uint16(afterTypes)
		}
	}
	if date != nil && date[0] <= dateOffset && date[2] >= dateOffset+len(record.Date)+4 {
		inPlace := decodeSauce(data)
		record.Title, record.Author, record.Group = inPlace.Title, inPlace.Author, inPlace.Group
	}
	fonts := sauceFont.FindAllSubmatch(data, -1)
	if len(fonts) > 0 {
		last := fonts[len(fonts)-1] // an earlier one is in the title
		record.Flags = last[1][0]
		copy(record.Font[:], last[2])
	}
	return record
}

// cutDamagedComments takes off the end of a body what is left of a damaged record's comments.
func cutDamagedComments(body []byte) []byte {
	from := max(len(body)-maxComments*commentLength-len(commentsID), 0)
	index := bytes.LastIndex(body[from:], []byte(commentsID))
	if index < 0 || bytes.Contains(body[from+index:], []byte("\x1b[")) { // the word is a part of the art
		return body
	}
	return body[:from+index]
}
