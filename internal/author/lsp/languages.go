package lsp

import (
	"path"

	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
	"github.com/halfcell/halfcell/internal/pack/compile"
)

var tables = map[string]*syntax.Table{
	".sprite":  art.SpriteTable,
	".level":   level.Table,
	".rules":   rules.Table,
	".talk":    talk.Table,
	".song":    song.SongTable,
	".effects": song.EffectsTable,
	".obj":     obj.Table,
}

// tableOf returns the grammar of the file with a key, or nil if it is not made of statements.
func (s *server) tableOf(key string) *syntax.Table {
	if path.Ext(key) == ".actor" {
		return compile.ActorTable(s.Vocabulary)
	}
	return tables[path.Ext(key)]
}
