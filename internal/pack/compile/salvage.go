package compile

import (
	"bytes"
	"strings"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// salvage lets the rest of a file be linked when some of its statements cannot be read, so that
// one run reports the file's bad references too.
type salvage struct {
	problems []error         // why statements were left out
	words    map[string]bool // of those statements, in lower case
}

// mostSalvagedLines is the most lines of a file that are worth reading a second time.
const mostSalvagedLines = 1_000_000

// leaveOut keeps the error that a file was refused with, and returns the file without the
// statements that it is about.
func (s *salvage) leaveOut(table *syntax.Table, file File, err error) File {
	s.problems = append(s.problems, err)
	if bytes.Count(file.Data, []byte("\n")) > mostSalvagedLines {
		return File{Path: file.Path}
	}
	rest, words := table.Without(syntax.Decode(file.Data), syntax.Diagnostics(err))
	if s.words == nil {
		s.words = map[string]bool{}
	}
	for _, word := range words {
		s.words[strings.ToLower(word)] = true
	}
	return File{Path: file.Path, Data: []byte(rest)}
}

// readLevel returns as much of a level as can be read, which may be nil, and the file that has only that.
func (s *salvage) readLevel(file File) (*level.Level, File) {
	source, err := level.Parse(file.Path, file.Data)
	if err != nil {
		file = s.leaveOut(level.Table, file, err)
		source, _ = level.Parse(file.Path, file.Data)
	}
	return source, file
}

// explains reports whether a problem is only that a name is unknown, when a statement that was
// left out may have declared it.
func (s *salvage) explains(err error) bool {
	problem := syntax.DiagnosticOf(err)
	return problem.Code == syntax.UnknownName && s.words[strings.ToLower(problem.Subject)]
}
