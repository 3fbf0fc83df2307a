package sprites

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const byteOrderMark = "\ufeff"

// written is the way that an author wrote a node.
type written struct {
	number int      // of the line
	above  []string // the comments and blank lines before it, with their line ends
	raw    string   // the line itself, with its end
	// The parts of a statement's line. A row has the comment alone.
	indent, words, comment string
	row                    art.Row
	stray                  bool // it speaks of the whole sprite, from inside an animation
}

// previousFile is the file that Format replaces.
type previousFile struct {
	root      *node // its nodes in their order in the file
	inks      []art.Ink
	strays    []*node
	start     string   // its byte-order mark, if it has one
	below     []string // the lines after the last statement
	newline   string
	unended   bool // its last line has no end
	unchanged bool // it says what the new file is to say
}

// readPrevious returns data laid out for comparison with next, or an empty file if data is not
// a sprite. With gather, stray statements move to the top.
func readPrevious(data []byte, next *node, seed maphash.Seed, gather bool) *previousFile {
	f := &previousFile{root: &node{}, newline: "\n"}
	text, p := syntax.Decode(data), parser{taken: map[int]string{}}
	s, err := p.parse("", text)
	if err != nil {
		return f
	}
	f.root, _ = outline(s)
	f.unchanged = f.root.equal(next)
	if f.unchanged {
		return f
	}
	f.inks = p.Inks
	for _, ink := range p.Inks {
		f.root.add("%s", ink)
	}
	f.root.digest(seed)

	raw := string(data)
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) || !strings.Contains(raw, "\n") {
		raw = text // UTF-16 is saved as UTF-8, and an old Mac's line ends as LF
	} else if rest, ok := strings.CutPrefix(raw, byteOrderMark); ok {
		f.start, raw = byteOrderMark, rest
	}
	if 2*strings.Count(raw, "\r\n") > strings.Count(raw, "\n") {
		f.newline = "\r\n"
	}
	f.unended = !strings.HasSuffix(raw, "\n")
	if f.unended {
		raw += f.newline
	}
	f.attach(slices.Collect(strings.Lines(raw)), text, &p, gather)
	return f
}

// attach gives each node its line, and puts the nodes in the order of their lines.
func (f *previousFile) attach(raw []string, text string, p *parser, gather bool) {
	type group struct {
		owner *node
		kind  string
	}
	waiting := map[group][]*node{}
	f.root.walk(func(n *node) {
		for _, kid := range n.kids {
			waiting[group{n, kid.kind}] = append(waiting[group{n, kid.kind}], kid)
		}
	})
	take := func(owner *node, kind string) *node {
		g := group{owner, kind}
		n := waiting[g][0]
		waiting[g] = waiting[g][1:]
		return n
	}
	var anim, frame, sheet, anchor *node
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimRight(line, " \t\r\n")
		body := strings.TrimSpace(line)
		if body == "" || body[0] == '#' {
			f.below = append(f.below, raw[number-1])
			continue
		}
		w := &written{number: number, above: f.below, raw: raw[number-1], words: p.taken[number]}
		f.below = nil
		if body[0] == '|' {
			w.row = art.SplitRow(line, p.sprite.Size.X, max(len(p.FirstInk().Key), 1))
			w.comment = w.row.Comment
			take(sheet, "row").written = w
			continue
		}
		if w.words == "" { // the first line, which the scanner reads by itself
			w.words, _, _ = strings.Cut(body, "#")
			w.words = strings.TrimSpace(w.words)
		}
		w.indent, w.comment, _ = strings.Cut(line, w.words)
		var n *node
		kind := strings.TrimSuffix(strings.Fields(w.words)[0], ":")
		switch kind {
		case "halfcell", "size", "anchor", "credit", "ink":
			if kind == "anchor" && anchor != nil { // the last one counts
				n = f.root.add("%s", anchor.text)
				n.sum, anchor.text, anchor.sum = anchor.sum, "", 0
			} else {
				n = take(f.root, kind)
			}
			if kind == "anchor" {
				anchor = n
			}
			w.stray = anim != nil && !gather
			if w.stray {
				owner := cmp.Or(frame, anim)
				owner.kids, f.strays = append(owner.kids, n), append(f.strays, n)
			}
		case "anim":
			n = take(f.root, kind)
			anim, frame = n, nil
		case "frame":
			if anim == nil {
				anim = take(f.root, "anim")
				anim.written = &written{number: number}
			}
			n = take(anim, kind)
			frame, sheet = n, n
		case "layer", "sub":
			n = take(frame, kind)
			sheet = n
		default:
			n = take(cmp.Or(frame, anim, f.root), kind)
		}
		n.written = w
	}
	f.root.walk(func(n *node) {
		n.kids = slices.DeleteFunc(n.kids, func(kid *node) bool { return kid.written == nil || n == f.root && kid.written.stray })
		place := func(kid *node) int {
			if n == f.root && kid.kind == "anim" {
				return kid.written.number + number // after what was gathered
			}
			return kid.written.number
		}
		slices.SortFunc(n.kids, func(a, b *node) int { return place(a) - place(b) })
	})
}

func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, kid := range n.kids {
		kid.walk(visit)
	}
}
