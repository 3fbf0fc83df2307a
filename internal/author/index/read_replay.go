package index

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file reads the replays that tests play, as far as they name levels and actions.

// Replays returns the paths, inside the pack and with slashes, of the replays that its tests name. They
// are no files of the pack, so a renaming reaches them only once With has added them under these keys.
func (ix *Index) Replays() []string {
	var keys []string
	for _, f := range ix.files {
		for _, name := range f.replays {
			keys = append(keys, path.Join(path.Dir(f.key), name))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (r *reader) readReplay(text string) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		r.readStep(r.lineOf(line, number))
	}
}

func (r *reader) readStep(rest syntax.Name) {
	var word syntax.Name
	for isTap := false; ; {
		before := word.Text
		rest = without(rest, unicode.IsSpace)
		word, rest = cut(rest, strings.IndexFunc(rest.Text+" ", unicode.IsSpace))
		switch {
		case word.Text == "" || word.Text[0] == '#' || word.Text == "paste":
			return
		case isTap:
			r.refer(word, Action)
		case before == "level":
			r.refer(word, Level)
		case word.Text[0] == '+' || word.Text[0] == '-':
			_, name := cut(word, 1)
			r.refer(name, Action)
		}
		isTap = isTap || word.Text == "tap"
	}
}
