package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file has the meanings of "draw", and the operands of the instructions that draw.

// maxDrawings bounds the "draw" statements of one file.
const maxDrawings = 64

// addDraw adds the guard and the instructions of a "draw" statement to a file's script.
func (c *compiler) addDraw(s *script, source art.Drawing) compiled.Drawing {
	s.drawings++
	if s.drawings == maxDrawings+1 {
		c.note(source.At.Errorf(syntax.OverLimit, "past the limit of %d drawings in one file", maxDrawings))
	}
	guard := s.add(asGuard, source.Guard)
	return compiled.Drawing{Depth: source.Depth, Guard: guard, Run: s.add(asDrawing, source.Code), At: source.At}
}

func (r *rulesReader) draw(st *syntax.Statement) {
	drawing := r.addDraw(&r.script, art.DrawingOf(st, 0))
	drawing.OnScreen = st.Get("where").Word() == "screen"
	r.Rules.Drawings = append(r.Rules.Drawings, drawing)
}

func (r *behaviourReader) draw(st *syntax.Statement) {
	r.draws = true
	r.current.Drawings = append(r.current.Drawings, r.addDraw(&r.script, art.DrawingOf(st, ownDepth)))
}

// ownDepth stands for the depth of a behaviour until its whole file has been read.
const ownDepth = 1 << 20

// linkDrawings gives the actor's own depth to each of a state's drawings that names none.
func (r *behaviourReader) linkDrawings(s *compiled.State) {
	for i := range s.Drawings {
		if s.Drawings[i].Depth == ownDepth {
			s.Drawings[i].Depth = r.kind.Depth
		}
	}
}

// spriteOperand returns an operand that gives the name value of a sprite.
func (c *compiler) spriteOperand() duhasm.Operand {
	sprites := c.Sprites
	written := duhasm.Name("sprite", func(name string) (int64, error) {
		_, exists := sprites[strings.ToLower(name)]
		if !exists {
			return 0, c.unknown(syntax.Name{Text: name}, "sprite", func() []string { return syntax.Names(sprites) })
		}
		c.readSprite(name)
		return c.addName(strings.ToLower(name)), nil
	})
	pack := c.Pack
	checkName := c.nameChecker("sprite", func(name string) bool {
		_, exists := sprites[name]
		return exists
	})
	convert := func(value int64) (int64, error) {
		_, err := checkName(value)
		if err != nil {
			return value, err
		}
		name, _ := pack.NameOf(value)
		_, err = sprites[name].Get() // it may be read only now
		return value, err
	}
	return computed(written, convert, nil)
}

// animOperand returns an operand that gives the name value of an animation that some sprite has.
func (c *compiler) animOperand() duhasm.Operand {
	written := duhasm.Name("anim", func(name string) (int64, error) {
		_, exists := slices.BinarySearch(c.animNames(), strings.ToLower(name))
		if !exists {
			return 0, c.unknown(syntax.Name{Text: name}, "animation", c.animNames)
		}
		return c.addName(strings.ToLower(name)), nil
	})
	return computed(written, c.nameChecker("animation", func(string) bool { return true }), nil)
}

// animNames returns the names of the animations of all sprites, in lower case and sorted.
func (c *compiler) animNames() []string {
	if c.allAnims != nil {
		return c.allAnims
	}
	isName := map[string]bool{}
	for name := range c.Sprites {
		sprite := c.readSprite(name)
		if sprite == nil {
			continue
		}
		for _, name := range sprite.AnimNames() {
			isName[strings.ToLower(name)] = true
		}
	}
	c.allAnims = syntax.Names(isName)
	return c.allAnims
}

// actionOperand returns an operand that gives an input.Action.
func (c *compiler) actionOperand() duhasm.Operand {
	rules := &c.Rules
	find := func(name string) (int, bool) {
		for i := range rules.Bindings {
			if rules.Bindings[i].Name == name {
				return i, true
			}
		}
		return 0, false
	}
	written := duhasm.Name("action", func(name string) (int64, error) {
		action, found := find(name)
		if !found {
			return 0, c.unknown(syntax.Name{Text: name}, "action", rules.Bindings.Names)
		}
		return int64(action), nil
	})
	return c.orNameValue(written, "action", find)
}
