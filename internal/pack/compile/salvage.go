package compile

import (
	"errors"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// salvage lets the rest of a file be linked when some of its statements cannot be read, so that
// one run reports its bad references too.
type salvage struct {
	unread []error         // why statements were left out
	words  map[string]bool // of those statements, in lower case
}

// mostSalvaged is the most lines of a file that are worth holding a second time.
const mostSalvaged = 1_000_000

// leaveOut notes err, and returns a file with blank lines for the statements that err is about.
// A statement includes its rows of art, and the lines that are indented under it.
func (s *salvage) leaveOut(data []byte, err error) []byte {
	if s.unread = append(s.unread, err); s.words == nil {
		s.words = map[string]bool{}
	}
	text := syntax.Decode(data)
	if strings.Count(text, "\n") > mostSalvaged {
		return nil
	}
	lines := strings.Split(text, "\n")
	indent := func(i int) int { return len(lines[i]) - len(strings.TrimLeft(lines[i], " \t")) }
	isRow := func(i int) bool { return strings.HasPrefix(lines[i][indent(i):], "|") }
	for _, problem := range syntax.Flatten(err) {
		at, ok := errors.AsType[*syntax.Diagnostic](problem)
		if !ok || at.Line < 1 || at.Line > len(lines) || lines[at.Line-1] == "" {
			continue
		}
		first, end := at.Line-1, at.Line
		for first > 0 && isRow(first) {
			first--
		}
		for end < len(lines) && (isRow(end) || indent(end) > indent(first) || indent(end) == len(lines[end])) {
			end++
		}
		for i := first; i < end; i++ {
			for word := range strings.FieldsSeq(strings.ToLower(lines[i])) {
				s.words[strings.TrimSuffix(word, ":")] = true
			}
			lines[i] = ""
		}
	}
	return []byte(strings.Join(lines, "\n"))
}

var quotedName = regexp.MustCompile(`"([^"]*)"`)

// follows reports whether a problem is about a name that a statement left out may have declared.
func (s *salvage) follows(err error) bool {
	var problem string
	if at, ok := err.(*syntax.Diagnostic); ok {
		problem = at.Problem
	} else if at, ok := err.(*duhasm.Error); ok {
		problem = at.Problem
	}
	name := quotedName.FindStringSubmatch(problem)
	return name != nil && s.words[strings.ToLower(name[1])]
}
