package sprites

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// kinds lists the kinds of node in the order of a new file.
var kinds = [...]string{"halfcell", "size", "anchor", "credit", "ink", "row", "layer", "sub", "box", "point", "light", "emit", "part", "anim", "frame"}

// A node is a statement or a row of art, with those that belong to it.
type node struct {
	kind     string
	text     string      // of a statement, in its standard spelling
	cells    []grid.Cell // of a row
	kids     []*node
	optional bool     // the file means the same without this line
	sum      uint64   // of the node and its kids, once digest has run
	written  *written // how the previous file has it, or nil
}

func (n *node) add(format string, args ...any) *node {
	kid := &node{text: fmt.Sprintf(format, args...)}
	kid.kind, _, _ = strings.Cut(kid.text, " ")
	n.kids = append(n.kids, kid)
	return kid
}

// option adds words to the statement if they are needed.
func (n *node) option(needed bool, words ...string) {
	if needed {
		n.text += " " + strings.Join(words, " ")
	}
}

func (n *node) equal(m *node) bool {
	return n.text == m.text && slices.Equal(n.cells, m.cells) && slices.EqualFunc(n.kids, m.kids, (*node).equal)
}

func (n *node) digest(seed maphash.Seed) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	h.WriteString(n.text)
	for _, c := range n.cells {
		maphash.WriteComparable(&h, c)
	}
	for _, kid := range n.kids {
		maphash.WriteComparable(&h, kid.digest(seed))
	}
	n.sum = h.Sum64()
	return n.sum
}

// outline returns all that a file says of s but its inks, and the grids that need those.
func outline(s *Sprite) (root *node, sheets []grid.Grid) {
	addRows := func(n *node, g grid.Grid) {
		sheets = append(sheets, g.View(grid.Rect{Max: s.Size}))
		for y := range s.Size.Y {
			n.kids = append(n.kids, &node{kind: "row", cells: art.Cells(g, y, s.Size.X)})
		}
	}
	root = &node{}
	root.add("halfcell sprite %d", formatVersion)
	root.add("size %dx%d", s.Size.X, s.Size.Y)
	root.add("anchor %s", art.FormatVec(s.Anchor)).optional = s.Anchor == defaultAnchor(s.Size)
	for _, credit := range s.Credits {
		credit = strings.TrimSpace(syntax.Printable(strings.ReplaceAll(credit, "\n", " ")))
		root.add("credit").option(credit != "", credit)
	}
	root.addRig(s.Rig)
	named := map[string]bool{}
	for i, a := range s.Anims {
		name := art.FormatName(a.Name)
		for named[name] {
			name += "_"
		}
		named[name] = true
		anim := root.add("anim %s", name)
		anim.option(a.Once, "once")
		anim.addRig(a.Rig)
		anim.optional = i == 0 && name == DefaultAnim && !a.Once && len(anim.kids) == 0
		for _, f := range a.Frames {
			frame := anim.add("frame %s", art.FormatDuration(f.Duration))
			frame.option(f.Move != grid.Vec{}, "move", art.FormatVec(f.Move))
			if len(f.Layers) == 0 {
				addRows(frame, f.Art)
				empty := !slices.ContainsFunc(frame.kids, func(row *node) bool {
					return slices.ContainsFunc(row.cells, func(c grid.Cell) bool { return c.Glyph != 0 })
				})
				for _, row := range frame.kids {
					row.optional = empty
				}
			}
			for _, layer := range f.Layers {
				addRows(frame.add("layer %s", art.FormatName(layer.Name)), layer.Art)
			}
			for _, v := range f.Variants {
				axis, parts := "x", min(max(v.Parts, 1), mostParts)
				if v.Vertical {
					axis = "y"
				}
				addRows(frame.add("sub %s %d/%d", axis, min(max(v.Part+1, 1), parts), parts), v.Art)
			}
			frame.addRig(f.Rig)
		}
	}
	return root, sheets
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
		emit := n.add("emit %s %s", art.FormatVec(e.At), art.FormatName(e.What))
		emit.option(e.Every > 0, "every", art.FormatDuration(e.Every))
		emit.option(e.Count > 1, "count", fmt.Sprint(min(e.Count, art.MostCount)))
		emit.option(e.Speed != grid.Vec{}, "speed", art.FormatVec(e.Speed))
		emit.option(e.Spread != grid.Vec{}, "spread", art.FormatVec(e.Spread))
		emit.option(e.Gravity != 0, "gravity", art.FormatFixed(e.Gravity, -art.MostGravity, art.MostGravity))
		emit.option(e.Life > 0, "life", art.FormatDuration(e.Life))
	}
	for _, p := range r.Parts {
		part := n.add("part %s %s", art.FormatName(p.Sprite), art.FormatVec(grid.At(p.At.X, p.At.Y)))
		part.option(p.Anim != "", "anim", art.FormatName(p.Anim))
		part.option(p.Swap != "", "swap", art.FormatName(p.Swap))
		part.option(p.Mirror, "mirror")
		part.option(p.Behind, "behind")
	}
}
