// Package leveldoc is a level file that is being edited. The text is the document: a command
// rewrites only the statements that it touches, so comments and layout stay as they are.
package leveldoc

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Doc is a level's text, with undo.
type Doc struct {
	canvas.History
	entries []*entry // an edit makes a new slice
	index            // what the entries add up to

	original        []byte
	originalEntries []*entry
	materials       []string // of the tiles that have been seen, by the number in their cells
}

// New returns a document of a level file, which need not be free of errors.
func New(data []byte) *Doc {
	d := &Doc{original: data, originalEntries: split(data), materials: []string{""}}
	d.set(d.originalEntries)
	return d
}

// Text returns the file, with the line ends that it came with.
func (d *Doc) Text() []byte {
	if slices.Equal(d.entries, d.originalEntries) {
		return d.original
	}
	lineEnd := "\n"
	if bytes.Contains(d.original, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	var text bytes.Buffer
	for _, e := range d.entries {
		for _, line := range e.lines() {
			text.WriteString(line + lineEnd)
		}
	}
	return text.Bytes()
}

func (d *Doc) set(entries []*entry) {
	d.entries = entries
	d.reindex()
}

// edit puts other entries in place of the document's, as one step that can be undone.
func (d *Doc) edit(after []*entry) {
	before := d.entries
	d.Do(func() { d.set(after) }, func() { d.set(before) })
}

// insert is an edit that adds an entry at an index.
func (d *Doc) insert(at int, e *entry) { d.edit(slices.Insert(slices.Clone(d.entries), at, e)) }

// replace is an edit that changes the entry at an index.
func (d *Doc) replace(at int, e *entry) { d.edit(slices.Replace(slices.Clone(d.entries), at, at+1, e)) }

// remove is an edit that drops the entries at some indexes.
func (d *Doc) remove(indexes ...int) { d.edit(without(d.entries, indexes...)) }

// Replace puts another text in place of the whole.
func (d *Doc) Replace(data []byte) { d.edit(split(data)) }

// last returns the index of the last statement of one of the kinds, or -1.
func (d *Doc) last(kinds ...string) int {
	for i, e := range slices.Backward(d.entries) {
		if slices.Contains(kinds, e.Kind) {
			return i
		}
	}
	return -1
}

// end returns the index at which a statement would be the file's last.
func (d *Doc) end() int { return len(d.entries) - 1 }

// after returns the index after the last statement of one of the kinds, or else the end.
func (d *Doc) after(kinds ...string) int {
	i := d.last(kinds...)
	if i < 0 {
		return d.end()
	}
	return i + 1
}

// Settings lists the statements that a level has one of at most. The size comes first.
func Settings() []string { return level.Table.WordsOf(level.Setting) }

// Setting returns the value of one of the Settings, or "". It includes any words too many, so
// that a form can mend them.
func (d *Doc) Setting(name string) string {
	i := d.last(name)
	if i < 0 {
		return ""
	}
	node := d.entries[i].node
	excess := strings.TrimSuffix(node.Trailer(), commentOf(node))
	return strings.TrimSpace(node.Values[0].String() + excess)
}

// SetSetting gives one of the Settings a value, or removes it if that is "".
func (d *Doc) SetSetting(name, value string) {
	old := d.Setting(name)
	i := d.last(name)
	switch {
	case value == old:
	case i < 0:
		d.insert(d.after(Settings()...), newEntry(nil, name+" "+value))
	case value == "":
		d.remove(i)
	default:
		e := d.entries[i]
		d.replace(i, newEntry(e.above, e.replaceAfterWord(old, value)))
	}
}

// commentOf returns the comment at the end of a statement, with the space before it, or "".
func commentOf(node *syntax.Statement) string {
	return trailingComment.FindString(node.Trailer())
}

var trailingComment = regexp.MustCompile(`\s+#.*`)
