package lsp

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// publishStale checks each project that has changed, and tells the editor of its problems.
func (s *server) publishStale() {
	for _, p := range s.projects {
		if p.checked != p.revision {
			p.checked = p.revision
			_ = s.survive(func() { s.publish(p) }) // it has been logged
		}
	}
}

func (s *server) publish(p *project) {
	byPath := map[string][]protocol.Diagnostic{}
	for path := range p.published {
		byPath[path] = []protocol.Diagnostic{}
	}
	p.published = map[string]bool{}
	for _, err := range pack.Check(p.files, s.Vocabulary) {
		problem := syntax.DiagnosticOf(err)
		p.published[problem.File] = true
		byPath[problem.File] = append(byPath[problem.File], s.diagnostic(p, problem))
	}
	for path, diagnostics := range byPath {
		params := protocol.PublishDiagnosticsParams{URI: s.uriOf(path), Diagnostics: diagnostics}
		s.notify(protocol.ServerTextDocumentPublishDiagnostics, params)
	}
}

var severities = [...]protocol.DiagnosticSeverity{
	syntax.Error:   protocol.DiagnosticSeverityError,
	syntax.Warning: protocol.DiagnosticSeverityWarning,
}

func (s *server) diagnostic(p *project, problem *syntax.Diagnostic) protocol.Diagnostic {
	return protocol.Diagnostic{
		Range:    p.textOf(problem.File).rangeOf(problem.Span),
		Severity: &severities[problem.Severity],
		Code:     &protocol.IntegerOrString{Value: string(problem.Code)},
		Source:   new("halfcell"),
		Message:  s.message(problem),
	}
}

// message returns what the editor shows for a problem.
func (s *server) message(problem *syntax.Diagnostic) string {
	return syntax.Printable(problem.Message())
}
