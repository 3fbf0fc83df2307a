package shelf

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most characters in the name of a shared program.
const MaxNameLength = 24

// Address is what a shared program is called. It is written AUTHOR/NAME.
type Address struct {
	Author string
	Name   string
}

// String returns AUTHOR/NAME, or "" for the zero Address.
func (a Address) String() string {
	if a == (Address{}) {
		return ""
	}
	return a.Author + "/" + a.Name
}

// ParseAddress reads AUTHOR/NAME, or a NAME with no author.
func ParseAddress(text string) (Address, error) {
	slash := strings.LastIndexByte(text, '/')
	author := text[:max(slash, 0)]
	if !utf8.ValidString(author) || oneLine(author) != author {
		return Address{}, Refuse("missing", "address", syntax.Quote(text))
	}
	name, err := CleanName(text[slash+1:])
	return Address{Author: author, Name: name}, err
}

// CleanName returns the name under which a file is shared: in lower case, without ".duhasm", and with
// a dash for each space and dot.
func CleanName(file string) (string, error) {
	name := norm.NFC.String(strings.ToLower(file))
	name = strings.TrimSuffix(name, ".duhasm")
	name = strings.NewReplacer(" ", "-", ".", "-").Replace(name)
	length := utf8.RuneCountInString(name)
	isWellMade := !strings.ContainsFunc(name, isBarredFromNames) && !strings.HasPrefix(name, "-")
	if length == 0 || length > MaxNameLength || !isWellMade {
		return "", Refuse("name", "most", Number(MaxNameLength))
	}
	return name, nil
}

func isBarredFromNames(r rune) bool {
	isAllowed := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_'
	return !isAllowed || grid.GlyphWidth(r) == 0
}
