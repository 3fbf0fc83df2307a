package sprites

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
)

// Format returns the text of a .sprite file that Parse reads as s, which must be within the
// limits on a sprite. previous is the .sprite file that s was read from, or nil.
//
// If previous already says what s does, it is the result, byte for byte. Otherwise only the
// lines whose meaning changed are written anew. Comments follow what they stand above or
// beside, and stay behind if it is gone.
//
// What no file can say becomes the nearest thing that one can: a space in a name is '_', and
// a number out of range is the end of the range.
func Format(s *Sprite, previous []byte) []byte {
	text, hasStrays := format(s, previous, false)
	if !hasStrays {
		return text
	}
	// An ink that is declared among the frames may now come too late, or have gone with its frame.
	// If so, all such statements are gathered at the top.
	readBack := readPrevious(text, outlineOf(s).root, maphash.MakeSeed(), false)
	if !readBack.unchanged {
		text, _ = format(s, previous, true)
	}
	return text
}

func format(s *Sprite, previous []byte, gather bool) (text []byte, hasStrays bool) {
	next := outlineOf(s)
	root := next.root
	seed := maphash.MakeSeed()
	old := readPrevious(previous, root, seed, gather)
	if old.unchanged {
		return bytes.Clone(previous), false
	}
	w := writer{inks: art.NewWriter(old.inks, next.sheets...), newline: old.newline}
	w.isNewFile = len(old.root.children) == 0
	w.redraw = gather || w.inks.Widened
	for _, ink := range w.inks.Inks {
		root.add("%s", ink)
	}
	for _, stray := range old.strays { // they stay where they are
		i := slices.IndexFunc(root.children, stray.equal)
		if i >= 0 {
			root.children = slices.Delete(root.children, i, i+1)
		}
	}
	root.digest(seed)

	w.WriteString(old.start)
	w.children(root, old.root)
	w.WriteString(old.below)
	text = w.Bytes()
	if old.unended {
		text = bytes.TrimSuffix(text, []byte("\n"))
		text = bytes.TrimSuffix(text, []byte("\r"))
	}
	return text, len(old.strays) > 0
}

// writer writes the new outline over the previous file's.
type writer struct {
	bytes.Buffer
	inks      *art.Writer
	newline   string
	isNewFile bool
	redraw    bool // a row's old text may no longer mean the same
}

// queue is the children of one kind that are yet to be written.
type queue struct {
	nodes  []*node
	was    map[*node]*node // the old node that each replaces, if any
	placed int             // how many of them replace one
}

// children writes the children of n, each kind in the places that it has among those of old.
// A kind that has no place there goes where it would in a new file.
//
// Say that the old frame has a light and then a box, and the new one has those and a point. The
// light is written first and the box second, as the author had them. The point has no place, so it
// goes before the first old line of a kind that a new file has later than points: the light.
func (w *writer) children(n, old *node) {
	if len(n.children)+len(old.children) == 0 {
		return
	}
	queues := make([]queue, len(nodeKinds))
	kept := map[*node]bool{}
	for k, kind := range nodeKinds {
		nodes := n.ofKind(kind)
		was := pair(nodes, old.ofKind(kind))
		queues[k] = queue{nodes: nodes, was: was, placed: len(was)}
		for _, twin := range was {
			kept[twin] = true
		}
	}
	for _, twin := range old.children {
		k := slices.Index(nodeKinds, twin.kind)
		switch {
		case twin.isStray():
			w.unplaced(queues[:slices.Index(nodeKinds, rowKind)+1])
			w.WriteString(twin.written.above + twin.written.raw)
		case kept[twin]:
			w.unplaced(queues[:k])
			w.next(&queues[k])
		default:
			twin.walk(w.comments)
		}
	}
	w.unplaced(queues)
}

// unplaced empties each of the queues that has no place to wait for.
func (w *writer) unplaced(queues []queue) {
	for k := range queues {
		if queues[k].placed == 0 {
			w.next(&queues[k])
		}
	}
}

// next writes from a queue up to the first node that has a place. After the last such node it
// writes all the rest.
func (w *writer) next(q *queue) {
	hadPlace := q.placed > 0
	for len(q.nodes) > 0 {
		n := q.nodes[0]
		q.nodes = q.nodes[1:]
		if n.kind == rowKind && hadPlace {
			n.optional = false // a frame has all its rows or none
		}
		w.node(n, q.was[n])
		if q.was[n] == nil {
			continue
		}
		q.placed--
		if q.placed > 0 {
			return
		}
	}
}

// node writes n and its children in place of old, which is nil if n is new.
func (w *writer) node(n, old *node) {
	if old == nil {
		old = &node{written: &written{}}
	}
	was := old.written
	isNew := was.raw == ""
	lineEnd := w.newline
	if !isNew {
		lineEnd = was.raw[len(strings.TrimRight(was.raw, "\r\n")):]
	}
	w.WriteString(was.above)
	if isNew && n.kind == "anim" && (!n.optional || w.isNewFile) {
		w.WriteString(lineEnd) // a blank line sets it apart
	}
	switch {
	case isNew && n.optional:
	case n.kind == rowKind && (w.redraw || !slices.Equal(n.cells, old.cells)):
		w.WriteString(w.inks.Row(n.cells, w.inks.Inks.First(), was.row) + lineEnd)
	case isNew:
		w.WriteString(n.text + lineEnd)
	case n.text == old.text:
		w.WriteString(was.raw)
	default:
		w.WriteString(was.indent + respell(n.text, old) + was.comment + lineEnd)
	}
	w.children(n, old)
}

// comments writes what the author said of a node that is gone.
func (w *writer) comments(old *node) {
	if strings.TrimSpace(old.written.above) != "" {
		w.WriteString(old.written.above)
	}
	comment := strings.TrimSpace(old.written.comment)
	if comment != "" {
		w.WriteString(comment + w.newline)
	}
}

// respell returns a changed statement with the author's spelling of each value that did not
// change. If "frame 6t move 1 0" now moves by 2, the text is "frame 100ms move 2 0" and the result
// "frame 6t move 2 0". It gives up where the words no longer line up.
func respell(text string, old *node) string {
	words := strings.Fields(text)
	standard := strings.Fields(old.text)
	authors := strings.Fields(old.written.words)
	if old.kind == "credit" || len(standard) != len(authors) {
		return text
	}
	hasName := old.name() != "" || old.kind == "ink"
	for i := range min(len(words), len(standard)) {
		if i == 1 && hasName {
			continue
		}
		same := words[i] == standard[i]
		sameKeyword := same && authors[i] == standard[i]
		bothValues := isValue(standard[i]) && isValue(words[i])
		if !sameKeyword && !bothValues {
			break
		}
		if same {
			words[i] = authors[i]
		}
	}
	return strings.Join(words, " ")
}

// isValue tells a number or a colour, in its standard spelling, from a keyword.
func isValue(word string) bool {
	_, err := grid.ParseColor(word)
	return err == nil || strings.Contains("-0123456789", word[:1])
}
