package lsp

import (
	"errors"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/wording"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file tells the editor of problems.

// publishStale checks each project that has changed. It sends the diagnostics of the files where those are new,
// and of the document that was changed, so that the editor knows that it has been checked.
func (s *server) publishStale() {
	changed := map[string]bool{} // by path
	for _, p := range s.projects {
		if p.checking.revision != p.revision {
			s.recheck(p)
			changed[p.latest.path] = true
		}
	}
	if len(changed) == 0 && !s.isStale {
		return
	}
	current := map[string][]protocol.Diagnostic{}
	for _, p := range s.projects {
		for path, diagnostics := range p.checking.diagnostics {
			current[path] = append(current[path], diagnostics...)
		}
	}
	for _, all := range []map[string][]protocol.Diagnostic{s.published, current} {
		for path := range all {
			changed[path] = changed[path] || !reflect.DeepEqual(s.published[path], current[path])
		}
	}
	s.published, s.isStale = current, false
	for _, path := range syntax.Names(changed) {
		if changed[path] {
			s.publish(path)
		}
	}
}

func (s *server) publish(path string) {
	params := protocol.PublishDiagnosticsParams{URI: s.uriOf(path)}
	params.Diagnostics = append([]protocol.Diagnostic{}, s.published[path]...) // an empty list must not be null
	doc := s.documents[path]
	if doc != nil && doc.version >= 0 {
		params.Version = new(protocol.UInteger(doc.version))
	}
	s.notify(protocol.ServerTextDocumentPublishDiagnostics, params)
}

// recheck works out a project's diagnostics.
func (s *server) recheck(p *project) {
	var problems []error
	fault := s.survive(func() { problems = s.problemsOf(p) })
	c := &p.checking
	c.revision = p.revision
	c.problems = syntax.Diagnostics(errors.Join(append(problems, fault)...))
	c.diagnostics = map[string][]protocol.Diagnostic{}
	for i, problem := range c.problems {
		if !p.owns(problem.File) || problem.File == p.root && p.sort != stray {
			problem = s.atLatest(p, problem)
			c.problems[i] = problem
		}
		c.diagnostics[problem.File] = append(c.diagnostics[problem.File], s.diagnostic(p, problem))
	}
}

// atLatest moves a problem that is in no file of the author's to the top of the one that they are working on.
// Such is one that a mod causes in its pack.
func (s *server) atLatest(p *project, problem *syntax.Diagnostic) *syntax.Diagnostic {
	text := problem.Message()
	if problem.File != "" {
		text = problem.Span.String() + ": " + text
	}
	moved := syntax.Span{File: p.latest.path}.Errorf(problem.Code, "%s", text)
	moved.Severity = problem.Severity
	return moved
}

var severities = [...]protocol.DiagnosticSeverity{
	syntax.Error:   protocol.DiagnosticSeverityError,
	syntax.Warning: protocol.DiagnosticSeverityWarning,
}

func (s *server) diagnostic(p *project, problem *syntax.Diagnostic) protocol.Diagnostic {
	t := p.textOf(problem.File)
	return protocol.Diagnostic{
		Range:    t.between(t.underline(problem.Span)),
		Severity: &severities[problem.Severity],
		Code:     &protocol.IntegerOrString{Value: string(problem.Code)},
		Source:   new("halfcell"),
		Message:  s.message(problem),
	}
}

// message returns what the editor shows for a problem.
func (s *server) message(problem *syntax.Diagnostic) string {
	return syntax.Printable(s.translate(problem.Message()))
}

// translate returns a message in the language of the editor, or if that has named none, of the locale.
func (s *server) translate(message string) string {
	if s.language == "" {
		locale, _ := i18n.Engine().Choose("", s.Getenv) // a locale is never refused
		s.language = locale.Language().Tag
	}
	return wording.Translate(message, s.language)
}

// underline returns the offsets of what an editor should mark for a span, which must be something that can be
// seen: the line if the span has no column, and a word if it has no width.
func (t *text) underline(span syntax.Span) (start, end int) {
	number := min(max(span.Line, 1), len(t.engineLines))
	line, lineStart := t.line(number), t.engineLines[number-1]
	if span.Col == 0 {
		return lineStart + len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace)), lineStart + len(line)
	}
	start, end = t.offsetAt(number, span.Col), t.offsetAt(number, max(span.Col, span.EndCol))
	if start < end {
		return start, end
	}
	before, after := line[:start-lineStart], line[start-lineStart:]
	length := strings.IndexFunc(after+" ", unicode.IsSpace)
	if length > 0 {
		return start, start + length
	}
	before = strings.TrimRightFunc(before, unicode.IsSpace) // something is missing after the last word
	return lineStart + startOfLast(before, unicode.IsSpace), lineStart + len(before)
}

// startOfLast returns the offset after the last character of a text that is a separator, or 0.
func startOfLast(text string, isSeparator func(rune) bool) int {
	last := strings.LastIndexFunc(text, isSeparator)
	if last < 0 {
		return 0
	}
	_, size := utf8.DecodeRuneInString(text[last:])
	return last + size
}
