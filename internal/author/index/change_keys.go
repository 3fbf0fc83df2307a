package index

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file renames strings in a catalogue, where a key is made of the name of a table and the rest. A table
// takes a new name if all its strings do. A string that leaves its table is moved to where it then belongs.

// keyRenamer renames the strings of one catalogue.
type keyRenamer struct {
	*Change
	*file
	names map[Symbol]string
}

func renameKeys(c *Change, f *file, names map[Symbol]string) error {
	k := keyRenamer{Change: c, file: f, names: names}
	for _, e := range f.entries {
		err := k.rename(e, &entry{}, "")
		if err != nil {
			return err
		}
	}
	return nil
}

// rename edits an entry and those in it. Its table is to have the key tableKey.
func (k *keyRenamer) rename(e, table *entry, tableKey string) error {
	key := k.nextKey(e)
	own, staysInTable := strings.CutPrefix(key, tableKey+".")
	if tableKey == "" {
		own, staysInTable = key, true
	}
	switch {
	case !staysInTable && !table.isHeader:
		problem := e.written.At.Errorf(syntax.Misplaced, "the new key cannot stand between these braces")
		return problem.Advise("give this string a line of its own first")
	case !staysInTable:
		k.moveEntry(e, key)
		return nil
	case joinKey(table.key, own) != e.key:
		k.add(k.file, replacing(e.written.At, writtenKey(own)))
	}
	for _, child := range e.children {
		err := k.rename(child, e, key)
		if err != nil {
			return err
		}
	}
	return nil
}

// nextKey returns the key that an entry is to have.
func (k *keyRenamer) nextKey(e *entry) string {
	var keys []string // that each of its strings would give it
	for _, value := range values(e) {
		name := cmp.Or(k.names[Symbol{Kind: Text, Name: Text.fold(value.text)}], value.text)
		whole := name + strings.TrimPrefix(value.key, value.text)
		key, keepsItsEnd := strings.CutSuffix(whole, strings.TrimPrefix(value.key, e.key))
		if !keepsItsEnd {
			return e.key
		}
		keys = append(keys, key)
	}
	keys = slices.Compact(keys)
	if len(keys) != 1 || e.isHeader && k.header(keys[0]) != nil {
		return e.key
	}
	return keys[0]
}

// header returns the table in square brackets that has a key, or nil.
func (k *keyRenamer) header(key string) *entry {
	i := slices.IndexFunc(k.entries, func(e *entry) bool { return e.isHeader && e.key == key })
	if i < 0 {
		return nil
	}
	return k.entries[i]
}

// moveEntry takes an entry's lines to the start of the table that its new key is in, or else of the file.
func (k *keyRenamer) moveEntry(e *entry, key string) {
	var lines []string
	for i, line := range strings.Split(syntax.Decode(k.Data), "\n")[e.written.At.Line-1 : e.lastLine] {
		if i == 0 {
			line = string([]rune(line)[e.written.At.EndCol-1:])
		}
		lines = append(lines, line)
	}
	k.add(k.file, Edit{From: Position{e.written.At.Line, 1}, To: Position{e.lastLine + 1, 1}})

	tableKey, _ := cutLastKey(key)
	for tableKey != "" && k.header(tableKey) == nil {
		tableKey, _ = cutLastKey(tableKey)
	}
	after, own := k.entries[0].lastLine, key
	if tableKey != "" {
		after, own = k.header(tableKey).lastLine, strings.TrimPrefix(key, tableKey+".")
	}
	k.add(k.file, addingAfter(after, writtenKey(own)+strings.Join(lines, "\n")))
}

var bareKey = regexp.MustCompile(`^[\w.-]+$`)

// writtenKey returns a key, which has no quote or backslash, as TOML needs it written.
func writtenKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return `"` + key + `"`
}
