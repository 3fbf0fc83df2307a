package syntax

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most bytes that any one file may hold, after decompression.
const MaxFileSize = 64 << 20

// ErrTooLarge is the refusal of a file past MaxFileSize.
var ErrTooLarge = fmt.Errorf("larger than the limit of %d MiB for one file", MaxFileSize>>20)

// ReadAll reads r to its end, or gives up with ErrTooLarge.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, ErrTooLarge
	}
	return data, err
}

// Decode returns the text of a file, without a byte-order mark and with "\n" line ends.
// Bytes that are not valid become U+FFFD, and EncodingProblem says where they are.
func Decode(data []byte) string {
	if utf8.Valid(data) { // as nearly every file is, and then there is nothing to convert
		return withNewlines(string(bytes.TrimPrefix(data, []byte(ByteOrderMark))))
	}
	// These decoders replace bad input and never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return withNewlines(string(text))
}

// withNewlines returns a text with "\n" as the end of each line.
func withNewlines(text string) string {
	if !strings.Contains(text, "\n") { // as an old Mac ends its lines
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}

// Printable returns s with '?' in place of everything but line ends and visible characters.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && grid.GlyphWidth(r) == 0 {
			return '?'
		}
		return r
	}, s)
}

// Argument returns a word as it is typed in a command that a message suggests.
func Argument(word string) string {
	if strings.ContainsAny(word, "\"$`!") { // a shell acts on these between double quotes too
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	if strings.ContainsAny(word, ` '&()<>;|*?#[]{}`) {
		return `"` + word + `"`
	}
	return word
}

// Names returns the keys of m in order.
func Names[V any, M ~map[string]V](m M) []string {
	names := make([]string, 0, len(m))
	for name := range m {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// Quote returns an author's word in quotes for an error message, cut short if it is long.
func Quote(word string) string {
	const most = 60
	if len(word) > most {
		word = strings.ToValidUTF8(word[:most], "") + "..."
	}
	return Printable(strconv.Quote(word))
}
