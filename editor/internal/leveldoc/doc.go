// Package leveldoc is a level file that is being edited. The text is the document: a command
// rewrites only the statements that it touches, so comments and layout stay as they are.
package leveldoc

import (
	"bytes"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Doc is a level's text, with undo.
type Doc struct {
	canvas.History
	entries  []*entry // never changed in place
	original []byte
	first    []*entry // what original holds
	index
	materials []string // of the tiles that have been seen, by the number in their cells
}

// entry is a statement with the comments and blank lines above it, and the rows or the lines
// of action below it. The last entry of a file has no statement.
type entry struct {
	lead []string
	line string
	body []string

	statement.Statement
	cells grid.Grid // of a block of art or tiles, once it has been read
}

func newEntry(lead []string, line string, body ...string) *entry {
	return &entry{lead: lead, line: line, body: body, Statement: statement.Parse(line)}
}

// New returns a document of a level file, which need not be free of errors.
func New(data []byte) *Doc {
	d := &Doc{original: data, first: split(data), materials: []string{""}}
	d.set(d.first)
	return d
}

func split(data []byte) (entries []*entry) {
	indent := func(line string) int { return syntax.NewPlainScanner("", line).Next().Indent() }
	var lead []string
	for line := range strings.SplitSeq(strings.TrimSuffix(syntax.Decode(data), "\n"), "\n") {
		text := strings.TrimSpace(line)
		if text == "" || text[0] == '#' {
			lead = append(lead, line)
			continue
		}
		n := len(entries)
		if n > 0 && (text[0] == '|' || isZone(entries[n-1].Kind) && indent(line) > indent(entries[n-1].line)) {
			entries[n-1].body = append(append(entries[n-1].body, lead...), line)
		} else {
			entries = append(entries, newEntry(lead, line))
		}
		lead = nil
	}
	return append(entries, newEntry(lead, ""))
}

func isZone(kind string) bool {
	return kind == "trigger" || kind == "door" || kind == "checkpoint" || kind == "console"
}

// Text returns the file, with the line ends that it came with.
func (d *Doc) Text() []byte {
	if slices.Equal(d.entries, d.first) {
		return d.original
	}
	end := "\n"
	if bytes.Contains(d.original, []byte("\r\n")) {
		end = "\r\n"
	}
	var text bytes.Buffer
	for _, e := range d.entries {
		lines := e.lead
		if e.line != "" {
			lines = slices.Concat(e.lead, []string{e.line}, e.body)
		}
		for _, line := range lines {
			text.WriteString(line + end)
		}
	}
	return text.Bytes()
}

func (d *Doc) set(entries []*entry) {
	d.entries = entries
	d.reindex()
}

// edit makes one step of a change to a copy of the entries.
func (d *Doc) edit(change func(entries []*entry) []*entry) {
	before := d.entries
	after := change(slices.Clone(before))
	d.Do(func() { d.set(after) }, func() { d.set(before) })
}

// without returns entries less those at the given indexes. Their comments stay.
func without(entries []*entry, drop ...int) (kept []*entry) {
	var lead []string
	for i, e := range entries {
		switch {
		case slices.Contains(drop, i):
			lead = append(lead, e.lead...)
			continue
		case len(lead) > 0:
			moved := *e
			moved.lead, lead = slices.Concat(lead, e.lead), nil
			e = &moved
		}
		kept = append(kept, e)
	}
	return kept
}

// Replace puts another text in place of the whole.
func (d *Doc) Replace(data []byte) { d.edit(func([]*entry) []*entry { return split(data) }) }

// last returns the index of the last statement of one of the kinds, or -1.
func (d *Doc) last(kinds ...string) int {
	for i, e := range slices.Backward(d.entries) {
		if slices.Contains(kinds, e.Kind) {
			return i
		}
	}
	return -1
}

// after returns the index after the last statement of one of the kinds, or else the end of the file.
func (d *Doc) after(kinds ...string) int {
	i := d.last(kinds...)
	if i >= 0 {
		return i + 1
	}
	return len(d.entries) - 1
}

// Settings lists the statements that a level has one of at most.
func Settings() []string { return []string{"size", "title", "music", "ambient", "backdrop", "gravity"} }

// Setting returns the value of one of the Settings, or "".
func (d *Doc) Setting(name string) string {
	value := ""
	i := d.last(name)
	if i >= 0 {
		value, _, _ = strings.Cut(d.entries[i].Rest(), " #")
	}
	return strings.TrimSpace(value)
}

// SetSetting gives one of the Settings a value, or removes it if that is "".
func (d *Doc) SetSetting(name, value string) {
	old, i := d.Setting(name), d.last(name)
	if value == old {
		return
	}
	d.edit(func(entries []*entry) []*entry {
		switch {
		case i < 0:
			return slices.Insert(entries, d.after(Settings()...), newEntry(nil, name+" "+value))
		case value == "":
			return without(entries, i)
		}
		before, rest, _ := strings.Cut(entries[i].line, name)
		entries[i] = newEntry(entries[i].lead, before+name+strings.Replace(rest, old, value, 1))
		return entries
	})
}
