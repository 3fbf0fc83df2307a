package syntax

import (
	"errors"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// TOML is a document that has been read.
type TOML struct{ file, text string }

// ReadTOML reads a document whose "format" key is from 1 to newest into the struct that
// into points to. A key that the struct lacks is an error.
func ReadTOML[T any](file string, data []byte, newest int, into *T) (TOML, error) {
	doc := TOML{file: file, text: Decode(data)}
	var header struct{ Format int }
	if err := toml.Unmarshal([]byte(doc.text), &header); err != nil {
		return doc, doc.explain(err, nil)
	}
	if header.Format > newest {
		return doc, doc.Find("format").OldErrorf("format %d is newer than this program, which reads up to %d; update Halfcell", header.Format, newest)
	} else if header.Format < 1 {
		return doc, doc.Find("format").OldErrorf("the file must begin with the line \"format = %d\"", newest)
	}
	var known []string
	for field := range reflect.TypeFor[T]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		known = append(known, name)
	}
	return doc, doc.explain(toml.NewDecoder(strings.NewReader(doc.text)).DisallowUnknownFields().Decode(into), known)
}

// explain gives a decoder's error its place.
func (d TOML) explain(err error, known []string) error {
	at := func(e *toml.DecodeError) Span {
		line, col := e.Position()
		return Span{File: d.file, Line: line, Col: col}
	}
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var errs []error
		for _, e := range strict.Errors {
			key := strings.Join(e.Key(), ".")
			errs = append(errs, at(&e).OldErrorf("unknown key %s%s", Quote(key), Choices(key, known)))
		}
		return errors.Join(errs...)
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		problem := TOMLProblem(bad.Error())
		if strings.HasPrefix(problem, "cannot decode") {
			problem = "this is the wrong kind of value for its key; text goes in quotes, and numbers, true and false do not"
		}
		return at(bad).OldErrorf("%s", problem)
	}
	if err != nil {
		return Span{File: d.file}.OldErrorf("%v", err)
	}
	return nil
}

// leadByte matches the parser's name for a character outside ASCII, which is that of its first byte.
var leadByte = regexp.MustCompile(`U\+00[C-F][0-9A-F] '.'`)

// TOMLProblem returns the parser's message in an author's words.
func TOMLProblem(message string) string {
	if leadByte.MatchString(message) {
		return "a character outside ASCII, such as a curly quote or a no-break space, can stand only inside straight quotes"
	}
	if strings.HasSuffix(message, "at start of value") || strings.Contains(message, "keyword") {
		return "this is not a value; text goes in double quotes"
	}
	return strings.TrimPrefix(message, "toml: ")
}

// Find returns the place of the first line that sets key, or else the file's.
func (d TOML) Find(key string) Span {
	number := 0
	for line := range strings.Lines(d.text) {
		number++
		if name, _, ok := strings.Cut(line, "="); ok && strings.TrimSpace(name) == key {
			return Span{File: d.file, Line: number, Col: 1 + strings.Index(line, key)}
		}
	}
	return Span{File: d.file}
}
