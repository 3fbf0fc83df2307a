package tmx

import (
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// element is a node of a file, in the shape that the XML syntax gives it. One thing differs: the
// properties of an element are its own children, with no element around them.
type element struct {
	at         syntax.Span
	name       string
	attributes []attribute // of two with one name, the first counts
	children   []*element
	text       []byte
}

type attribute struct{ name, value string }

func (e *element) set(name, value string) {
	e.attributes = append(e.attributes, attribute{name, value})
}

func (e *element) lookUp(name string) (value string, isThere bool) {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

// get returns an attribute, or "".
func (e *element) get(name string) string {
	value, _ := e.lookUp(name)
	return value
}

// child returns the first child of a name, or nil.
func (e *element) child(name string) *element {
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

// all returns the children of a name.
func (e *element) all(name string) []*element {
	var found []*element
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

// source is the text of a file that is being parsed.
type source struct {
	text    string
	counted int         // the offset that has been reached
	place   syntax.Span // of that offset
	spent   *int        // elements so far, in all the files of the map
}

// at returns the place of a byte offset, which must not be before the last one asked for.
func (s *source) at(offset int64) syntax.Span {
	end := min(max(int(offset), s.counted), len(s.text))
	passed := s.text[s.counted:end]
	s.counted = end
	lastBreak := strings.LastIndexByte(passed, '\n')
	if lastBreak >= 0 {
		s.place.Line += strings.Count(passed, "\n")
		s.place.Col = 1
	}
	s.place.Col += utf8.RuneCountInString(passed[lastBreak+1:])
	return s.place
}

// newElement returns an element that starts at an offset, inside depth others.
func (s *source) newElement(name string, offset int64, depth int) (*element, error) {
	at := s.at(offset)
	*s.spent++
	switch {
	case *s.spent > MaxElements:
		return nil, tooManyElements(at)
	case depth >= MaxDepth:
		return nil, at.Errorf(syntax.OverLimit, "the map is past the limit of %d elements inside one another", MaxDepth)
	}
	return &element{at: at, name: name}, nil
}

func tooManyElements(at syntax.Span) *syntax.Diagnostic {
	return at.Errorf(syntax.OverLimit, "the map is past the limit of %d layers, objects and properties", MaxElements)
}

// maxAttributes is far more than Tiled gives any element. It keeps looking one up quick.
const maxAttributes = 100

func tooManyAttributes(at syntax.Span) *syntax.Diagnostic {
	return at.Errorf(syntax.OverLimit, "this is past the limit of %d attributes", maxAttributes)
}

// damaged returns the error for a file that a parser gave up on at an offset.
func (s *source) damaged(offset int64, cause error) *syntax.Diagnostic {
	return s.at(offset).Errorf(syntax.Unreadable, "the file is damaged or cut short (%.200v)", cause)
}

// parse returns the outermost element of a file, in whichever syntax it is.
func parse(file string, data []byte, spent *int) (*element, error) {
	s := &source{text: syntax.Decode(data), place: syntax.Span{File: file, Line: 1, Col: 1}, spent: spent}
	start := strings.TrimSpace(s.text)
	isXML := strings.HasPrefix(start, "<")
	if !isXML && !strings.HasPrefix(start, "{") {
		return nil, syntax.Span{File: file}.Errorf(syntax.BadHeader, "this is neither the XML nor the JSON of Tiled")
	}
	misencoded := syntax.EncodingProblem(file, data, "")
	switch {
	case misencoded != nil:
		return nil, misencoded
	case isXML:
		return parseXML(s)
	}
	return parseJSON(s)
}
