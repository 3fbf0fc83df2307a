package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// The limits on a compound sprite, which keep parts of parts from multiplying without end.
const (
	maxPartDepth = 3
	maxParts     = 16 // in one rig
)

// findSprite returns the sprite that a name refers to, or notes that there is none.
func (c *compiler) findSprite(name syntax.Name) *sprites.Sprite {
	s, exists := c.Sprites[strings.ToLower(name.Text)]
	if !exists {
		c.noteAt(name.At, compiled.Unknown("sprite", name.Text, syntax.Names(c.Sprites)))
	}
	return s
}

// checkAnim notes a problem if the sprite, unless it is nil, lacks the named animation.
func (c *compiler) checkAnim(s *sprites.Sprite, name syntax.Name) {
	if s != nil && s.Anim(name.Text) == nil {
		c.noteAt(name.At, compiled.Unknown("animation", name.Text, s.AnimNames()))
	}
}

// checkSprite checks what a sprite's parts and emitters refer to.
func (c *compiler) checkSprite(name string) {
	file := syntax.Span{File: name}
	if c.parts.SpritePath != nil {
		file.File = c.parts.SpritePath(name)
	}
	if c.Sprites[name] != nil {
		c.checkRigs(c.Sprites[name], file.File)
	}
	if c.nestsTooDeep(name) {
		c.noteAt(file, fmt.Errorf("its parts nest past the limit of %d deep; is a sprite a part of itself?", maxPartDepth))
	}
}

func (c *compiler) checkRigs(s *sprites.Sprite, path string) {
	file := syntax.Span{File: path}
	at := func(line int, text string) syntax.Name {
		return syntax.Name{Text: text, At: syntax.Span{File: path, Line: line}}
	}
	s.EachRig(func(rig *sprites.Rig) {
		if len(rig.Parts) > maxParts {
			c.noteAt(file, fmt.Errorf("past the limit of %d parts in one place", maxParts))
		}
		for _, part := range rig.Parts {
			c.checkAnim(c.findSprite(at(part.Line, part.Sprite)), at(part.Line, part.Anim))
			if part.Swap != "" {
				resolve(c, &c.Rules.Swaps, "palette swap", at(part.Line, part.Swap))
			}
		}
		for _, e := range rig.Emitters {
			_, isSprite := c.Sprites[strings.ToLower(e.What)]
			if _, isActor := c.Kinds.Find(e.What); !isActor && !isSprite {
				known := slices.Concat(c.Kinds.Names, syntax.Names(c.Sprites))
				c.noteAt(at(e.Line, "").At, compiled.Unknown("actor or sprite", e.What, known))
			}
		}
	})
}

// findEmitters notes the sprites that emit, by themselves or through their parts.
func (c *compiler) findEmitters() {
	c.Emitting = map[*sprites.Sprite]bool{}
	for range maxPartDepth + 1 {
		for _, s := range c.Sprites {
			if s == nil {
				continue
			}
			s.EachRig(func(rig *sprites.Rig) {
				if len(rig.Emitters) > 0 || slices.ContainsFunc(rig.Parts, func(p sprites.Part) bool { return c.Emitting[c.Sprite(p.Sprite)] }) {
					c.Emitting[s] = true
				}
			})
		}
	}
}

func (c *compiler) nestsTooDeep(name string) bool {
	generation := map[string]bool{name: true}
	for range maxPartDepth + 1 {
		next := map[string]bool{}
		for name := range generation {
			if s := c.Sprites[name]; s != nil {
				s.EachRig(func(rig *sprites.Rig) {
					for _, part := range rig.Parts {
						next[strings.ToLower(part.Sprite)] = true
					}
				})
			}
		}
		generation = next
	}
	return len(generation) > 0
}
