package lsp

import (
	"fmt"
	"maps"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// project is the files that are checked together, such as a pack.
type project struct {
	home
	// files has the open documents in place of what is saved, and is a whole pack in form: a mod's are laid over
	// its pack's, and a missing manifest has a stand-in. The tests are there too. The map changes as the author
	// types, and the data in it never does.
	files    pack.Files
	revision int // grows at each change to files, so that what is worked out from them can be kept

	own        pack.Files    // those of the files that are in the root
	base       pack.Files    // the rest, or nil
	unreadable error         // why the saved files could not be read, or nil
	passedOver []error       // the problems of the saved files that are not among own
	watcher    store.Watcher // nil if saved files are noticed only when the editor says so

	open   map[string]*document // by path
	latest *document            // the one of them that has last changed
	saved  map[string]*text     // of other files, as they are asked for, by path

	checking checking
	indexing indexing
}

// owns reports whether a path is that of a file which the author can change here. That of a mod's pack is not.
func (p *project) owns(path string) bool {
	_, isInside := inside(p.root, path)
	return isInside
}

// settle puts a document in the project that it belongs to, if it is not there already.
func (s *server) settle(doc *document) {
	where, key := s.locate(doc.path)
	if doc.project != nil && doc.project.home == where {
		return
	}
	s.release(doc)
	if key == "" {
		return
	}
	p := s.projects[where]
	if p == nil {
		p = &project{home: where, open: map[string]*document{}}
		s.projects[where] = p
		s.reload(p)
	}
	doc.project, doc.key = p, key
	p.open[doc.path] = doc
	p.take(doc)
}

// release takes a document out of its project, if it has one. A project ends with its last document.
func (s *server) release(doc *document) {
	p := doc.project
	if p == nil {
		return
	}
	doc.project = nil
	delete(p.open, doc.path)
	if len(p.open) == 0 {
		s.drop(p)
		return
	}
	s.reload(p)
}

func (s *server) drop(p *project) {
	if p.watcher != nil {
		p.watcher.Close()
	}
	delete(s.projects, p.home)
	s.isStale = true
}

func (s *server) dropAll() {
	for _, p := range s.projects {
		s.drop(p)
	}
}

// reload reads a project's saved files again. If they cannot be read, it keeps those that it has.
func (s *server) reload(p *project) {
	s.watch(p)
	own := pack.Files{}
	p.unreadable, p.passedOver = nil, nil
	switch {
	case p.sort == programs:
		own = readPrograms(s.Store, p.root)
	case store.IsDir(s.Store, p.root): // it may be yet to be made
		folder := s.Store.Confine(p.root)
		own, p.unreadable = pack.Read(folder, p.root)
		tests, unread := trial.Find(folder, p.root)
		for _, test := range tests {
			if own != nil {
				own[test.Inside] = pack.File{Path: test.Path, Data: test.Data}
			}
		}
		p.passedOver = append(pack.Misnamed(folder, p.root), syntax.Flatten(unread)...)
	}
	if p.unreadable != nil {
		own = pack.Files{}
		maps.Copy(own, p.own)
	}
	p.own = own
	s.readBase(p)
	p.saved = map[string]*text{}
	latest := p.latest
	for _, path := range syntax.Names(p.open) {
		p.own[p.open[path].key] = p.open[path].file()
		p.latest = p.open[path]
	}
	if latest != nil && p.open[latest.path] == latest {
		p.latest = latest
	}
	p.join()
}

// readBase reads what a project's own files lie over.
func (s *server) readBase(p *project) {
	if p.sort == wholePack {
		return
	}
	manifest := pack.File{Path: pack.ManifestFile, Data: pack.GoManifest(filepath.Base(p.root))}
	p.base = pack.Files{pack.ManifestFile: manifest}
	under := s.baseOf(p.root)
	if p.sort != modOfPack || under == nil {
		return
	}
	files, err := under.read(s.Store)
	if err != nil {
		p.unreadable = err
		return
	}
	p.base = files
}

func (doc *document) file() pack.File { return pack.File{Path: doc.path, Data: []byte(doc.content)} }

// take lays a document's text over the saved file.
func (p *project) take(doc *document) {
	p.own[doc.key] = doc.file()
	p.latest = doc
	p.join()
}

// join brings files up to date.
func (p *project) join() {
	p.files = p.own
	if p.base != nil {
		p.files = workspace.Lay(p.base, p.own)
	}
	p.revision++
}

// watch follows the folders of a pack or a mod, as they now are.
func (s *server) watch(p *project) {
	if p.sort != wholePack && p.sort != modOfPack {
		return // its root may be anything, such as the author's home
	}
	var err error
	if p.watcher == nil {
		p.watcher, err = s.Store.Watch()
	}
	if err == nil {
		err = p.watcher.Add(p.root)
	}
	if err != nil {
		fmt.Fprintf(s.Log, "files that other programs save may go unnoticed: %v\n", err)
	}
}

// noticeSavedFiles takes in what has changed in the folders that are followed.
func (s *server) noticeSavedFiles() {
	for _, p := range s.projects {
		if p.watcher != nil && p.watcher.Changed() {
			s.reloadAll()
			return
		}
	}
}

// reloadAll takes in the saved files as they now are. A manifest may have come or gone.
func (s *server) reloadAll() {
	for _, p := range s.projects {
		if p.watcher != nil {
			p.watcher.Changed() // what it has seen so far is about to be read
		}
		s.reload(p)
	}
	for _, doc := range s.documents {
		s.settle(doc)
	}
}

func (s *server) didSave(*glsp.Context, *protocol.DidSaveTextDocumentParams) error {
	s.reloadAll()
	return nil
}

func (s *server) didChangeWatchedFiles(*glsp.Context, *protocol.DidChangeWatchedFilesParams) error {
	s.reloadAll()
	return nil
}

// textOf returns the text of the file that a span names, which is empty if there is no such file.
func (p *project) textOf(path string) *text {
	doc := p.open[path]
	if doc != nil {
		return doc.text
	}
	if p.saved[path] == nil {
		p.saved[path] = newText(syntax.Decode(p.fileAt(path).Data))
	}
	return p.saved[path]
}

// fileAt returns the file that has a path, or the zero File.
func (p *project) fileAt(path string) pack.File {
	within, _ := inside(p.root, path)
	usual := p.own[keyOf(within)]
	if usual.Path == path {
		return usual
	}
	for _, file := range p.files {
		if file.Path == path {
			return file
		}
	}
	return pack.File{}
}

// location returns the protocol's name for a span in any of a project's files.
func (s *server) location(p *project, span syntax.Span) protocol.Location {
	return protocol.Location{URI: s.uriOf(span.File), Range: p.textOf(span.File).rangeOf(span)}
}
