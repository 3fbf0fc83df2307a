package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// The limits on a compound sprite, which keep parts of parts from multiplying without end.
const (
	maxPartDepth = 3
	maxParts     = 16 // in one rig
)

// checkSprite checks what a sprite's parts and emitters refer to.
func (c *compiler) checkSprite(name string) {
	path := name
	if c.parts.SpritePath != nil {
		path = c.parts.SpritePath(name)
	}
	if c.Sprites[name] != nil {
		c.checkRigs(c.Sprites[name], path)
	}
	if c.nestsTooDeep(name) {
		const tooDeep = "its parts nest past the limit of %d deep"
		problem := syntax.Span{File: path}.Errorf(syntax.OverLimit, tooDeep, maxPartDepth)
		c.note(problem.Advise("is a sprite a part of itself?"))
	}
}

// checkRigs checks the parts and emitters of a sprite that is written in the file at path.
func (c *compiler) checkRigs(sprite *sprites.Sprite, path string) {
	sprite.EachRig(func(rig *sprites.Rig) {
		if len(rig.Parts) > maxParts {
			file := syntax.Span{File: path}
			c.note(file.Errorf(syntax.OverLimit, "past the limit of %d parts in one place", maxParts))
		}
		for _, part := range rig.Parts {
			c.checkPart(part, syntax.Span{File: path, Line: part.Line})
		}
		for _, emitter := range rig.Emitters {
			c.checkEmitted(syntax.Name{Text: emitter.What, At: syntax.Span{File: path, Line: emitter.Line}})
		}
	})
}

func (c *compiler) checkPart(part sprites.Part, at syntax.Span) {
	sprite := c.findSprite(syntax.Name{Text: part.Sprite, At: at})
	c.checkAnim(sprite, syntax.Name{Text: part.Anim, At: at})
	if part.Swap != "" {
		c.findSwap(syntax.Name{Text: part.Swap, At: at})
	}
}

func (c *compiler) checkEmitted(name syntax.Name) {
	_, isSprite := c.Sprites[strings.ToLower(name.Text)]
	_, isActor := c.Kinds.Find(name.Text)
	if !isSprite && !isActor {
		c.note(name.Unknown("actor or sprite", slices.Concat(c.Kinds.Names, syntax.Names(c.Sprites))))
	}
}

// findEmitters notes the sprites that emit, by themselves or through their parts. Each round
// carries that fact up through one more level of parts.
func (c *compiler) findEmitters() {
	c.Emitting = map[*sprites.Sprite]bool{}
	emits := func(part sprites.Part) bool { return c.Emitting[c.Sprite(part.Sprite)] }
	for range maxPartDepth + 1 {
		for _, sprite := range c.Sprites {
			if sprite == nil {
				continue
			}
			sprite.EachRig(func(rig *sprites.Rig) {
				if len(rig.Emitters) > 0 || slices.ContainsFunc(rig.Parts, emits) {
					c.Emitting[sprite] = true
				}
			})
		}
	}
}

// nestsTooDeep reports whether the named sprite still has parts after maxPartDepth levels of them.
func (c *compiler) nestsTooDeep(name string) bool {
	generation := map[string]bool{name: true}
	for range maxPartDepth + 1 {
		generation = c.partsOf(generation)
	}
	return len(generation) > 0
}

// partsOf returns the names of the parts of the named sprites.
func (c *compiler) partsOf(names map[string]bool) map[string]bool {
	parts := map[string]bool{}
	for name := range names {
		if c.Sprites[name] == nil {
			continue
		}
		c.Sprites[name].EachRig(func(rig *sprites.Rig) {
			for _, part := range rig.Parts {
				parts[strings.ToLower(part.Sprite)] = true
			}
		})
	}
	return parts
}
