package compiled

import (
	"strings"
	"sync"

	"github.com/halfcell/halfcell/sprites"
)

// Sprite is one of a pack's sprites, which may be yet to be read. The zero Sprite is one that could not be.
type Sprite struct {
	ready *sprites.Sprite
	late  func() (*sprites.Sprite, error)
}

// ReadySprite returns a Sprite that has been read.
func ReadySprite(sprite *sprites.Sprite) Sprite { return Sprite{ready: sprite} }

// LateSprite returns a Sprite that calls read when it is first needed. It must have no parts or emitters.
func LateSprite(read func() (*sprites.Sprite, error)) Sprite {
	return Sprite{late: sync.OnceValues(read)}
}

// Get returns the sprite, which is nil if it cannot be read. Only a late one gives its problems here.
func (s Sprite) Get() (*sprites.Sprite, error) {
	if s.late != nil {
		return s.late()
	}
	return s.ready, nil
}

// Ready returns the sprite unless it is a late one, and otherwise nil.
func (s Sprite) Ready() *sprites.Sprite { return s.ready }

// Sprite returns the sprite with the given name, or nil.
func (p *Pack) Sprite(name string) *sprites.Sprite {
	sprite, _ := p.Sprites[strings.ToLower(name)].Get() // whatever names a sprite has reported its problems
	return sprite
}
