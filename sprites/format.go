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
	text, strays := format(s, previous, false)
	if strays {
		// An ink that is declared among the frames may now come too late, or have gone with one.
		want, _ := outline(s)
		if !readPrevious(text, want, maphash.MakeSeed(), false).unchanged {
			text, _ = format(s, previous, true)
		}
	}
	return text
}

func format(s *Sprite, previous []byte, gather bool) (text []byte, strays bool) {
	root, sheets := outline(s)
	seed := maphash.MakeSeed()
	old := readPrevious(previous, root, seed, gather)
	if old.unchanged {
		return bytes.Clone(previous), false
	}
	w := writer{inks: art.NewWriter(old.inks, sheets...), newline: old.newline, fresh: len(old.root.kids) == 0}
	w.redraw = gather || w.inks.Widened
	for _, ink := range w.inks.Inks {
		root.add("%s", ink)
	}
	for _, stray := range old.strays {
		i := slices.IndexFunc(root.kids, stray.equal)
		if i >= 0 {
			root.kids = slices.Delete(root.kids, i, i+1)
		}
	}
	root.digest(seed)
	w.WriteString(old.start)
	w.kids(root, old.root)
	w.WriteString(strings.Join(old.below, ""))
	text = w.Bytes()
	if old.unended {
		text = bytes.TrimSuffix(bytes.TrimSuffix(text, []byte("\n")), []byte("\r"))
	}
	return text, len(old.strays) > 0
}

type writer struct {
	bytes.Buffer
	inks    *art.Writer
	newline string
	fresh   bool // there is no previous file
	redraw  bool // a row's old text may no longer mean the same
}

// kids writes the kids of n, each kind in the places that it has in old.
func (w *writer) kids(n, old *node) {
	if len(n.kids)+len(old.kids) == 0 {
		return
	}
	was, kept := map[*node]*node{}, map[*node]bool{}
	var queues [len(kinds)][]*node // the kids yet to be written
	var places [len(kinds)]int     // how many of them have a place in old
	for k, kind := range kinds {
		queues[k] = ofKind(n.kids, kind)
		for kid, twin := range pair(queues[k], ofKind(old.kids, kind)) {
			was[kid], kept[twin] = twin, true
			places[k]++
		}
	}
	// next writes kids of one kind, up to the first that has a place; after the last, all the rest.
	next := func(k int) {
		placed := places[k] > 0
		for len(queues[k]) > 0 {
			kid := queues[k][0]
			queues[k] = queues[k][1:]
			if kid.kind == "row" && placed {
				kid.optional = false // a frame has all its rows or none
			}
			w.node(kid, was[kid])
			if was[kid] != nil {
				places[k]--
				if places[k] > 0 {
					return
				}
			}
		}
	}
	unplaced := func(before int) {
		for k := range before {
			if places[k] == 0 {
				next(k)
			}
		}
	}
	for _, twin := range old.kids {
		k := slices.Index(kinds[:], twin.kind)
		switch {
		case twin.written.stray:
			unplaced(slices.Index(kinds[:], "layer"))
			w.WriteString(strings.Join(twin.written.above, "") + twin.written.raw)
		case kept[twin]:
			unplaced(k)
			next(k)
		default:
			twin.walk(w.comments)
		}
	}
	unplaced(len(kinds))
}

func ofKind(nodes []*node, kind string) []*node {
	var found []*node
	for _, n := range nodes {
		if n.kind == kind && (n.written == nil || !n.written.stray) {
			found = append(found, n)
		}
	}
	return found
}

// pair finds for each new node the old one that it most likely was: the same at either end of
// the list, then the same anywhere, then one of the same name, and then any that is left.
func pair(nodes, olds []*node) map[*node]*node {
	if len(nodes) == 0 || len(olds) == 0 {
		return nil
	}
	was, taken := map[*node]*node{}, map[*node]bool{}
	for len(nodes) > 0 && len(olds) > 0 {
		n, o := len(nodes)-1, len(olds)-1
		if nodes[0].sum == olds[0].sum {
			was[nodes[0]], nodes, olds = olds[0], nodes[1:], olds[1:]
		} else if nodes[n].sum == olds[o].sum {
			was[nodes[n]], nodes, olds = olds[o], nodes[:n], olds[:o]
		} else {
			break
		}
	}
	type likeness struct {
		sum  uint64
		name string
	}
	for _, like := range []func(*node) likeness{
		func(n *node) likeness { return likeness{sum: n.sum} },
		func(n *node) likeness { return likeness{name: n.name()} },
		func(*node) likeness { return likeness{} },
	} {
		free := map[likeness][]*node{}
		for _, old := range olds {
			if !taken[old] {
				free[like(old)] = append(free[like(old)], old)
			}
		}
		for _, n := range nodes {
			queue := free[like(n)]
			if was[n] == nil && len(queue) > 0 {
				was[n], taken[queue[0]], free[like(n)] = queue[0], true, queue[1:]
			}
		}
	}
	return was
}

// name returns the name that the statement declares, or "".
func (n *node) name() string {
	switch n.kind {
	case "anim", "layer", "box", "point", "part":
		return strings.Fields(n.text)[1]
	}
	return ""
}

// node writes n and its kids in place of old, which is nil if n is new.
func (w *writer) node(n, old *node) {
	if old == nil {
		old = &node{written: &written{}}
	}
	was := old.written
	w.WriteString(strings.Join(was.above, ""))
	end := w.newline
	if was.raw != "" {
		end = was.raw[len(strings.TrimRight(was.raw, "\r\n")):]
	}
	switch {
	case was.raw == "" && n.optional:
		if n.kind == "anim" && w.fresh {
			w.WriteString(end)
		}
	case n.kind == "row" && (w.redraw || !slices.Equal(n.cells, old.cells)):
		w.WriteString(w.inks.Row(n.cells, w.inks.FirstInk(), was.row) + end)
	case was.raw == "":
		if n.kind == "anim" {
			w.WriteString(end)
		}
		w.WriteString(n.text + end)
	case n.text == old.text:
		w.WriteString(was.raw)
	default:
		w.WriteString(was.indent + respell(n.text, old) + was.comment + end)
	}
	w.kids(n, old)
}

// comments writes what the author said of a node that is gone.
func (w *writer) comments(old *node) {
	above := strings.Join(old.written.above, "")
	if strings.TrimSpace(above) != "" {
		w.WriteString(above)
	}
	comment := strings.TrimSpace(old.written.comment)
	if comment != "" {
		w.WriteString(comment + w.newline)
	}
}

// respell returns a changed statement with the author's spelling of each value that did not
// change, such as 6t for 100ms. It gives up where the words no longer line up.
func respell(text string, old *node) string {
	words, standard, authors := strings.Fields(text), strings.Fields(old.text), strings.Fields(old.written.words)
	if old.kind == "credit" || len(standard) != len(authors) {
		return text
	}
	isValue := func(word string) bool {
		_, err := grid.ParseColor(word)
		return err == nil || strings.Contains("-0123456789", word[:1])
	}
	for i := range min(len(words), len(standard)) {
		same := words[i] == standard[i]
		named := i == 1 && (old.name() != "" || old.kind == "ink")
		if named {
			continue
		}
		if !isValue(standard[i]) && (!same || authors[i] != standard[i]) || !isValue(words[i]) && !same {
			break
		}
		if same {
			words[i] = authors[i]
		}
	}
	return strings.Join(words, " ")
}
