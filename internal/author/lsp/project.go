package lsp

import (
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// project is the files that are checked together, such as a pack.
type project struct {
	root string // the folder
	// files has the open documents in place of what is saved. The Path of each is absolute. The map
	// changes as the author types, and the data in it never does.
	files    pack.Files
	revision int // grows at each change to files, so that what is worked out from them can be kept

	open  map[string]*document // by path
	saved map[string]*text     // of other files, as they are asked for, by path

	published map[string]bool // the paths that have diagnostics
	checked   int             // the revision that they are for
}

// adopt finds the project of a document that has been opened.
func (s *server) adopt(doc *document) {
	for root := filepath.Dir(doc.path); root != filepath.Dir(root); root = filepath.Dir(root) {
		isPack, _ := s.Store.Exists(filepath.Join(root, "pack.toml"))
		name, _ := inside(root, doc.path)
		if !isPack || pack.KeyOf(name) == "" {
			continue
		}
		p := s.projects[root]
		if p == nil {
			p = &project{root: root, open: map[string]*document{}}
			s.projects[root] = p
			s.reload(p)
		}
		doc.project, doc.key = p, pack.KeyOf(name)
		p.open[doc.path] = doc
		p.take(doc)
		return
	}
}

// release takes a document that has been closed out of its project.
func (s *server) release(doc *document) {
	if doc.project != nil {
		delete(doc.project.open, doc.path)
		s.reload(doc.project)
	}
}

// reload reads a project's saved files again.
func (s *server) reload(p *project) {
	p.files, _ = pack.OpenIn(s.Store, p.root)
	if p.files == nil {
		p.files = pack.Files{}
	}
	p.saved = map[string]*text{}
	p.revision++
	for _, doc := range p.open {
		p.take(doc)
	}
}

// take lays a document's text over the saved file.
func (p *project) take(doc *document) {
	p.files[doc.key] = pack.File{Path: doc.path, Data: []byte(doc.content)}
	p.revision++
}

// textOf returns the text of the file that a span names, which is empty if there is no such file.
func (p *project) textOf(path string) *text {
	doc := p.open[path]
	if doc != nil {
		return doc.text
	}
	if p.saved[path] == nil {
		name, _ := inside(p.root, path)
		p.saved[path] = newText(syntax.Decode(p.files[pack.KeyOf(name)].Data))
	}
	return p.saved[path]
}

// location returns the protocol's name for a span in any of a project's files.
func (s *server) location(p *project, span syntax.Span) protocol.Location {
	return protocol.Location{URI: s.uriOf(span.File), Range: p.textOf(span.File).rangeOf(span)}
}
