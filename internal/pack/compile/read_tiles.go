package compile

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// This file reads the rules' kinds of tile, and finds them for levels and scripts.

func flatShapeNames() []string { return level.ShapeNames()[:level.Rise] }

func (r *rulesReader) tile(st *syntax.Statement) {
	name := st.Get("name")
	if slices.Contains(level.ShapeNames(), strings.ToLower(name.Word())) {
		name.Fail(syntax.Duplicate, "%s is the name of a shape", syntax.Quote(name.Word())).Advise("choose another")
		return
	}
	number := len(r.Rules.Materials.Items)
	r.material(st)
	if len(r.Rules.Materials.Items) == number || number >= level.MaxMaterials {
		return
	}
	r.Rules.Tiles.Declare(uint8(number), tileset.Kind{
		Shape:   level.Shape(st.Get("shape").Among("a flat shape", flatShapeNames())),
		Opacity: opacityOf(st),
		Cost:    st.Get("cost").Int(),
		Harms:   st.Get("damage").Int() > 0,
		Look:    r.lookOf(st),
		Light:   tileLightOf(st),
	})
}

func opacityOf(tile *syntax.Statement) tileset.Opacity {
	switch {
	case tile.Has("opaque") && tile.Has("clear"):
		tile.FailLine(syntax.BadValue, "a tile is opaque or clear, but not both")
	case tile.Has("opaque"):
		return tileset.Opaque
	case tile.Has("clear"):
		return tileset.Clear
	}
	return tileset.OpaqueIfSolid
}

// needs refuses each of some options in a statement that lacks another, which they describe.
func needs(st *syntax.Statement, described string, options ...string) {
	for _, option := range options {
		if st.Has(option) && !st.Has(described) {
			st.FailLine(syntax.Missing, "%q does nothing without %q", option, described)
		}
	}
}

func (r *rulesReader) lookOf(tile *syntax.Statement) tileset.Look {
	needs(tile, "glyph", "color")
	needs(tile, "sprite", "anim")
	look := tileset.Look{
		FG:      tile.Get("color").Color(),
		BG:      tile.Get("on").Color(),
		Glow:    tile.Has("glow"),
		Vary:    tile.Get("vary").Fixed(),
		Shimmer: tile.Get("shimmer").Fixed(),
	}
	switch {
	case tile.Failed():
	case tile.Has("glyph") && tile.Has("sprite"):
		tile.FailLine(syntax.BadValue, "a tile has glyphs or a sprite, but not both")
	case tile.Has("glyph"):
		look.Glyphs = r.tileGlyphs(tile.Get("glyph"))
	case tile.Has("sprite"):
		look.Sprite = r.findSprite(tile.Get("sprite").Name())
		look.Anim = tile.Get("anim").Name().Text
		r.checkAnim(look.Sprite, tile.Get("anim").Name())
		checkNarrow(look.Sprite, tile.Get("sprite"))
	case tile.Has("on"):
		look.Glyphs = []rune{' '}
	}
	return look
}

func (r *rulesReader) tileGlyphs(written syntax.Value) []rune {
	glyphs := []rune(written.Unquoted())
	switch {
	case len(glyphs) == 0:
		written.Fail(syntax.Missing, "there is no glyph between the quotes")
	case len(glyphs) > rules.MaxTileGlyphs:
		written.Fail(syntax.OverLimit, "the tile is past the limit of %d glyphs", rules.MaxTileGlyphs)
	case slices.ContainsFunc(glyphs, func(glyph rune) bool { return grid.GlyphWidth(glyph) != 1 }):
		written.Fail(syntax.BadGlyph, "each glyph of a tile must be one column wide")
	case slices.Max(glyphs) > '~' && !r.parts.Unicode:
		r.note(NotASCII(written.Span()))
	}
	return glyphs
}

