// Package convert reads the files of other programs as sprites, and writes sprites as such
// files. It also splits, merges and counts sprites. docs/convert.md describes the formats.
package convert

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// Options are the settings of Read. The zero value suits most files.
type Options struct {
	// Width is the number of columns of an ANSI or .bin file. At 0 it is what the file's SAUCE record
	// says, or else what is usual.
	Width int
	// Rows takes a part of an ANSI or text file, which may be taller than a sprite can be.
	Rows RowRange
	// Charset is the character set of an ANSI or text file: "utf-8", "amiga", or a code page of DOS
	// such as "437". At "" the file itself decides.
	Charset string
	// Warn, if it is not nil, is told of what may not have been read as the artist meant.
	// Each error is a *syntax.Diagnostic.
	Warn func(error)
}

// readFunc returns the sprite in a file. An error that is not a diagnostic is about the whole file.
type readFunc func(name string, data []byte, opts Options) (*sprites.Sprite, error)

// readers has the formats that can be read.
var readers = []struct {
	extension string
	read      readFunc
}{
	{".sprite", onlyWhole(readSprite)},
	{".txt", readText},
	{".asc", readText},
	{".diz", readText},
	{".nfo", readText},
	{".ans", readANSI},
	{".bin", readBin},
	{".xb", readXBin},
	{".xp", onlyWhole(readXP)},
	{".dur", onlyWhole(readDur)},
}

// onlyWhole returns read for a format that no range of rows can be taken from.
func onlyWhole(read readFunc) readFunc {
	return func(name string, data []byte, opts Options) (*sprites.Sprite, error) {
		if opts.Rows != (RowRange{}) {
			return nil, syntax.Span{File: name}.Errorf(syntax.WrongKind, "rows can be taken only from ANSI and text")
		}
		return read(name, data, opts)
	}
}

// hasExtension reports whether a file's name ends in the extension, in either case.
func hasExtension(name, extension string) bool {
	return strings.EqualFold(filepath.Ext(name), extension)
}

// readerFor returns the function that reads the named file, or nil if there is none.
func readerFor(name string) readFunc {
	for _, reader := range readers {
		if hasExtension(name, reader.extension) {
			return reader.read
		}
	}
	return nil
}

// Readable returns the extensions that Read accepts, such as ".xp".
func Readable() []string {
	var extensions []string
	for _, reader := range readers {
		extensions = append(extensions, reader.extension)
	}
	return extensions
}

// Read returns the sprite in a file, whose format is given by the extension of its name, in
// either case. Every error is a *syntax.Diagnostic in that file, or several that are joined.
func Read(name string, data []byte, opts Options) (*sprites.Sprite, error) {
	file := syntax.Span{File: name}
	read := readerFor(name)
	switch {
	case read == nil:
		return nil, unknownKind(file, "read", Readable())
	case len(data) == 0:
		return nil, file.Errorf(syntax.Unreadable, "the file is empty")
	case len(data) > syntax.MaxFileSize:
		return nil, diagnose(file, syntax.ErrTooLarge)
	}
	sprite, err := read(name, data, opts)
	_, isDiagnostic := errors.AsType[*syntax.Diagnostic](err)
	if err != nil && !isDiagnostic {
		return nil, diagnose(file, err)
	}
	return sprite, err
}

func readSprite(name string, data []byte, _ Options) (*sprites.Sprite, error) {
	return sprites.Parse(name, data)
}
