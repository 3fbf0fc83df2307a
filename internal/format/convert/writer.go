package convert

import (
	"fmt"
	"io"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// Writer writes sprites in one format.
type Writer struct {
	Extension string // such as ".xp"
	Write     func(io.Writer, *sprites.Sprite) error
	Losses    func(*sprites.Sprite) LossSet // what Write leaves out
}

// Writers is a table of formats, from which a file's extension picks one.
type Writers []Writer

// CellWriters returns the formats that hold a sprite as cells, all of which Read can read back.
func CellWriters() Writers {
	return Writers{
		{".sprite", writeSprite, spriteLosses},
		{".txt", writeText, textLosses},
		{".asc", writeText, textLosses},
		{".ans", writeANSI, ansiLosses},
		{".xp", writeXP, xpLosses},
		{".dur", writeDur, durLosses},
	}
}

// ForDOS returns the table with .ans as DOS has it, in CP437 and 16 colours.
func (table Writers) ForDOS() Writers {
	table = slices.Clone(table)
	for i, writer := range table {
		if writer.Extension == ".ans" {
			table[i] = Writer{".ans", writeDOSANSI, dosANSILosses}
		}
	}
	return table
}

func (table Writers) find(name string) (Writer, bool) {
	for _, writer := range table {
		if hasExtension(name, writer.Extension) {
			return writer, true
		}
	}
	return Writer{}, false
}

// Extensions returns the extensions that Write accepts.
func (table Writers) Extensions() []string {
	var extensions []string
	for _, writer := range table {
		extensions = append(extensions, writer.Extension)
	}
	return extensions
}

// Write writes s in the format of the named file. Losses says what that leaves out.
func (table Writers) Write(w io.Writer, name string, s *sprites.Sprite) error {
	writer, found := table.find(name)
	if !found {
		return unknownKind(syntax.Span{File: name}, "write", table.Extensions())
	}
	err := writer.Write(w, s)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Losses returns what Write leaves out of s in the named file, in the order of AllLosses.
// It is nil for a format that cannot be written.
func (table Writers) Losses(name string, s *sprites.Sprite) []Loss {
	writer, found := table.find(name)
	if !found {
		return nil
	}
	lost := writer.Losses(s)
	var inOrder []Loss
	for _, loss := range AllLosses() {
		if lost[loss] {
			inOrder = append(inOrder, loss)
		}
	}
	return inOrder
}

func writeSprite(w io.Writer, s *sprites.Sprite) error {
	text := sprites.Format(s, nil)
	// A sprite with millions of colours can be too large to be read again.
	if len(text) > syntax.MaxFileSize {
		return syntax.ErrTooLarge
	}
	_, err := w.Write(text)
	return err
}

// spriteLosses is empty, since a .sprite file holds everything.
func spriteLosses(*sprites.Sprite) LossSet { return nil }