// checkNarrow refuses a sprite that has a wide glyph, since a tile could show half of one.
func checkNarrow(sprite *sprites.Sprite, name syntax.Value) {
	if sprite == nil {
		return
	}
	isTail := func(c grid.Cell) bool { return c.Glyph == grid.Tail }
	for _, anim := range sprite.Anims {
		for _, frame := range anim.Frames {
			for y := range sprite.Size.Y {
				if slices.ContainsFunc(frame.Art.Row(y), isTail) {
					name.Fail(syntax.BadGlyph, "each glyph of a tile's sprite must be one column wide")
					return
				}
			}
		}
	}
}

func tileLightOf(tile *syntax.Statement) lighting.Light {
	needs(tile, "light", "power", "flicker", "shadows")
	if !tile.Has("light") {
		return lighting.Light{}
	}
	return lighting.Light{
		Color:   tile.Get("light").Color(),
		Radius:  tile.Get("light").From(1).Fixed(),
		Power:   max(tile.Get("power").Fixed(), 1), // a Power of 0 would mean the default
		Flicker: tile.Get("flicker").Fixed(),
		Shadows: tile.Has("shadows"),
	}
}

// linkMaterials gives the level's tiles the pack's numbers for their materials, and its shape to
// each that was named by its kind.
func (c *compiler) linkMaterials(source *level.Level) {
	numbered := []level.Tile{{}} // by the level's own number; 0 is plain in both
	for _, material := range source.Materials {
		if material.IsKind {
			numbered = append(numbered, c.findTile(material.Name))
		} else {
			numbered = append(numbered, level.Tile{Material: uint8(c.findGround(material.Name))})
		}
	}
	source.Tiles.Renumber(numbered)
}

// findGround is findMaterial for the word after a shape.
func (c *compiler) findGround(name syntax.Name) int {
	_, found := c.Rules.Materials.Find(name.Text)
	if !found && name.Text == level.Start {
		problem := name.At.Errorf(syntax.UnknownName, "no material %q, as the word after a shape must be", name.Text)
		c.note(problem.About(name.Text).Advise(`write "plain start" to put the start here`))
		return 0
	}
	return c.findMaterial(name)
}

// findTile returns the tile that the name of a kind stands for.
func (c *compiler) findTile(name syntax.Name) level.Tile {
	choice, found := c.Rules.FindTile(name.Text)
	if !found || !choice.IsKind() {
		c.note(c.unknownTile(name, "shape", level.ShapeNames()))
	}
	return c.Rules.TileOf(choice)
}

// unknownTile returns the error for a name that is neither one of some shapes nor a kind of tile.
func (c *compiler) unknownTile(name syntax.Name, what string, shapes []string) *syntax.Diagnostic {
	if !c.Rules.Tiles.IsEmpty() {
		what += " or tile"
	}
	_, isMaterial := c.Rules.Materials.Find(name.Text)
	if isMaterial {
		problem := name.At.Errorf(syntax.BadValue, "%s is a material, which has no shape", syntax.Quote(name.Text))
		return problem.About(name.Text).Advise(`write a shape before it, such as "solid"`)
	}
	problem := name.At.Errorf(syntax.BadValue, "no %s %s", what, syntax.Quote(name.Text))
	return problem.Offer(name.Text, slices.Concat(shapes, c.Rules.TileNames()))
}

// tileOperand returns an operand that gives the compiled.TileChoice of a flat shape or a kind of tile.
func (c *compiler) tileOperand(label string) duhasm.Operand {
	pack := c.Pack
	written := duhasm.Name(label, func(name string) (int64, error) {
		choice, found := pack.Rules.FindTile(name)
		if !found {
			return 0, c.unknownTile(syntax.Name{Text: name}, "flat shape", flatShapeNames())
		}
		return int64(choice), nil
	})
	return c.orNameValue(written, "tile", func(name string) (int, bool) {
		if name == pack.Rules.Materials.Names[0] { // as TILE_AT gives for a cell that has no kind
			return int(level.Empty), true
		}
		choice, found := pack.Rules.FindTile(name)
		return int(choice), found
	})
}
