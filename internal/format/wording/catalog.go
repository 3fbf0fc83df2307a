package wording

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"
)

//go:embed messages/*.txt
var messageFiles embed.FS

// entry is an English format string and its translations.
type entry struct {
	file         string
	english      string
	translations [len(languages)]string

	literals []string // the text before each argument, and last the text after them all
	slots    []slot
	weight   int // the bytes of the literals
}

// slot is what an argument of a format string can be.
type slot uint8

const (
	anyText   slot = iota
	number         // digits, perhaps with a sign and a point
	quoted         // what %q writes
	character      // what %c writes
	phrase         // has an entry of its own, unless it is only a name or a cause
)

// catalog is every entry.
type catalog struct {
	plain   map[string]*entry // those with no arguments, by their English
	formats []*entry
}

var loadedCatalog = sync.OnceValue(func() *catalog {
	entries, err := readEntries(messageFiles)
	if err != nil {
		panic(err)
	}
	c := &catalog{plain: map[string]*entry{}}
	for _, e := range entries {
		if len(e.slots) == 0 {
			c.plain[e.literals[0]] = e
		} else {
			c.formats = append(c.formats, e)
		}
	}
	return c
})

// readEntries reads every file in the folder messages.
func readEntries(fsys fs.FS) ([]*entry, error) {
	names, _ := fs.Glob(fsys, "messages/*.txt") // the pattern is well formed
	var entries []*entry
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(strings.TrimPrefix(string(data), "\uFEFF")) {
			tag, text, _ := strings.Cut(strings.TrimSpace(line), " ")
			language := languageOf(tag)
			switch {
			case tag == "" || tag == "#":
			case tag == "en":
				entries = append(entries, &entry{file: name, english: text})
			case language >= 0 && len(entries) > 0:
				entries[len(entries)-1].translations[language] = text
			default:
				return nil, fmt.Errorf("%s: the line %q belongs to no language or no entry", name, line)
			}
		}
	}
	verbs := regexp.MustCompile(`%[-+#0-9.]*[a-zA-Z%]`)
	for _, e := range entries {
		e.cutAt(verbs)
	}
	return entries, nil
}

// cutAt works out the literals and the slots from the English.
func (e *entry) cutAt(verbs *regexp.Regexp) {
	e.literals = []string{""}
	done := 0
	for _, span := range verbs.FindAllStringIndex(e.english, -1) {
		last := &e.literals[len(e.literals)-1]
		*last += e.english[done:span[0]]
		done = span[1]
		verb := e.english[done-1]
		if verb == '%' {
			*last += "%"
			continue
		}
		e.slots = append(e.slots, e.slotFor(verb, len(e.slots)))
		e.literals = append(e.literals, "")
	}
	e.literals[len(e.literals)-1] += e.english[done:]
	e.weight = len(strings.Join(e.literals, ""))
}

func (e *entry) slotFor(verb byte, index int) slot {
	switch {
	case verb == 'd' || verb == 'f':
		return number
	case verb == 'q':
		return quoted
	case verb == 'c':
		return character
	case strings.Contains(e.translations[0], placeholder(index, phrase)):
		return phrase
	}
	return anyText
}

// placeholder returns what stands for an argument in a translation.
func placeholder(index int, kind slot) string {
	if kind == phrase {
		return fmt.Sprintf("<%d>", index+1)
	}
	return fmt.Sprintf("{%d}", index+1)
}
