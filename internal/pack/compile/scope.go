package compile

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// scriptContext is what operands need to know of the script that is being compiled.
type scriptContext struct {
	behaviour *behaviourReader // nil unless the script is a behaviour's
	// level is the one that a place is looked for in, since operands are resolved in order. It is nil if
	// the script works the level out.
	level *compiled.Level
}

// scope returns what scripts can refer to.
func (c *compiler) scope() compiled.Scope {
	levelName, placeName := c.destinationOperands()
	return compiled.Scope{
		Rules:     &c.Rules,
		Library:   c.library,
		Dialect:   dialect.Host{Name: c.nameValue, Checked: c.isChecked, Uses: c.noteUse},
		Kind:      nameIn(c, &c.Kinds, "actor"),
		Level:     levelName,
		Place:     placeName,
		Talk:      nameIn(c, &c.Talks, "talk"),
		Menu:      nameIn(c, &c.Rules.Menus, "menu"),
		Material:  nameIn(c, &c.Rules.Materials, "material"),
		Swap:      nameIn(c, &c.Rules.Swaps, "palette swap"),
		Animation: c.animationOperand(),
		FlatShape: c.tileOperand("shape"),
		Effect:    c.soundOperand("effect", song.Effect),
		Jingle:    c.soundOperand("jingle", song.Jingle),
		Song:      c.soundOperand("song", song.Music, song.Jingle),
		Text:      duhasm.Item("text").OnLiteral(c.noteTextKey),
		Sprite:    c.spriteOperand(),
		Anim:      c.animOperand(),
		Action:    c.actionOperand(),
		Room:      nameIn(c, &c.LevelTable, "level"),
		Tile:      c.tileOperand,
		Symbol:    c.signalOperand,
		Var:       c.symbolOperand("var", nil),
		NeedsVar:  c.noteVarNeeded,
		SymbolOf:  c.symbol,

		UnknownVariable: c.unknownVariable,
	}
}

func (c *compiler) unknownVariable(name string, builtIn func() []string) error {
	list := func() []string {
		shared := syntax.Names(c.Rules.Shared.Names)
		return slices.Concat(c.Rules.Counters.Names, c.Rules.Bindings.Names(), shared, builtIn())
	}
	return c.unknown(syntax.Name{Text: name}, "counter or variable", list)
}

// nameIn returns an operand that gives the index of a name in a table.
func nameIn[T any](c *compiler, t *compiled.NamedList[T], what string) duhasm.Operand {
	written := duhasm.Name(what, func(name string) (int64, error) {
		i, err := lookUp(c, t, what, syntax.Name{Text: name})
		return int64(i), err
	})
	return c.orNameValue(written, what, t.Find)
}

// destinationOperands returns the operand for a level, and the one for a place in that level.
func (c *compiler) destinationOperands() (levelName, placeName duhasm.Operand) {
	written := duhasm.Name("level", func(name string) (int64, error) {
		i, err := lookUp(c, &c.LevelTable, "level", syntax.Name{Text: name})
		if err == nil {
			c.inScript.level = c.LevelTable.Items[i]
		}
		return int64(i), err
	})
	levelName = c.orNameValue(written, "level", func(name string) (int, bool) {
		i, found := c.LevelTable.Find(name)
		if found && !c.isFinished { // a constant, as in GOTO @cave start
			c.inScript.level = c.LevelTable.Items[i]
		}
		return i, found
	})
	placeName = duhasm.Name("place", func(name string) (int64, error) {
		symbol := int64(c.symbol(name))
		in := c.inScript.level
		c.inScript.level = nil
		if in == nil {
			return symbol, nil
		}
		return symbol, c.checkPlace(in, syntax.Name{Text: name})
	})
	return levelName, placeName
}

func (c *compiler) animationOperand() duhasm.Operand {
	return duhasm.Name("animation", func(name string) (int64, error) {
		behaviour := c.inScript.behaviour
		if behaviour == nil || behaviour.kind.Sprite == nil {
			problem := syntax.Span{}.Errorf(syntax.Misplaced, "only a behaviour with a sprite can play an animation")
			return 0, syntax.ForThisUser{Diagnostic: problem}
		}
		sprite := behaviour.kind.Sprite
		if sprite.Anim(name) == nil {
			return 0, syntax.ForThisUser{Diagnostic: behaviour.unknownAnim(sprite, syntax.Name{Text: name})}
		}
		return int64(behaviour.animIndex(syntax.Name{Text: name})), nil
	})
}

func (c *compiler) noteTextKey(text string, at duhasm.Pos) {
	c.textKey(syntax.Name{Text: text, At: spanAt(at)})
}

func spanAt(at duhasm.Pos) syntax.Span { return syntax.Span{File: at.File, Line: at.Line, Col: at.Col} }

// Instructions describes those that a pack's scripts can use.
func Instructions(vocabulary compiled.Vocabulary) []duhasm.Help {
	c := &compiler{Pack: &compiled.Pack{Sounds: []string{song.Silence}}, parts: &Parts{}}
	return vocabulary.Help(c.scope())
}
