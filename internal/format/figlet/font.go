// Package figlet reads FIGlet's .flf fonts, and sets text in them by the rules of the FIGfont
// standard, version 2.2. It has two faces of its own.
package figlet

import (
	"bytes"
	"embed"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/encoding/charmap"
)

// Extension is that of a font's file.
const Extension = ".flf"

// The limits on a font.
const (
	MaxFileSize = 4 << 20
	MaxHeight   = 128       // rows
	MaxWidth    = 256       // columns of one letter
	MaxCells    = 4_000_000 // of all the letters
)

// hardBlank is a space that other letters cannot slide into, whichever character the file has for it.
const hardBlank rune = -1

// block is rows of characters, all of one length.
type block [][]rune

func (b block) width() int { return len(b[0]) }

// Font is a face. It does not change once it is read.
type Font struct {
	Name string // of its file, without the folder and the extension

	height        int
	across, down  axis
	isRightToLeft bool
	letters       map[rune]block
}

//go:embed faces/*.flf
var faceFiles embed.FS

// Faces returns the fonts that come with the engine.
func Faces() []*Font { return slices.Clone(faces()) }

var faces = sync.OnceValue(func() (fonts []*Font) {
	for _, name := range []string{"faces/girder.flf", "faces/wire.flf"} {
		data, _ := faceFiles.ReadFile(name) // Parse refuses what is missing
		font, err := Parse(name, data)
		if err != nil {
			panic(err)
		}
		fonts = append(fonts, font)
	}
	return fonts
})

// reader goes through the lines of a font's file.
type reader struct {
	file  string
	rest  string
	line  int // the number of the last one that was taken
	blank rune
	cells int // of the letters so far
	font  *Font
}

func (r *reader) errorf(code syntax.Code, format string, args ...any) *syntax.Diagnostic {
	return syntax.Span{File: r.file, Line: r.line}.Errorf(code, format, args...)
}

func (r *reader) take() (line string) {
	line, r.rest, _ = strings.Cut(r.rest, "\n")
	r.line++
	return line
}

// Parse reads a font, which may be in UTF-8 or Latin-1. Every error is a *syntax.Diagnostic.
func Parse(name string, data []byte) (*Font, error) {
	file := syntax.Span{File: name}
	switch {
	case len(data) == 0:
		return nil, file.Errorf(syntax.Unreadable, "the file is empty")
	case len(data) > MaxFileSize:
		return nil, file.Errorf(syntax.OverLimit, "larger than the limit of %d MiB for a font", MaxFileSize>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil, file.Errorf(syntax.BadHeader, "this font is a zip file").Advise("unzip it, and use the file inside")
	case !utf8.Valid(data) && !syntax.IsUTF16(data):
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // which has a character for every byte
	}
	stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	r := &reader{file: name, font: &Font{Name: syntax.Printable(stem), letters: map[rune]block{}}}
	r.rest = strings.TrimRight(syntax.Decode(data), " \t\r\n\x1a")
	err := r.readHeader()
	if err == nil {
		err = r.readLetters()
	}
	if err != nil {
		return nil, err
	}
	return r.font, nil
}

// The places of the numbers in a header. Those from the direction on may be left out.
const heightField, oldLayoutField, commentsField, directionField, fullLayoutField = 0, 3, 4, 5, 6

// readHeader reads the first line, and passes the comments after it.
func (r *reader) readHeader() error {
	const signature = "flf2" // and then any character, which is "a" in practice
	header, isSigned := strings.CutPrefix(r.take(), signature)
	if !isSigned || len(header) < 2 {
		return r.errorf(syntax.BadHeader, "this is not a FIGlet font").Advise(`one starts with "flf2a"`)
	}
	blank, length := utf8.DecodeRuneInString(header[1:])
	r.blank = blank
	var numbers []int
	for word := range strings.FieldsSeq(header[1+length:]) {
		number, err := strconv.Atoi(word)
		if err != nil {
			break
		}
		numbers = append(numbers, number)
	}
	switch {
	case len(numbers) <= commentsField:
		return r.errorf(syntax.BadHeader, "the header has %d numbers, and needs %d", len(numbers), commentsField+1)
	case numbers[heightField] < 1:
		return r.errorf(syntax.BadValue, "letters cannot be %d rows tall", numbers[heightField])
	case numbers[heightField] > MaxHeight:
		return r.errorf(syntax.OverLimit, "%d rows is past the limit of %d for a font", numbers[heightField], MaxHeight)
	}
	r.font.height = numbers[heightField]
	r.font.isRightToLeft = len(numbers) > directionField && numbers[directionField] == 1
	r.font.across = oldAxis(numbers[oldLayoutField])
	if len(numbers) > fullLayoutField {
		r.font.across, r.font.down = fullAxes(numbers[fullLayoutField])
	}
	for left := numbers[commentsField]; left > 0 && r.rest != ""; left-- {
		r.take()
	}
	return nil
}

// readLetters reads ASCII, then the seven German letters, which old fonts lack, and then any that
// have their codes above them.
func (r *reader) readLetters() error {
	var err error
	for code := ' '; code <= '~' && err == nil; code++ {
		err = r.readLetter(code)
	}
	for _, code := range "ÄÖÜäöüß" {
		if r.rest != "" && err == nil {
			err = r.readLetter(code)
		}
	}
	for r.rest != "" && err == nil {
		words := strings.Fields(r.take())
		if len(words) == 0 {
			continue
		}
		code, problem := strconv.ParseInt(words[0], 0, 32)
		if problem != nil {
			return r.errorf(syntax.BadValue, "expected the code of a letter, not %s", syntax.Quote(words[0]))
		}
		err = r.readLetter(rune(code))
	}
	return err
}

func (r *reader) readLetter(code rune) error {
	letter := make(block, r.font.height)
	width := 0
	for y := range letter {
		if r.rest == "" {
			return r.errorf(syntax.Unreadable, "the file is cut short, in the letter %s", syntax.Quote(string(code)))
		}
		line := strings.TrimRight(r.take(), " \t\r")
		endMark, _ := utf8.DecodeLastRuneInString(line)
		line = strings.TrimRight(line, string(endMark))
		if utf8.RuneCountInString(line) > MaxWidth {
			return r.errorf(syntax.OverLimit, "the letter is past the limit of %d columns", MaxWidth)
		}
		letter[y] = r.cellsOf(line)
		width = max(width, len(letter[y]))
	}
	r.cells += width * len(letter)
	if r.cells > MaxCells {
		return r.errorf(syntax.OverLimit, "the font is past the limit of %d million cells", MaxCells/1_000_000)
	}
	if width > 0 {
		r.font.letters[code] = letter.padded(width)
	}
	return nil
}

// cellsOf returns a row of a letter. What does not take exactly one cell becomes a question mark.
func (r *reader) cellsOf(line string) []rune {
	cells := []rune(line)
	for x, c := range cells {
		switch {
		case c == r.blank:
			cells[x] = hardBlank
		case grid.GlyphWidth(c) != 1:
			cells[x] = '?'
		}
	}
	return cells
}

// padded fills out each row with spaces, to a width.
func (b block) padded(width int) block {
	for y, row := range b {
		b[y] = append(row, spaces(width-len(row))...)
	}
	return b
}

func spaces(count int) []rune { return slices.Repeat([]rune{' '}, count) }
