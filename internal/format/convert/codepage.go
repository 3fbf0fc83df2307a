package convert

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
)

// viewerControls are the only bytes that a viewer of ANSI art obeys, apart from the end mark.
// It draws every other byte.
const viewerControls = "\t\n\r\x1b"

// codePage has the text that each byte of a file stands for. That is one glyph, but for a control.
type codePage [256]string

// pageOfFont returns the code page of the font that a SAUCE record names, such as "IBM VGA50 866".
// It is nil for a font that is not known.
func pageOfFont(font string) *codePage {
	words := strings.Fields(strings.ToUpper(font))
	switch {
	case len(words) == 0:
		return nil
	case words[0] == "AMIGA":
		return amigaPage()
	case words[0] != "IBM":
		return nil
	case len(words) < 3:
		return dosPage()
	}
	return ibmPage(words[2])
}

// dosPage returns CP437, which a PC shows unless it is told otherwise.
func dosPage() *codePage {
	var page codePage
	for code := range page {
		page.set(code, FromCP437(byte(code)))
	}
	for _, control := range viewerControls {
		page[control] = string(control)
	}
	return &page
}

// ibmPage returns a code page of DOS by its name, such as "866", or nil. Below code 128 they
// are all the same.
func ibmPage(name string) *codePage {
	upperHalf := []rune(listedPages[name])
	if table, ok := libraryPages[name]; ok {
		for code := utf8.RuneSelf; code < len(codePage{}); code++ {
			upperHalf = append(upperHalf, table.DecodeByte(byte(code)))
		}
	}
	if len(upperHalf) == 0 {
		return nil
	}
	page := dosPage()
	for i, glyph := range upperHalf {
		page.set(utf8.RuneSelf+i, glyph)
	}
	if name == "872" {
		page[0xcf] = "€"
	}
	return page
}

// amigaPage returns Latin-1 as an Amiga shows it.
func amigaPage() *codePage {
	var page codePage
	for code := range page {
		page.set(code, rune(code))
	}
	for _, control := range viewerControls {
		page[control] = string(control)
	}
	page['\f'] = ""      // it clears the window, and many files start with it
	page[0x7f] = "▒"     // a hatched block
	page[0x9b] = "\x1b[" // the start of a control sequence, in one byte
	return &page
}

// set gives a code its glyph. Every code takes a cell, even if Unicode gives its character no width.
func (page *codePage) set(code int, glyph rune) {
	const softHyphen = '\u00ad'
	switch {
	case glyph == softHyphen:
		glyph = '-'
	case grid.GlyphWidth(glyph) == 0 || glyph == unicode.ReplacementChar:
		glyph = ' '
	}
	page[code] = string(glyph)
}

// decode is syntax.Decode for a file in this code page.
func (page codePage) decode(data []byte) string {
	if !bytes.Contains(data, []byte("\n")) { // lines end as on an old Macintosh
		page['\r'] = "\n"
	}
	length := 0
	for _, code := range data {
		length += len(page[code])
	}
	var text strings.Builder
	text.Grow(length)
	for _, code := range data {
		text.WriteString(page[code])
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}
