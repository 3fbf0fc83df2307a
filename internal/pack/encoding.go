package pack

import (
	"errors"
	"path"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// commentMarks holds, by extension, the characters that start a comment in a pack's own formats.
// A mesh is not among them: other programs write its names and comments in any encoding, and
// none of those is shown.
var commentMarks = map[string]string{
	".txt":     "",
	".toml":    "#",
	".sprite":  "#",
	".song":    "#",
	".effects": "#",
	".duhasm":  ";",
	".actor":   "#;",
	".level":   "#;",
	".rules":   "#;",
	".talk":    "#;",
}

// EncodingProblems returns a problem for each file that is not UTF-8: an error, or a warning if only
// its comments are not. Load does not refuse a pack for that alone.
func (files Files) EncodingProblems() []error {
	var problems []error
	for _, key := range syntax.Names(files) {
		marks, isOwnFormat := commentMarks[path.Ext(key)]
		if !isOwnFormat {
			continue
		}
		problem := syntax.EncodingProblem(files[key].Path, files[key].Data, marks)
		if problem != nil {
			problems = append(problems, problem)
		}
	}
	return problems
}

// blameEncoding names the encoding as the cause of the errors that it explains, such as a
// reference that matches nothing because one of its letters was lost.
func (files Files) blameEncoding(errs []error) []error {
	if len(errs) == 0 {
		return nil
	}
	dataByPath := map[string][]byte{}
	for _, file := range files {
		dataByPath[file.Path] = file.Data
	}
	var blamed []error
	for rest := syntax.Flatten(errs...); len(rest) > 0; {
		file := syntax.DiagnosticOf(rest[0]).File
		count := 1 // of the errors in a row that are about this file, which is then read once for all
		for count < len(rest) && syntax.DiagnosticOf(rest[count]).File == file {
			count++
		}
		blamed = append(blamed, syntax.BlameEncoding(file, dataByPath[file], errors.Join(rest[:count]...)))
		rest = rest[count:]
	}
	return blamed
}
