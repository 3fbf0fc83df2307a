package i18n

import (
	"bytes"
	"errors"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/language"
)

const (
	formatVersion = "1"
	maxKeyLength  = 200 // in bytes, with the names of its tables
	maxErrors     = 40  // that are reported for one file
)

// parse returns the language of a catalogue file, and its strings by their dotted keys.
func parse(file File) (language.Tag, map[string]*message, error) {
	whole := syntax.Span{File: file.Name}
	if len(file.Data) > syntax.MaxFileSize {
		return language.Und, nil, whole.Errorf(syntax.OverLimit, "%v", syntax.ErrTooLarge)
	}
	tag := languageOf(file.Name)
	if tag == language.Und {
		const problem = "a catalogue is named for its language, such as de.toml or pt-BR.toml"
		return tag, nil, whole.Errorf(syntax.BadHeader, problem)
	}
	firstLine := syntax.Span{File: file.Name, Line: 1, Col: 1}
	r := reader{messages: make(map[string]*message), pos: firstLine}
	err := r.read([]byte(syntax.Decode(file.Data)))
	if err != nil {
		return tag, nil, syntax.BlameEncoding(file.Name, file.Data, err)
	}
	if !r.hasFormat {
		const problem = "a catalogue starts with the line format = %s"
		return tag, nil, firstLine.Errorf(syntax.BadHeader, problem, formatVersion)
	}
	gatherPlurals(r.messages)
	return tag, r.messages, nil
}

// languageOf returns the language in a name such as "ru.toml" or "menu.ru.toml", or language.Und.
func languageOf(fileName string) language.Tag {
	stem := strings.TrimSuffix(filepath.Base(fileName), path.Ext(fileName))
	lastPart := stem[strings.LastIndexByte(stem, '.')+1:]
	tag, err := language.Parse(lastPart)
	if err != nil {
		return language.Und
	}
	return tag
}

// reader flattens a TOML document into strings under dotted keys, each with its place.
type reader struct {
	parser    unstable.Parser
	messages  map[string]*message
	hasFormat bool
	pos       syntax.Span // of the last key
	offset    uint32      // of the last key, in bytes
}

// read reports each faulty string, and stops at a faulty table or at what is not TOML.
func (r *reader) read(text []byte) error {
	r.parser.Reset(text)
	table := ""
	var errs []error
	for len(errs) < maxErrors && r.parser.NextExpression() {
		node := r.parser.Expression()
		var err error
		switch node.Kind {
		case unstable.KeyValue:
			err = r.keyValue(table, node)
		case unstable.Table, unstable.ArrayTable:
			table, err = r.table(node)
			if err != nil {
				return errors.Join(append(errs, err)...)
			}
		}
		if err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(append(errs, r.parserError())...)
}

// parserError returns the reason why the text is not TOML, with its place, or nil.
func (r *reader) parserError() error {
	failure, ok := errors.AsType[*unstable.ParserError](r.parser.Error())
	if !ok {
		return r.parser.Error()
	}
	before := r.parser.Data()[:r.parser.Range(failure.Highlight).Offset]
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	at := syntax.Span{
		File: r.pos.File,
		Line: 1 + bytes.Count(before, []byte("\n")),
		Col:  1 + utf8.RuneCount(before[lineStart:]),
	}
	return at.Errorf(syntax.BadValue, "%s", syntax.TOMLProblem(failure.Message))
}

// table returns the name in a table's header.
func (r *reader) table(node *unstable.Node) (string, error) {
	name, err := r.key("", node)
	if err != nil {
		return "", err
	}
	if node.Kind == unstable.ArrayTable {
		return "", r.pos.Errorf(syntax.Unexpected, "a catalogue has no lists").About(name).Advise("write [%s]", name)
	}
	return name, nil
}

// key returns the full key of node, and moves pos there.
func (r *reader) key(table string, node *unstable.Node) (string, error) {
	key := table
	parts := node.Key()
	for isFirst := true; parts.Next(); isFirst = false {
		part := parts.Node()
		if isFirst {
			r.moveTo(part.Raw.Offset)
		}
		if key != "" {
			key += "."
		}
		key += string(part.Data)
		if len(key) > maxKeyLength {
			return "", r.pos.Errorf(syntax.OverLimit, "a key longer than the limit of %d bytes", maxKeyLength)
		}
	}
	return key, nil
}

// moveTo moves pos forward to an offset in bytes.
func (r *reader) moveTo(offset uint32) {
	passed := r.parser.Data()[r.offset:offset]
	r.offset = offset
	lineStart := bytes.LastIndexByte(passed, '\n') + 1
	if lineStart > 0 {
		r.pos.Line += bytes.Count(passed, []byte("\n"))
		r.pos.Col = 1
	}
	r.pos.Col += utf8.RuneCount(passed[lineStart:])
}

// keyValue reads a line "key = value" in a table.
func (r *reader) keyValue(table string, node *unstable.Node) error {
	key, err := r.key(table, node)
	if err != nil {
		return err
	}
	value := node.Value()
	switch {
	case key == "format":
		return r.format(value)
	case value.Kind == unstable.InlineTable:
		return r.inlineTable(key, value)
	case value.Kind != unstable.String:
		return r.pos.Errorf(syntax.BadValue, "%q must be text in quotes", key).About(key)
	}
	if first, ok := r.messages[key]; ok {
		return r.pos.Errorf(syntax.Duplicate, "%q is already on line %d", key, first.pos.Line).About(key)
	}
	r.messages[key] = &message{text: tidy(string(value.Data)), pos: r.pos}
	return nil
}

// format checks the value of the key "format".
func (r *reader) format(value *unstable.Node) error {
	r.hasFormat = true
	if value.Kind != unstable.Integer {
		return r.pos.Errorf(syntax.BadHeader, "the format is a number, without quotes: format = %s", formatVersion)
	}
	if string(value.Data) != formatVersion {
		problem := r.pos.Errorf(syntax.NewerFormat, "this version of Halfcell reads only format = %s", formatVersion)
		return problem.Advise("the file may need a newer one")
	}
	return nil
}

// inlineTable reads the keys between braces, up to the first that is faulty.
func (r *reader) inlineTable(name string, table *unstable.Node) error {
	children := table.Children()
	for children.Next() {
		err := r.keyValue(name, children.Node())
		if err != nil {
			return err
		}
	}
	return nil
}
