package sprites

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// written is the way that an author wrote a node.
type written struct {
	number int    // of the line
	above  string // the comments and blank lines before it
	raw    string // the line itself, with its end

	// The parts of a statement's line. A row has only the comment, and row.
	indent, words, comment string
	row                    art.Row

	stray bool // it speaks of the whole sprite, from inside an animation
}

// previousFile is the file that Format replaces.
type previousFile struct {
	root      *node // its nodes, in their order in the file
	inks      art.Inks
	strays    []*node
	unchanged bool // it already says what the new file is to say

	start   string // its byte-order mark, if it has one
	below   string // the lines after the last statement
	newline string
	unended bool // its last line has no end
}

// readPrevious returns data laid out for comparison with next, or an empty file if data is not
// a sprite. With gather, stray statements move to the top.
func readPrevious(data []byte, next *node, seed maphash.Seed, gather bool) *previousFile {
	f := &previousFile{root: &node{}, newline: "\n"}
	text := syntax.Decode(data)
	var p parser
	s, err := p.parse("", text)
	if err != nil {
		return f
	}
	f.root = outlineOf(s).root
	f.unchanged = f.root.equal(next)
	if f.unchanged {
		return f
	}
	f.inks = p.art.Inks
	for _, ink := range f.inks {
		f.root.add("%s", ink)
	}
	f.root.digest(seed)

	m := newMatcher(f, f.rawLines(data, text), gather)
	for st := range art.SpriteTable.Statements("", text) {
		m.matchStatement(st)
		for row := range st.Rows() {
			m.matchRow(row, s.Size.X)
		}
	}
	m.finish()
	return f
}

// rawLines returns the file's lines with their ends as they were saved, and notes how that was.
func (f *previousFile) rawLines(data []byte, text string) []string {
	raw := string(data)
	if syntax.IsUTF16(data) || !strings.Contains(raw, "\n") {
		raw = text // UTF-16 is saved as UTF-8, and an old Mac's line ends as LF
	} else if strings.HasPrefix(raw, syntax.ByteOrderMark) {
		f.start = syntax.ByteOrderMark
		raw = raw[len(syntax.ByteOrderMark):]
	}
	if 2*strings.Count(raw, "\r\n") > strings.Count(raw, "\n") {
		f.newline = "\r\n"
	}
	f.unended = !strings.HasSuffix(raw, "\n")
	if f.unended {
		raw += f.newline
	}
	return slices.Collect(strings.Lines(raw))
}

// matcher goes through a file's lines in order, and gives each to the node that it made.
type matcher struct {
	file     *previousFile
	lines    []string // raw
	lastLine int      // the number of the last that was matched
	gather   bool

	unmatched map[siblings][]*node
	// The latest node of each of these sorts.
	anim, frame, sheet, anchor *node
}

// siblings stands for the children of one node that are of one kind.
type siblings struct {
	parent *node
	kind   string
}

func newMatcher(f *previousFile, lines []string, gather bool) *matcher {
	m := &matcher{file: f, lines: lines, gather: gather, unmatched: map[siblings][]*node{}}
	f.root.walk(func(parent *node) {
		for _, child := range parent.children {
			key := siblings{parent, child.kind}
			m.unmatched[key] = append(m.unmatched[key], child)
		}
	})
	return m
}

// take returns a node's first child of a kind that has no line yet.
func (m *matcher) take(parent *node, kind string) *node {
	key := siblings{parent, kind}
	first := m.unmatched[key][0]
	m.unmatched[key] = m.unmatched[key][1:]
	return first
}

// takeLine returns the line of the given number, with the comments between it and the last.
func (m *matcher) takeLine(number int) *written {
	above := strings.Join(m.lines[m.lastLine:number-1], "")
	m.lastLine = number
	return &written{number: number, above: above, raw: m.lines[number-1]}
}

func (m *matcher) matchRow(row syntax.Line, width int) {
	w := m.takeLine(row.Number)
	w.row = art.SplitRow(row.Text, width, m.file.inks.KeyWidth())
	w.comment = w.row.Comment
	m.take(m.sheet, rowKind).written = w
}

func (m *matcher) matchStatement(st *syntax.Statement) {
	w := m.takeLine(st.Number)
	w.words = st.Written()
	w.indent, w.comment, _ = strings.Cut(st.Text, w.words)

	root := m.file.root
	var n *node
	switch {
	case st.Word == headerKind || st.Rule.Is(art.OfSprite):
		n = m.takeOfSprite(st.Word)
		w.stray = m.anim != nil && !m.gather
	case st.Word == "anim":
		n = m.take(root, st.Word)
		m.anim, m.frame = n, nil
	case st.Word == "frame":
		if m.anim == nil { // the default animation, which has no line
			m.anim = m.take(root, "anim")
			m.anim.written = &written{number: st.Number}
		}
		n = m.take(m.anim, st.Word)
		m.frame, m.sheet = n, n
	case st.Rule.Is(art.OfFrame):
		n = m.take(m.frame, st.Word)
		m.sheet = n
	default:
		n = m.take(cmp.Or(m.frame, m.anim, root), st.Word)
	}
	n.written = w
	if w.stray {
		parent := cmp.Or(m.frame, m.anim)
		parent.children = append(parent.children, n)
		m.file.strays = append(m.file.strays, n)
	}
}

// takeOfSprite is take for a statement about the whole sprite.
//
// A file may have several "anchor" lines, of which only the last counts, but its outline has one
// node. So each further line gets a new node that takes over the text, and the earlier node is
// left empty. It then matches nothing in the new outline, and its line is dropped.
func (m *matcher) takeOfSprite(kind string) *node {
	root := m.file.root
	if kind != "anchor" {
		return m.take(root, kind)
	}
	earlier := m.anchor
	if earlier == nil {
		m.anchor = m.take(root, kind)
		return m.anchor
	}
	m.anchor = root.add("%s", earlier.text)
	m.anchor.sum = earlier.sum
	earlier.text, earlier.sum = "", 0
	return m.anchor
}

// finish drops the nodes that have no line, and puts the rest in the order of their lines.
func (m *matcher) finish() {
	root := m.file.root
	m.file.below = strings.Join(m.lines[m.lastLine:], "")
	root.walk(func(parent *node) {
		isElsewhere := func(child *node) bool { return child.written == nil || parent == root && child.isStray() }
		parent.children = slices.DeleteFunc(parent.children, isElsewhere)
		order := func(child *node) int {
			if parent == root && child.kind == "anim" {
				// Every animation sorts after every other line, so gathered statements come first.
				return len(m.lines) + child.written.number
			}
			return child.written.number
		}
		slices.SortFunc(parent.children, func(a, b *node) int { return order(a) - order(b) })
	})
}
