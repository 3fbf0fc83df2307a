package lsp

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

var errNoName = errors.New("there is no name here that the pack defines")

func (s *server) prepareRename(_ *glsp.Context, params *protocol.PrepareRenameParams) (any, error) {
	name := s.nameAt(params.TextDocumentPositionParams)
	if name == nil {
		return nil, errNoName
	}
	err := name.CanRename(name.meanings[0])
	if err != nil {
		return nil, err
	}
	answer := protocol.RangeWithPlaceholder{Range: name.rangeOf(name.word.At), Placeholder: name.word.Text}
	if name.meanings[0].Kind == index.Text { // a catalogue's line may have only the end of the key
		answer.Placeholder = name.meanings[0].Name
	}
	if !name.word.IsWritten() {
		answer.Range = protocol.Range{Start: params.Position, End: params.Position}
	}
	return answer, nil
}

func (s *server) rename(_ *glsp.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	name := s.nameAt(params.TextDocumentPositionParams)
	if name == nil {
		return nil, errNoName
	}
	newName := strings.TrimPrefix(strings.TrimSpace(params.NewName), name.word.Sign)
	ix, replays := s.withReplays(name.project)
	change, err := ix.Rename(name.meanings[0], newName)
	if err != nil {
		return nil, err
	}
	err = s.checkChange(name.project, change)
	if err != nil {
		return nil, err
	}
	s.tellOf(change)
	textOf := func(path string) *text { return cmp.Or(replays[path], name.project.textOf(path)) }
	return s.workspaceEdit(change, textOf), nil
}

// withReplays returns a project's index with the replays that its tests play, and their texts by path.
func (s *server) withReplays(p *project) (*index.Index, map[string]*text) {
	ix, texts := s.index(p), map[string]*text{}
	for _, key := range ix.Replays() {
		path := filepath.Join(p.root, filepath.FromSlash(key))
		data, err := trial.ReadPlainFile(s.Store.Confine(p.root), key)
		if err != nil {
			continue // the test that names it has that problem
		}
		if s.documents[path] != nil {
			data = []byte(s.documents[path].content)
		}
		ix = ix.With(key, pack.File{Path: path, Data: data})
		texts[path] = newText(strings.TrimPrefix(string(data), syntax.ByteOrderMark))
	}
	return ix, texts
}

// editAbilities returns what the editor can do with a change.
func (s *server) editAbilities() (takesVersions, movesFiles bool) {
	workspace := s.client.Capabilities.Workspace
	if workspace == nil || workspace.WorkspaceEdit == nil {
		return false, false
	}
	can := workspace.WorkspaceEdit
	movesFiles = slices.Contains(can.ResourceOperations, protocol.ResourceOperationKindRename)
	return movesFiles || can.DocumentChanges != nil && *can.DocumentChanges, movesFiles
}

// checkChange refuses a change that cannot be made whole.
func (s *server) checkChange(p *project, change *index.Change) error {
	paths := syntax.Names(change.Edits)
	_, movesFiles := s.editAbilities()
	for _, move := range change.Moves {
		paths = append(paths, move.From)
		isTaken, _ := s.Store.Exists(move.To)
		switch {
		case !movesFiles:
			return fmt.Errorf("%s would need a new name, and this editor cannot give it one", filepath.Base(move.From))
		case isTaken && !strings.EqualFold(move.From, move.To):
			return fmt.Errorf("there is already a file %s", move.To)
		}
	}
	for _, path := range paths {
		if !p.owns(path) {
			return fmt.Errorf("the name is also in %s, which is not yours to change here", path)
		}
	}
	return nil
}

// tellOf shows what an author may not expect of a renaming.
func (s *server) tellOf(change *index.Change) {
	tell := func(kind protocol.MessageType, format string, things []index.Symbol) {
		if len(things) > 0 {
			message := protocol.ShowMessageParams{Type: kind, Message: s.translate(fmt.Sprintf(format, listOf(things)))}
			s.notify(protocol.ServerWindowShowMessage, message)
		}
	}
	tell(protocol.MessageTypeInfo, "Also renamed, to match: %s.", change.Renamed[1:])
	tell(protocol.MessageTypeWarning, "Older saves and replays may know %s by the old name.", change.Stored)
}

// listOf names the first few of some things.
func listOf(things []index.Symbol) string {
	const most = 4
	var names []string
	for _, thing := range things {
		names = append(names, thing.String())
	}
	names = slices.Compact(names)
	if len(names) > most {
		names = append(names[:most], "...")
	}
	return strings.Join(names, ", ")
}

// workspaceEdit puts a change in the protocol's terms. Files are edited first, and then moved.
func (s *server) workspaceEdit(change *index.Change, textOf func(path string) *text) *protocol.WorkspaceEdit {
	takesVersions, _ := s.editAbilities()
	whole := &protocol.WorkspaceEdit{Changes: map[protocol.DocumentUri][]protocol.TextEdit{}}
	for _, path := range syntax.Names(change.Edits) {
		edits := textEdits(textOf(path), change.Edits[path])
		if !takesVersions {
			whole.Changes[s.uriOf(path)] = edits
			continue
		}
		var ofFile protocol.TextDocumentEdit
		ofFile.TextDocument.URI = s.uriOf(path)
		if s.documents[path] != nil {
			ofFile.TextDocument.Version = &s.documents[path].version
		}
		for _, edit := range edits {
			ofFile.Edits = append(ofFile.Edits, edit)
		}
		whole.DocumentChanges = append(whole.DocumentChanges, ofFile)
	}
	for _, move := range change.Moves {
		operation := protocol.RenameFile{Kind: "rename", OldURI: s.uriOf(move.From), NewURI: s.uriOf(move.To)}
		whole.DocumentChanges = append(whole.DocumentChanges, operation)
	}
	return whole
}

// textEdits converts some edits of a text. Those that add lines end them as the text ends its own.
func textEdits(t *text, edits []index.Edit) []protocol.TextEdit {
	var converted []protocol.TextEdit
	for _, edit := range edits {
		where := t.between(t.offsetAt(edit.From.Line, edit.From.Col), t.offsetAt(edit.To.Line, edit.To.Col))
		if strings.Contains(t.content, "\r\n") {
			edit.Text = strings.ReplaceAll(edit.Text, "\n", "\r\n")
		}
		converted = append(converted, protocol.TextEdit{Range: where, NewText: edit.Text})
	}
	return converted
}
