package sprites

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// outline is all that a file says of a sprite, apart from its inks.
type outline struct {
	root   *node
	size   grid.Point
	sheets []grid.Grid // the art, which needs the inks
}

func outlineOf(s *Sprite) *outline {
	o := &outline{root: &node{}, size: s.Size}
	o.root.add("%s", art.SpriteTable.Header())
	o.root.add("size %dx%d", s.Size.X, s.Size.Y)
	anchor := o.root.add("anchor %s", art.FormatVec(s.Anchor))
	anchor.optional = s.Anchor == defaultAnchor(s.Size)
	for _, credit := range s.Credits {
		text := strings.TrimSpace(syntax.Printable(strings.ReplaceAll(credit, "\n", " ")))
		o.root.add("credit").option(text != "", text)
	}
	o.root.addRig(s.Rig)

	taken := map[string]bool{}
	for i, a := range s.Anims {
		name := art.FormatName(a.Name)
		for taken[name] {
			name += "_"
		}
		taken[name] = true
		anim := o.root.add("anim %s", name)
		anim.option(a.Once, "once")
		anim.addRig(a.Rig)
		anim.optional = i == 0 && name == DefaultAnim && !a.Once && len(anim.children) == 0
		for _, f := range a.Frames {
			o.addFrame(anim, f)
		}
	}
	return o
}

func (o *outline) addFrame(anim *node, f Frame) {
	frame := anim.add("frame %s", art.FormatDuration(f.Duration))
	frame.option(f.Move != grid.Vec{}, "move", art.FormatVec(f.Move))
	if len(f.Layers) == 0 {
		o.addRows(frame, f.Art)
		isEmpty := !slices.ContainsFunc(frame.children, hasGlyph)
		for _, row := range frame.children {
			row.optional = isEmpty
		}
	}
	for _, layer := range f.Layers {
		sheet := frame.add("layer %s", art.FormatName(layer.Name))
		sheet.option(layer.Locked, "locked")
		sheet.option(layer.Hidden, "hidden")
		o.addRows(sheet, layer.Art)
	}
	for _, v := range f.Variants {
		axis := "x"
		if v.Vertical {
			axis = "y"
		}
		parts := min(max(v.Parts, 1), art.MostParts)
		part := min(max(v.Part+1, 1), parts)
		sheet := frame.add("sub %s %d/%d", axis, part, parts)
		o.addRows(sheet, v.Art)
	}
	frame.addRig(f.Rig)
}

func (o *outline) addRows(owner *node, sheet grid.Grid) {
	o.sheets = append(o.sheets, sheet.View(grid.Rect{Max: o.size}))
	for y := range o.size.Y {
		owner.children = append(owner.children, &node{kind: rowKind, cells: art.Cells(sheet, y, o.size.X)})
	}
}

func hasGlyph(row *node) bool {
	return slices.ContainsFunc(row.cells, func(c grid.Cell) bool { return c.Glyph != 0 })
}

func (n *node) addRig(r Rig) {
	side := func(f grid.Fixed) string { return art.FormatFixed(max(f, grid.One/100), 0, MaxSide) }
	for _, b := range r.Boxes {
		n.add("box %s %s %sx%s", art.FormatName(b.Name), art.FormatVec(b.At), side(b.Size.X), side(b.Size.Y))
	}
	for _, p := range r.Points {
		n.add("point %s %s", art.FormatName(p.Name), art.FormatVec(p.At))
	}
	for _, l := range r.Lights {
		n.add("light %s", art.FormatLight(l))
	}
	for _, e := range r.Emitters {
		n.add("emit %s", art.FormatEmitter(art.Emitter(e)))
	}
	for _, p := range r.Parts {
		part := n.add("part %s %s", art.FormatName(p.Sprite), art.FormatVec(grid.At(p.At.X, p.At.Y)))
		part.option(p.Anim != "", "anim", art.FormatName(p.Anim))
		part.option(p.Swap != "", "swap", art.FormatName(p.Swap))
		part.option(p.Mirror, "mirror")
		part.option(p.Behind, "behind")
	}
}
