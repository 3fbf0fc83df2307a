package lsp

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// quickFixes offers the suggestion of each problem on the lines of a range.
func (s *server) quickFixes(_ *glsp.Context, params *protocol.CodeActionParams) (any, error) {
	actions := []protocol.CodeAction{}
	doc := s.documents[thisSystem.pathOf(params.TextDocument.URI)]
	only := params.Context.Only
	if doc == nil || len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
		return actions, nil
	}
	for _, p := range s.projects { // a misnamed file is in the problems of a pack that it is no part of
		for _, problem := range p.checking.problems {
			if problem.File != doc.path || problem.Suggestion == "" {
				continue
			}
			shown := s.diagnostic(p, problem)
			if shown.Range.End.Line < params.Range.Start.Line || shown.Range.Start.Line > params.Range.End.Line {
				continue
			}
			edit := s.fix(p, doc, problem)
			if edit != nil {
				actions = append(actions, protocol.CodeAction{
					Title:       syntax.Printable(problem.Subject + " → " + problem.Suggestion),
					Kind:        new(protocol.CodeActionKindQuickFix),
					Diagnostics: []protocol.Diagnostic{shown},
					IsPreferred: new(true),
					Edit:        edit,
				})
			}
		}
	}
	return actions, nil
}

// fix returns the edit that puts a problem's suggestion in place of its subject, or nil if there is none.
func (s *server) fix(p *project, doc *document, problem *syntax.Diagnostic) *protocol.WorkspaceEdit {
	if problem.Code == syntax.IgnoredFile {
		return s.moveFile(doc, filepath.Join(p.root, filepath.FromSlash(problem.Suggestion)))
	}
	start, end := doc.underline(problem.Span)
	rest, _, _ := strings.Cut(doc.content[start:], "\n")
	isWrongValue := problem.Code == syntax.UnknownName || problem.Code == syntax.BadValue
	isAboutValue := doc.key == pack.ManifestFile && isWrongValue
	if isAboutValue { // but its place is that of the key
		end = start + len(rest)
		_, rest, _ = strings.Cut(rest, "=")
		start = end - len(rest)
	}
	subject, suggestion := problem.Subject, problem.Suggestion
	for {
		found := wholeWord(subject).FindStringSubmatchIndex(rest)
		if found != nil && start+found[2] < end {
			edit := protocol.TextEdit{Range: doc.between(start+found[2], start+found[3]), NewText: suggestion}
			return &protocol.WorkspaceEdit{Changes: map[string][]protocol.TextEdit{doc.uri: {edit}}}
		}
		// The start of a catalogue's key may be in a heading further up.
		heading, name, hasHeading := strings.Cut(subject, ".")
		if !hasHeading || !strings.HasPrefix(suggestion, heading+".") {
			return nil
		}
		subject, suggestion = name, suggestion[len(heading)+1:]
	}
}

// wholeWord returns a pattern whose group is a word in any case, where that is no part of a longer one.
func wholeWord(word string) *regexp.Regexp {
	const edge = `[^\pL\pN_.]`
	quoted := regexp.QuoteMeta(strings.ToValidUTF8(word, "\uFFFD"))
	return regexp.MustCompile(`(?i)(?:^|` + edge + `)(` + quoted + `)(?:$|` + edge + `)`)
}

// moveFile returns the edit that gives a document another path, or nil if that is taken or the editor cannot do it.
func (s *server) moveFile(doc *document, to string) *protocol.WorkspaceEdit {
	able := s.client.Capabilities.Workspace
	canMove := able != nil && able.WorkspaceEdit != nil &&
		slices.Contains(able.WorkspaceEdit.ResourceOperations, protocol.ResourceOperationKindRename)
	isTaken, err := s.Store.Exists(to)
	if !canMove || isTaken || err != nil {
		return nil
	}
	move := protocol.RenameFile{Kind: "rename", OldURI: doc.uri, NewURI: s.uriOf(to)}
	return &protocol.WorkspaceEdit{DocumentChanges: []any{move}}
}
