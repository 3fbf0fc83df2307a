package index

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// The starts of the keys that the engine makes from the name of a counter and of an action.
const itemKey, actionKey = "item.", "action."

// programsFolder starts the key of each of a console's programs.
const programsFolder = "programs/"

// file is what has been read of one file. It never changes afterwards, so versions of an index share it.
type file struct {
	pack.File
	key string

	words     []*Word // those that are written, in order
	unwritten []*Word
	defined   []definition
	flows     map[flow]bool

	self     *Word   // the name of the thing that the file is, or nil
	kindWord *Word   // the KIND of its first line, or nil
	subject  *Word   // a behaviour's sprite, or a manifest's hero
	uses     []*Word // the libraries of its USE lines
	// followers are the sprites of a sprite's parts that play the animation which is named like its own.
	followers []*Word

	replays []string // that tests name, by their paths from the file's folder

	entries  []*entry // of a catalogue
	variants []string // that a catalogue's placeholders ask for
}

type definition struct {
	Symbol
	word *Word
}

// flow says that a script takes a name as a value, and uses that as the name of a thing of some kind.
// It is from the kind of thing that the value came from, or from "" if that is not known. It is to "" if
// the use is not known.
type flow struct{ from, to Kind }

// isProgram reports whether the file is a console's.
func (f *file) isProgram() bool { return strings.HasPrefix(f.key, programsFolder) }

// isTest reports whether the file holds an author's tests.
func (f *file) isTest() bool { return scenario.IsTest(f.key) }

// is reports whether the file is a thing of some kind.
func (f *file) is(kind Kind) bool { return f.self != nil && f.self.Wants[0] == kind }

// reader finds the words of one file.
type reader struct {
	*Grammar
	*file
	script scriptState
	start  syntax.Span // of a level's "start" statement
}

func (g *Grammar) read(key string, source pack.File) *file {
	r := reader{Grammar: g, file: &file{File: source, key: key, flows: map[flow]bool{}}}
	r.nameAfterFile()
	table := g.TableOf(key)
	switch {
	case table != nil:
		r.readStatements(table, syntax.Decode(source.Data))
	case path.Ext(key) == ".duhasm":
		r.readScript(syntax.Decode(source.Data))
	case path.Ext(key) == ".replay":
		r.readReplay(syntax.Decode(source.Data))
	case key == pack.ManifestFile:
		r.readManifest(syntax.Decode(source.Data))
	case path.Ext(key) == ".toml":
		r.readCatalogue(syntax.Decode(source.Data))
	}
	slices.SortStableFunc(r.words, func(a, b *Word) int { return cmp.Or(a.At.Line-b.At.Line, a.At.Col-b.At.Col) })
	return r.file
}

// nameAfterFile defines the thing that takes its name from the file, if there is one.
func (r *reader) nameAfterFile() {
	ext := path.Ext(r.key)
	kind := fileKinds[ext]
	if kind == "" {
		return
	}
	_, name, _ := strings.Cut(strings.TrimSuffix(r.key, ext), "/")
	if r.isProgram() {
		kind = Program
	} else if kind != Library {
		name = path.Base(name)
	}
	r.self = r.addUnwritten(name, syntax.Span{File: r.Path, Line: 1, Col: 1}, kind)
	r.define(r.self)
}

// add adds a word that is no name. One with no text is not kept.
func (r *reader) add(class Class, written syntax.Name) *Word {
	w := &Word{At: written.At, Text: written.Text, Class: class, file: r.file, routine: r.script.routine}
	if w.Text != "" {
		r.words = append(r.words, w)
	}
	return w
}

// refer adds a word that stands for a thing of one of some kinds.
func (r *reader) refer(written syntax.Name, kinds ...Kind) *Word {
	w := r.add(NameClass, written)
	w.Wants = kinds
	return w
}

// addUnwritten adds a name that is not in the text, at the start of a span.
func (r *reader) addUnwritten(name string, at syntax.Span, kind Kind) *Word {
	at.EndCol = at.Col
	w := &Word{At: at, Text: name, Wants: []Kind{kind}, file: r.file}
	r.unwritten = append(r.unwritten, w)
	return w
}

// imply adds a name that the engine derives from what is written at a place.
func (r *reader) imply(name string, at syntax.Span, kind Kind) *Word {
	w := r.addUnwritten(name, at, kind)
	w.IsImplied = true
	return w
}

// define makes a word the definition of what it names. Its owner must have been set.
func (r *reader) define(w *Word) {
	if w.Text == "" {
		return
	}
	w.Defines = true
	w.End = max(w.End, w.At.Line)
	r.defined = append(r.defined, definition{w.symbol(), w})
}

// cut splits a piece of a line after some bytes.
func cut(piece syntax.Name, length int) (before, after syntax.Name) {
	before, after = piece, piece
	before.Text, after.Text = piece.Text[:length], piece.Text[length:]
	before.At.EndCol = piece.At.Col + utf8.RuneCountInString(before.Text)
	after.At.Col = before.At.EndCol
	return before, after
}

// without returns a piece of a line less the characters that it starts with and that pass a test.
func without(piece syntax.Name, test func(rune) bool) syntax.Name {
	_, rest := cut(piece, len(piece.Text)-len(strings.TrimLeftFunc(piece.Text, test)))
	return rest
}

// unquoted returns what is between the quotes of a word. The last may be missing.
func unquoted(quoted syntax.Name) syntax.Name {
	_, rest := cut(quoted, 1)
	inside, _ := cut(rest, len(strings.TrimSuffix(rest.Text, quoted.Text[:1])))
	return inside
}

// lineOf returns a whole line as a piece.
func (r *reader) lineOf(text string, number int) syntax.Name {
	line := syntax.Line{File: r.Path, Number: number, Text: strings.TrimRight(text, " \t\r\n")}
	return syntax.Name{Text: line.Text, At: line.Whole()}
}
