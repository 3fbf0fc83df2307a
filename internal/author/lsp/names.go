package lsp

import (
	"github.com/halfcell/halfcell/internal/author/index"
)

// indexing is a project's index, as of one of its revisions.
type indexing struct {
	*index.Index
	revision int
}

// index returns the index of a project as it now is.
func (s *server) index(p *project) *index.Index {
	switch {
	case p.indexing.Index == nil:
		p.indexing.Index = index.New(p.files, s.Vocabulary)
	case p.indexing.revision != p.revision:
		p.indexing.Index = p.indexing.Update(p.files)
	}
	p.indexing.revision = p.revision
	return p.indexing.Index
}
