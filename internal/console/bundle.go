package console

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file lets a program carry its libraries in its own text, each below a LIBRARY line. One file is then
// the whole program, wherever it is taken.

const (
	maxCarried     = 64     // libraries that a program can carry
	maxCarriedLine = 30_000 // the last line at which one can start
)

// carriedMark follows the path of a program in that of a library which it carries. No file's name has it.
const carriedMark = "<"

var libraryLine = regexp.MustCompile(`^[ \t]*(?i:LIBRARY)[ \t,]+"([^"\\]+)"[ \t]*(;.*)?\r?\n?$`)

// strayLibrary is a LIBRARY that unbundle has not taken out.
func (*Session) strayLibrary(*duhasm.Call) error {
	return errors.New("LIBRARY needs a name in quotes, and cannot be in a file that another USEs")
}

// unbundle splits a source into the program itself and the libraries that it carries, by their names.
// Each library has blank lines in place of what is above it, so that errors give the file's own lines.
func unbundle(whole source) (main source, carried map[string]source, err error) {
	carried = map[string]source{}
	text := whole.text
	if len(text) > duhasm.MaxSource { // the compiler refuses it
		return whole, carried, nil
	}
	if syntax.IsUTF16(text) || !bytes.Contains(text, []byte("\n")) {
		text = []byte(syntax.Decode(text))
	}
	main = source{path: whole.path}
	name := "" // of the library that is being read
	number := 0
	for line := range bytes.Lines(text) {
		number++
		next := libraryNameIn(line)
		switch {
		case next != "":
			name = withExtension(next)
			err = checkCarried(carried, name, duhasm.Pos{File: whole.path, Line: number, Col: 1})
			if err != nil {
				return source{}, nil, err
			}
			path := whole.path + carriedMark + syntax.Printable(next) + ">"
			carried[name] = source{path: path, text: bytes.Repeat([]byte("\n"), number)}
		case name == "":
			main.text = append(main.text, line...)
		default:
			carried[name] = source{path: carried[name].path, text: append(carried[name].text, line...)}
		}
	}
	if len(carried) == 0 {
		return whole, carried, nil
	}
	return main, carried, nil
}

// libraryNameIn returns the name in a LIBRARY line, and "" for any other line.
func libraryNameIn(line []byte) string {
	match := libraryLine.FindSubmatch(line)
	if match == nil {
		return ""
	}
	return string(match[1])
}

// checkCarried returns an error unless a program can carry a library of that name as well.
func checkCarried(carried map[string]source, name string, at duhasm.Pos) error {
	_, isTaken := carried[name]
	switch {
	case isTaken:
		return at.Errorf("there is a LIBRARY %s already", syntax.Quote(strings.TrimSuffix(name, extension)))
	case len(carried) == maxCarried:
		return at.Errorf("the program carries more libraries than the limit of %d", maxCarried)
	case at.Line > maxCarriedLine:
		return at.Errorf("a LIBRARY must start within the limit of %d lines", maxCarriedLine)
	}
	return nil
}

// bundle returns the text of a program, followed by each library that it takes from a disk or a pack.
// The engine's own libraries are left out, since every console has them.
func (b build) bundle() []byte {
	var libraries strings.Builder
	for _, name := range slices.Sorted(maps.Keys(b.sources)) {
		text := b.sources[name].text
		if name == b.name || isEngines(name, text) {
			continue
		}
		fmt.Fprintf(&libraries, "\nLIBRARY \"%s\"\n%s", strings.TrimSuffix(name, extension), asLines(text))
	}
	main := b.sources[b.name].text
	if libraries.Len() == 0 {
		return main
	}
	return []byte(asLines(main) + libraries.String())
}

// isEngines reports whether a source is the engine's own of that name.
func isEngines(name string, text []byte) bool {
	own, err := defaultSystem.ReadFile(name)
	return err == nil && bytes.Equal(own, text)
}

// asLines returns the text of a file, ending in a line end.
func asLines(data []byte) string { return strings.TrimSuffix(syntax.Decode(data), "\n") + "\n" }
