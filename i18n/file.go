package i18n

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

const (
	formatVersion = "1"
	maxKeyLength  = 200 // in bytes, with the names of its tables
)

func parse(file File) (language.Tag, map[string]*message, error) {
	whole := syntax.Span{File: file.Name}
	if len(file.Data) > syntax.MaxFileSize {
		return language.Und, nil, whole.OldErrorf("%v", syntax.ErrTooLarge)
	}
	stem := strings.TrimSuffix(filepath.Base(file.Name), path.Ext(file.Name))
	tag, err := language.Parse(stem[strings.LastIndexByte(stem, '.')+1:])
	if err != nil || tag == language.Und {
		return tag, nil, whole.OldErrorf("a catalogue is named for its language, such as de.toml or pt-BR.toml")
	}
	r := reader{messages: make(map[string]*message), pos: syntax.Span{File: file.Name, Line: 1}}
	if err := r.read([]byte(syntax.Decode(file.Data))); err != nil {
		return tag, nil, err
	}
	if !r.versioned {
		return tag, nil, syntax.Span{File: file.Name, Line: 1}.OldErrorf("a catalogue starts with the line format = %s", formatVersion)
	}
	gatherPlurals(r.messages)
	return tag, r.messages, nil
}

// reader flattens a TOML document into strings under dotted keys, each with its line.
type reader struct {
	parser    unstable.Parser
	messages  map[string]*message
	versioned bool
	pos       syntax.Span // of the last key
	offset    uint32      // of the last key, in bytes
}

// read reports each faulty string, and stops at a faulty table or at what is not TOML.
func (r *reader) read(text []byte) (err error) {
	const maxErrors = 40
	r.parser.Reset(text)
	table, errs := "", []error(nil)
	for err == nil && len(errs) < maxErrors && r.parser.NextExpression() {
		switch node := r.parser.Expression(); node.Kind {
		case unstable.KeyValue:
			if err := r.keyValue(table, node); err != nil {
				errs = append(errs, err)
			}
		case unstable.Table:
			table, err = r.key("", node)
		case unstable.ArrayTable:
			if table, err = r.key("", node); err == nil {
				err = r.pos.OldErrorf("a catalogue has no lists; write [%s]", table)
			}
		}
	}
	if failure, ok := errors.AsType[*unstable.ParserError](r.parser.Error()); ok {
		before := text[:r.parser.Range(failure.Highlight).Offset]
		r.pos.Line = 1 + bytes.Count(before, []byte("\n"))
		r.pos.Col = 1 + len(bytes.Runes(before[bytes.LastIndexByte(before, '\n')+1:]))
		err = r.pos.OldErrorf("%s", syntax.TOMLProblem(failure.Message))
	}
	return errors.Join(append(errs, cmp.Or(err, r.parser.Error()))...)
}

// key returns the full key of node, and moves pos there.
func (r *reader) key(table string, node *unstable.Node) (string, error) {
	key := table
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		r.pos.Line += bytes.Count(r.parser.Data()[r.offset:part.Raw.Offset], []byte("\n"))
		r.offset = part.Raw.Offset
		if key != "" {
			key += "."
		}
		if key += string(part.Data); len(key) > maxKeyLength {
			return "", r.pos.OldErrorf("a key longer than the limit of %d bytes", maxKeyLength)
		}
	}
	return key, nil
}

func (r *reader) keyValue(table string, node *unstable.Node) error {
	key, err := r.key(table, node)
	value := node.Value()
	switch {
	case err != nil:
		return err
	case key == "format":
		if r.versioned = true; value.Kind != unstable.Integer {
			return r.pos.OldErrorf("the format is a number, without quotes: format = %s", formatVersion)
		} else if string(value.Data) != formatVersion {
			return r.pos.OldErrorf("this version of Halfcell reads only format = %s; the file may need a newer one", formatVersion)
		}
	case value.Kind == unstable.InlineTable:
		for children := value.Children(); err == nil && children.Next(); {
			err = r.keyValue(key, children.Node())
		}
	case value.Kind != unstable.String:
		return r.pos.OldErrorf("%q must be text in quotes", key)
	case r.messages[key] != nil:
		return r.pos.OldErrorf("%q is already on line %d", key, r.messages[key].pos.Line)
	default:
		r.messages[key] = &message{text: strings.Map(displayable, norm.NFC.String(string(value.Data))), pos: r.pos}
	}
	return err
}

// displayable leaves out the marks and joiners that no cell can show, and disarms controls.
func displayable(r rune) rune {
	switch {
	case r == '\n' || grid.GlyphWidth(r) > 0:
		return r
	case r == '\t':
		return ' '
	case unicode.IsControl(r):
		return '?'
	}
	return -1
}

// gatherPlurals makes one message of each table that holds plural forms and nothing else.
// It must have "other" or "many", so a table of levels "one" and "two" is left alone.
func gatherPlurals(messages map[string]*message) {
	tables := make(map[string]map[string]string)
	mixed := make(map[string]bool)
	for key, m := range messages {
		dot := strings.LastIndexByte(key, '.')
		if dot < 0 {
			continue
		}
		table, form := key[:dot], key[dot+1:]
		if !slices.Contains(pluralForms, form) {
			mixed[table] = true
			continue
		}
		if tables[table] == nil {
			tables[table] = make(map[string]string)
		}
		tables[table][form] = m.text
	}
	for _, table := range slices.Sorted(maps.Keys(tables)) {
		general := cmp.Or(messages[table+".other"], messages[table+".many"])
		if general == nil || mixed[table] {
			continue
		}
		for form := range tables[table] {
			delete(messages, table+"."+form)
		}
		general.forms = tables[table]
		messages[table] = general
	}
}
