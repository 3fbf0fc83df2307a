package kit

import (
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/player/paint"
	"github.com/halfcell/halfcell/sprites"
)

// Library is a sprites.Library that follows a kit from one build of its pack to the next.
type Library struct{ Kit *Kit }

// Sprite implements sprites.Library.
func (l Library) Sprite(name string) *sprites.Sprite { return l.Kit.Pack.Compiled.Sprite(name) }

// Swap implements sprites.Library.
func (l Library) Swap(name string) sprites.Swap { return l.Kit.Pack.Compiled.Swap(name) }

// Scenery is a level that has been lent to the game.
type Scenery struct {
	Level *compiled.Level // of the last build that had it; nil if none has

	pack    *compiled.Pack // that build
	painter paint.Painter
}

// Scenery lends the level with a name.
func (k *Kit) Scenery(name string) *Scenery {
	name = strings.ToLower(name)
	if k.levels[name] != nil {
		return k.levels[name]
	}
	lent := &Scenery{}
	lent.follow(k.Pack.Compiled, name)
	if lent.Level == nil {
		k.Unknown("level", name, k.Pack.Compiled.Levels())
	}
	if k.levels == nil {
		k.levels = map[string]*Scenery{}
	}
	k.levels[name] = lent
	return lent
}

// follow takes the level with a name from a build, if that has it.
func (s *Scenery) follow(build *compiled.Pack, name string) {
	index, isThere := build.LevelTable.Find(name)
	if isThere {
		s.Level = build.Level(index)
		s.pack = build
	}
}

// Draw draws the level, if there is one, without its tiles.
func (s *Scenery) Draw(scene *halfcell.Scene) {
	if s.Level != nil {
		s.painter.Scenery(scene, s.pack, s.Level)
	}
}
