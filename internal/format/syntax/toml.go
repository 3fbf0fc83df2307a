package syntax

import (
	"errors"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// TOML is a document that has been read.
type TOML struct{ file, text string }

// ReadTOML reads a document whose "format" key is from 1 to newest into the struct that
// into points to. A key that the struct lacks is an error.
func ReadTOML[T any](file string, data []byte, newest int, into *T) (TOML, error) {
	doc := TOML{file: file, text: Decode(data)}
	err := decodeTOML(doc, newest, into)
	return doc, BlameEncoding(file, data, err)
}

func decodeTOML[T any](doc TOML, newest int, into *T) error {
	err := doc.checkFormat(newest)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(strings.NewReader(doc.text)).DisallowUnknownFields().Decode(into)
	unknown, hasUnknownKeys := errors.AsType[*toml.StrictMissingError](err)
	if hasUnknownKeys {
		return doc.unknownKeys(unknown, keysOf[T]())
	}
	return doc.explain(err)
}

func (d TOML) checkFormat(newest int) error {
	var header struct{ Format int }
	err := toml.Unmarshal([]byte(d.text), &header)
	switch {
	case err != nil:
		return d.explain(err)
	case header.Format > newest:
		const problem = "format %d is newer than this program, which reads up to %d"
		return d.Find("format").Errorf(NewerFormat, problem, header.Format, newest).Advise("update Halfcell")
	case header.Format < 1:
		return d.Find("format").Errorf(BadHeader, `the file must begin with the line "format = %d"`, newest)
	}
	return nil
}

// keysOf returns the TOML keys of a struct's fields.
func keysOf[T any]() []string {
	var keys []string
	for field := range reflect.TypeFor[T]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		keys = append(keys, key)
	}
	return keys
}

func (d TOML) unknownKeys(unknown *toml.StrictMissingError, known []string) error {
	var errs []error
	for _, failure := range unknown.Errors {
		key := strings.Join(failure.Key(), ".")
		problem := d.placeOf(&failure).Errorf(UnknownStatement, "unknown key %s", Quote(key))
		errs = append(errs, problem.Offer(key, known))
	}
	return errors.Join(errs...)
}

func (d TOML) placeOf(failure *toml.DecodeError) Span {
	line, col := failure.Position()
	return Span{File: d.file, Line: line, Col: col}
}

// explain turns the library's error, which may be nil, into a diagnostic.
func (d TOML) explain(err error) error {
	if err == nil {
		return nil
	}
	failure, hasPlace := errors.AsType[*toml.DecodeError](err)
	if !hasPlace {
		return Span{File: d.file}.Errorf(BadValue, "%v", err)
	}
	return d.placeOf(failure).Errorf(BadValue, "%s", TOMLProblem(failure.Error()))
}

// leadByte matches the parser's name for a character outside ASCII, which is that of its first byte.
var leadByte = regexp.MustCompile(`U\+00[C-F][0-9A-F] '.'`)

// TOMLProblem returns a message of the TOML library in an author's words. The library has no codes,
// so this goes by its text; only the wording depends on that.
func TOMLProblem(message string) string {
	message = strings.TrimPrefix(message, "toml: ")
	switch {
	case leadByte.MatchString(message):
		return "a character outside ASCII, such as a curly quote or a no-break space, " +
			"can stand only inside straight quotes"
	case strings.HasSuffix(message, "at start of value"), strings.Contains(message, "keyword"):
		return "this is not a value; text goes in double quotes"
	case strings.HasPrefix(message, "cannot decode"):
		return "this is the wrong kind of value for its key; text goes in quotes, and numbers, true and false do not"
	}
	return message
}

// Find returns the place of the key in the first line that sets it, or else the whole file.
func (d TOML) Find(key string) Span {
	number := 0
	for line := range strings.Lines(d.text) {
		number++
		name, _, setsKey := strings.Cut(line, "=")
		name = strings.Trim(name, " \t\"'")
		if setsKey && strings.EqualFold(name, key) { // the library takes a key in any case
			col := 1 + strings.Index(line, name)
			return Span{File: d.file, Line: number, Col: col, EndCol: col + utf8.RuneCountInString(key)}
		}
	}
	return Span{File: d.file}
}
