package sprites

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
)

// Format works on two trees of nodes: the outline of what the new file is to say, and the outline
// of the previous file, in which each node also knows how its author wrote it.

// The kinds of node that are not a statement in the table.
const (
	headerKind = "halfcell"
	rowKind    = "row"
)

// nodeKinds lists the kinds of node in the order in which a new file has them.
var nodeKinds = slices.Concat(
	[]string{headerKind},
	art.SpriteTable.WordsOf(art.OfSprite),
	[]string{rowKind},
	art.SpriteTable.WordsOf(art.OfFrame),
	art.SpriteTable.WordsOf(art.InRig),
	art.SpriteTable.WordsOf(art.Section),
)

// A node is a statement or a row of art, with the nodes that belong to it.
type node struct {
	kind     string      // a statement's first word, or rowKind
	text     string      // of a statement, in its standard spelling
	cells    []grid.Cell // of a row
	children []*node
	optional bool     // the file means the same without this line
	sum      uint64   // a hash of the node and its children, once digest has run
	written  *written // how the previous file has it, or nil
}

// add appends a statement to the node's children, and returns it.
func (n *node) add(format string, args ...any) *node {
	child := &node{text: fmt.Sprintf(format, args...)}
	child.kind, _, _ = strings.Cut(child.text, " ")
	n.children = append(n.children, child)
	return child
}

// option adds words to the statement if they are needed.
func (n *node) option(needed bool, words ...string) {
	if needed {
		n.text += " " + strings.Join(words, " ")
	}
}

// name returns the name that tells the statement from others of its kind, or "".
func (n *node) name() string {
	if !art.SpriteTable.Rule(n.kind).Is(art.Named) {
		return ""
	}
	return strings.Fields(n.text)[1]
}

// isStray reports whether the previous file has the node among the animations, though it speaks
// of the whole sprite.
func (n *node) isStray() bool { return n.written != nil && n.written.stray }

func (n *node) equal(other *node) bool {
	return n.text == other.text &&
		slices.Equal(n.cells, other.cells) &&
		slices.EqualFunc(n.children, other.children, (*node).equal)
}

// digest sets the sum of the node and of all below it, and returns the node's.
func (n *node) digest(seed maphash.Seed) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seed)
	hash.WriteString(n.text)
	for _, c := range n.cells {
		maphash.WriteComparable(&hash, c)
	}
	for _, child := range n.children {
		maphash.WriteComparable(&hash, child.digest(seed))
	}
	n.sum = hash.Sum64()
	return n.sum
}

// walk visits the node, and then all below it.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, child := range n.children {
		child.walk(visit)
	}
}

// ofKind returns the node's children of one kind, less the strays.
func (n *node) ofKind(kind string) []*node {
	var found []*node
	for _, child := range n.children {
		if child.kind == kind && !child.isStray() {
			found = append(found, child)
		}
	}
	return found
}

// pair finds for each new node the old one that it most likely was: the same at either end of
// the list, then the same anywhere, then one of the same name, and then any that is left.
func pair(news, olds []*node) map[*node]*node {
	if len(news) == 0 || len(olds) == 0 {
		return nil
	}
	was := map[*node]*node{}
	news, olds = pairEnds(was, news, olds)
	olds = pairBy(was, news, olds, func(n *node) uint64 { return n.sum })
	olds = pairBy(was, news, olds, (*node).name)
	pairBy(was, news, olds, func(*node) bool { return true })
	return was
}

// pairEnds pairs the nodes that are the same at the start and end of both lists, and returns
// those between.
func pairEnds(was map[*node]*node, news, olds []*node) (newsLeft, oldsLeft []*node) {
	for len(news) > 0 && len(olds) > 0 {
		lastNew, lastOld := len(news)-1, len(olds)-1
		switch {
		case news[0].sum == olds[0].sum:
			was[news[0]] = olds[0]
			news, olds = news[1:], olds[1:]
		case news[lastNew].sum == olds[lastOld].sum:
			was[news[lastNew]] = olds[lastOld]
			news, olds = news[:lastNew], olds[:lastOld]
		default:
			return news, olds
		}
	}
	return news, olds
}

// pairBy pairs each new node that has no pair yet with the first old one that has the same key.
// It returns the old nodes that are left.
func pairBy[K comparable](was map[*node]*node, news, olds []*node, key func(*node) K) []*node {
	waiting := map[K][]*node{}
	for _, old := range olds {
		waiting[key(old)] = append(waiting[key(old)], old)
	}
	taken := map[*node]bool{}
	for _, n := range news {
		queue := waiting[key(n)]
		if was[n] == nil && len(queue) > 0 {
			was[n] = queue[0]
			taken[queue[0]] = true
			waiting[key(n)] = queue[1:]
		}
	}
	return slices.DeleteFunc(slices.Clone(olds), func(old *node) bool { return taken[old] })
}
