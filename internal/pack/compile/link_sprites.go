package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/art"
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
	sprite := c.Sprites[name].Ready() // a late one has nothing to check
	if sprite == nil {
		return
	}
	// Finding the places of its words takes a second reading of the file, so that is done only for errors.
	errsBefore := len(c.errs)
	c.checkRigs(sprite, nil)
	if len(c.errs) == errsBefore {
		return
	}
	c.errs = c.errs[:errsBefore]
	source := &spriteSource{file: File{Path: name}}
	if c.parts.SpriteFile != nil {
		source.file = c.parts.SpriteFile(name)
	}
	c.checkRigs(sprite, source)
}

func (c *compiler) checkRigs(sprite *sprites.Sprite, source *spriteSource) {
	isTooDeep := false
	sprite.EachRig(func(rig *sprites.Rig) {
		if len(rig.Parts) > maxParts {
			at := source.place(rig.Parts[maxParts].Line, "sprite")
			c.note(at.Errorf(syntax.OverLimit, "past the limit of %d parts in one place", maxParts))
		}
		for _, part := range rig.Parts {
			c.checkPart(part, source)
			if !isTooDeep && c.hasPartsAtDepth(part.Sprite, maxPartDepth) {
				isTooDeep = true
				const tooDeep = "its parts nest past the limit of %d deep"
				problem := source.place(part.Line, "sprite").Errorf(syntax.OverLimit, tooDeep, maxPartDepth)
				c.note(problem.Advise("is a sprite a part of itself?"))
			}
		}
		for _, emitter := range rig.Emitters {
			c.checkEmitted(syntax.Name{Text: emitter.What, At: source.place(emitter.Line, "what")})
		}
	})
}

// spriteSource finds the words of a sprite's parts and emitters, which keep only their lines.
type spriteSource struct {
	file   File
	byLine map[int]*syntax.Statement // nil until a place is asked for
}

// place returns the place of a field in the statement on a line. A nil source knows no places.
func (s *spriteSource) place(line int, field string) syntax.Span {
	if s == nil {
		return syntax.Span{}
	}
	if s.byLine == nil {
		s.byLine = map[int]*syntax.Statement{}
		for st := range art.SpriteTable.Statements(s.file.Path, syntax.Decode(s.file.Data)) {
			s.byLine[st.Number] = st
		}
	}
	st := s.byLine[line]
	if st == nil { // the sprite did not come from a file
		return syntax.Span{File: s.file.Path, Line: line}
	}
	return st.Get(field).Span()
}

func (c *compiler) checkPart(part sprites.Part, source *spriteSource) {
	sprite := c.findSprite(syntax.Name{Text: part.Sprite, At: source.place(part.Line, "sprite")})
	c.checkAnim(sprite, syntax.Name{Text: part.Anim, At: source.place(part.Line, "anim")})
	if part.Swap != "" {
		c.findSwap(syntax.Name{Text: part.Swap, At: source.place(part.Line, "swap")})
	}
}

func (c *compiler) checkEmitted(name syntax.Name) {
	_, isSprite := c.Sprites[strings.ToLower(name.Text)]
	_, isActor := c.Kinds.Find(name.Text)
	c.readSprite(name.Text)
	if !isSprite && !isActor {
		list := func() []string { return slices.Concat(c.Kinds.Names, syntax.Names(c.Sprites)) }
		c.note(c.unknown(name, "actor or sprite", list))
	}
}

// findEmitters notes the sprites that emit, by themselves or through their parts. Each round
// carries that fact up through one more level of parts.
func (c *compiler) findEmitters() {
	c.Emitting = map[*sprites.Sprite]bool{}
	emits := func(part sprites.Part) bool { return c.Emitting[c.Sprite(part.Sprite)] }
	for range maxPartDepth + 1 {
		for _, entry := range c.Sprites {
			sprite := entry.Ready()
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

// nesting is a sprite's name in lower case, and a depth of parts within it.
type nesting struct {
	name  string
	depth int
}

// hasPartsAtDepth reports whether the named sprite has parts, at depth 1, or parts of parts, at
// depth 2, and so on.
func (c *compiler) hasPartsAtDepth(name string, depth int) bool {
	if depth == 0 {
		return true
	}
	key := nesting{strings.ToLower(name), depth}
	has, isKnown := c.nestings[key]
	sprite := c.Sprites[key.name].Ready()
	if isKnown || sprite == nil {
		return has
	}
	reachesDepth := func(part sprites.Part) bool { return c.hasPartsAtDepth(part.Sprite, depth-1) }
	sprite.EachRig(func(rig *sprites.Rig) {
		has = has || slices.ContainsFunc(rig.Parts, reachesDepth)
	})
	c.nestings[key] = has
	return has
}
