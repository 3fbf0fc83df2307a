package compile

import (
	"strings"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// This file declares names and finds what they refer to. A function that finds something notes
// the problem if it is not there, and returns a harmless value.

// dictionaries holds the names that suggestions come from. A pack can have thousands of names and
// as many mistakes, so each list is made only once.
type dictionaries struct {
	ofPack  syntax.Dictionaries[string]    // by what the names are of
	ofTable syntax.Dictionaries[*[]string] // by the table's Names
	anims   syntax.Dictionaries[*sprites.Sprite]
	places  syntax.Dictionaries[*compiled.Level]
	vars    syntax.Dictionaries[*compiled.Kind]
}

// unknown returns the error for a name that is not in one of the whole pack's lists.
func (c *compiler) unknown(name syntax.Name, what string, list func() []string) *syntax.Diagnostic {
	return name.NotIn(what, c.known.ofPack.Of(what, list))
}

// declare adds an item to a table under the name that a statement gives it, unless that is taken.
func declare[T any](t *compiled.NamedList[T], what string, name syntax.Value, item T) {
	_, taken := t.Find(name.Word())
	if taken {
		failDuplicate(name, what)
		return
	}
	t.Add(name.Word(), item)
}

func failDuplicate(name syntax.Value, what string) {
	name.Fail(syntax.Duplicate, "%s %s is declared twice", what, syntax.Quote(name.Word())).About(name.Word())
}

// find returns the index of a name in a table, and whether it is there. An error calls it what.
func find[T any](c *compiler, t *compiled.NamedList[T], what string, name syntax.Name) (int, bool) {
	i, err := lookUp(c, t, what, name)
	c.note(err)
	return i, err == nil
}

// lookUp is find that returns its problem.
func lookUp[T any](c *compiler, t *compiled.NamedList[T], what string, name syntax.Name) (int, error) {
	i, found := t.Find(name.Text)
	if !found {
		return 0, name.NotIn(what, c.known.ofTable.Of(&t.Names, func() []string { return t.Names }))
	}
	return i, nil
}

func (c *compiler) findCounter(name syntax.Name) int {
	i, _ := find(c, &c.Rules.Counters, "counter", name)
	return i
}

func (c *compiler) findMaterial(name syntax.Name) int {
	i, _ := find(c, &c.Rules.Materials, "material", name)
	return i
}

func (c *compiler) findSwap(name syntax.Name) int32 {
	i, _ := find(c, &c.Rules.Swaps, "palette swap", name)
	return int32(i)
}

func (c *compiler) findTalk(name syntax.Name) *compiled.Talk {
	i, _ := find(c, &c.Talks, "talk", name)
	return c.Talks.Items[i] // only a talk leads to a talk, so there is at least one
}

func (c *compiler) findAction(name syntax.Value) input.Action {
	action := input.Action(name.Among("an action", c.Rules.Bindings.Names()))
	c.Rules.Heeded |= input.SetOf(action)
	return action
}

// findSprite returns nil for a sprite that is not there, or that could not be read.
func (c *compiler) findSprite(name syntax.Name) *sprites.Sprite {
	_, exists := c.Sprites[strings.ToLower(name.Text)]
	if !exists {
		c.note(c.unknown(name, "sprite", func() []string { return syntax.Names(c.Sprites) }))
	}
	return c.readSprite(name.Text)
}

// readSprite is findSprite for a name that need not be a sprite's.
func (c *compiler) readSprite(name string) *sprites.Sprite {
	sprite, err := c.Sprites[strings.ToLower(name)].Get()
	c.note(err)
	return sprite
}

// checkAnim notes a problem if the sprite, unless it is nil, lacks the named animation.
func (c *compiler) checkAnim(sprite *sprites.Sprite, name syntax.Name) {
	if sprite != nil && sprite.Anim(name.Text) == nil {
		c.note(c.unknownAnim(sprite, name))
	}
}

func (c *compiler) unknownAnim(sprite *sprites.Sprite, name syntax.Name) *syntax.Diagnostic {
	return name.NotIn("animation", c.known.anims.Of(sprite, sprite.AnimNames))
}

// linkMesh gives a view its mesh, and returns the view.
func (c *compiler) linkMesh(view *obj.View) *obj.View {
	i, found := find(c, &c.meshes, "mesh", view.Name)
	if found {
		view.Mesh = c.meshes.Items[i]
	}
	return view
}

// symbol returns the number of a name, and gives it the next if it has none. The numbers are part
// of a world's hash, so the order in which names are first met must never change.
func (c *compiler) symbol(name string) compiled.Symbol {
	i, known := c.Symbols.Find(name)
	if !known {
		i = c.Symbols.Add(name, struct{}{})
	}
	return compiled.Symbol(i)
}

// textKey notes that the pack shows the catalogue's string for a key, and returns the key.
func (c *compiler) textKey(key syntax.Name) string {
	if key.Text != "" {
		c.Findings.TextKeys = append(c.Findings.TextKeys, key)
	}
	return key.Text
}
