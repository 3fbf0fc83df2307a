package sprites

import (
	"fmt"
	"path"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	formatVersion = 1
	mostParts     = 8 // of a cell, for a variant
)

// Parse reads a sprite file. A file whose name ends in .txt is plain art of one frame.
// The error lists every problem, each as "file:line:col: problem".
func Parse(file string, data []byte) (*Sprite, error) {
	text := syntax.Decode(data)
	if strings.EqualFold(path.Ext(file), ".txt") {
		return parsePlain(file, text)
	}
	return new(parser).parse(file, text)
}

func (p *parser) parse(file, text string) (*Sprite, error) {
	p.sprite = &Sprite{}
	p.Scanner = syntax.NewScanner(file, text, "sprite", formatVersion)
	handlers := syntax.Handlers{
		"size":   p.size,
		"anchor": func(st *syntax.OldStatement) { p.sprite.Anchor, p.anchored = st.Vec("the anchor"), true },
		"credit": p.credit,
		"ink":    p.ReadInk,
		"anim":   p.anim,
		"frame":  p.frame,
		"layer":  p.layer,
		"sub":    p.variant,
		"box":    p.box,
		"point":  p.point,
		"light":  func(st *syntax.OldStatement) { p.rig().Lights = append(p.rig().Lights, art.ReadLight(st)) },
		"emit":   p.emitter,
		"part":   p.part,
	}
	if p.taken != nil {
		for word, handle := range handlers {
			handlers[word] = func(st *syntax.OldStatement) { handle(st); p.taken[st.Pos().Line] = st.Taken() }
		}
	}
	p.Scanner.Dispatch(handlers)
	p.endAnim()
	err := p.Scanner.Err()
	if err != nil {
		return nil, err
	}
	if p.frames == 0 {
		return nil, syntax.Span{File: file}.OldErrorf("the sprite has no frame; add a size, then \"frame\" and its rows")
	}
	if !p.anchored {
		p.sprite.Anchor = defaultAnchor(p.sprite.Size)
	}
	return p.sprite, nil
}

func parsePlain(file, text string) (*Sprite, error) {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(text, " \n"), "\n") {
		line = strings.TrimRight(line, " ")
		at := syntax.Span{File: file, Line: len(lines) + 1}
		if at.Line > MaxSide || grid.TextWidth(line) > MaxSide {
			return nil, at.OldErrorf("the art is past the limit of %d cells a side", MaxSide)
		}
		for _, glyph := range line {
			at.Col++
			problem := art.Unfit(glyph)
			if problem != "" {
				return nil, at.OldErrorf("%s", problem)
			}
		}
		lines = append(lines, line)
	}
	if len(lines) == 1 && lines[0] == "" {
		return FromGrid(grid.New(1, 1)), nil
	}
	return FromText(strings.Join(lines, "\n")), nil
}

type parser struct {
	art.Reader
	sprite        *Sprite
	anchored      bool
	animAt        syntax.Span
	frames, cells int // so far, against the limits

	taken map[int]string // if not nil, gets each statement without its comment, by line
}

func (p *parser) currentAnim() *Anim {
	n := len(p.sprite.Anims)
	if n > 0 {
		return &p.sprite.Anims[n-1]
	}
	return nil
}

func (p *parser) currentFrame() *Frame {
	a := p.currentAnim()
	if a != nil && len(a.Frames) > 0 {
		return &a.Frames[len(a.Frames)-1]
	}
	return nil
}

// rig returns the rig of the frame, animation or sprite that was declared last.
func (p *parser) rig() *Rig {
	f := p.currentFrame()
	if f != nil {
		return &f.Rig
	}
	a := p.currentAnim()
	if a != nil {
		return &a.Rig
	}
	return &p.sprite.Rig
}

func (p *parser) size(st *syntax.OldStatement) {
	if p.sprite.Size != (grid.Point{}) {
		st.Fail("the size is given twice")
		return
	}
	p.sprite.Size = st.Size(grid.Pt(MaxSide, MaxSide))
	if st.Failed() {
		p.Scanner.Stop()
	}
}

func (p *parser) credit(st *syntax.OldStatement) {
	text, _ := st.Rest()
	p.sprite.Credits = append(p.sprite.Credits, syntax.Printable(text))
}

func (p *parser) anim(st *syntax.OldStatement) {
	p.endAnim()
	a := Anim{Name: st.Word("the animation's name")}
	if a.Name != "" && p.sprite.Anim(a.Name) != nil {
		st.Fail("animation %s is declared twice", syntax.Quote(a.Name))
	}
	p.animAt = st.Pos()
	st.Options(syntax.Options{"once": func() { a.Once = true }})
	p.sprite.Anims = append(p.sprite.Anims, a)
}

func (p *parser) endAnim() {
	a := p.currentAnim()
	if a == nil {
		return
	}
	if len(a.Frames) == 0 && p.Scanner.Err() == nil {
		p.Scanner.OldErrorf(p.animAt, "animation %s has no frame", syntax.Quote(a.Name))
		p.Scanner.Stop()
	}
	for i := range a.Frames {
		f := &a.Frames[i]
		f.Flatten()
		if f.Art.Bounds().Empty() {
			f.Art = grid.New(p.sprite.Size.X, p.sprite.Size.Y) // a frame of parts or lights alone
		}
	}
}

// reserve counts a sheet of art against the limits, before its memory is taken.
func (p *parser) reserve(st *syntax.OldStatement) bool {
	p.cells += p.sprite.Size.X * p.sprite.Size.Y
	switch {
	case p.sprite.Size == (grid.Point{}):
		st.FailAt(0, "the size must come before the first frame, as in \"size 5x2\"")
	case p.frames > MaxFrames:
		st.FailAt(0, "the sprite is past the limit of %d frames", MaxFrames)
	case p.cells > MaxCells:
		st.FailAt(0, "the sprite is past the limit of %d million cells", MaxCells/1_000_000)
	default:
		return true
	}
	p.Scanner.Stop()
	return false
}

func (p *parser) readArt(st *syntax.OldStatement) grid.Grid {
	return p.ReadArt(st, p.sprite.Size, p.FirstInk())
}

func (p *parser) frame(st *syntax.OldStatement) {
	f := Frame{Duration: DefaultDuration}
	if st.AtNumber() {
		f.Duration = st.Duration("a frame's length")
	}
	st.Options(syntax.Options{"move": func() { f.Move = st.Vec("a move") }})
	p.frames++
	if !p.reserve(st) {
		return
	}
	next := p.Scanner.Peek()
	if next != nil && next.IsRow() {
		f.Art = p.readArt(st)
	}
	if p.currentAnim() == nil {
		p.sprite.Anims = []Anim{{Name: DefaultAnim}}
	}
	a := p.currentAnim()
	a.Frames = append(a.Frames, f)
}

func (p *parser) layer(st *syntax.OldStatement) {
	f := p.currentFrame()
	if f == nil || !f.Art.Bounds().Empty() {
		st.Fail("a layer belongs straight after a frame line that has no rows of its own")
		p.Scanner.Stop()
		return
	}
	name := st.Word("the layer's name")
	// The frame line has already counted one sheet.
	if len(f.Layers) == 0 || p.reserve(st) {
		f.Layers = append(f.Layers, Layer{Name: name, Art: p.readArt(st)})
	}
}

func (p *parser) variant(st *syntax.OldStatement) {
	f := p.currentFrame()
	if f == nil {
		st.Fail("a sub-cell variant belongs after a frame")
	}
	v := Variant{Vertical: st.Choice("an axis", "x", "y") == 1}
	word := st.Word("a part of the cell, such as 1/3")
	_, err := fmt.Sscanf(word+"\n", "%d/%d\n", &v.Part, &v.Parts)
	if err != nil || v.Part < 1 || v.Part > v.Parts || v.Parts > mostParts {
		st.Fail("%s is not a part of a cell; write 1/3 for the first third, with up to %d parts", syntax.Quote(word), mostParts)
	}
	v.Part--
	if p.reserve(st) {
		v.Art = p.readArt(st)
		if f != nil {
			f.Variants = append(f.Variants, v)
		}
	}
}

func (p *parser) box(st *syntax.OldStatement) {
	box := Box{Name: st.Word("the box's name"), At: st.Vec("a position"), Size: st.Extent(grid.Pt(MaxSide, MaxSide))}
	p.rig().Boxes = append(p.rig().Boxes, box)
}

func (p *parser) point(st *syntax.OldStatement) {
	p.rig().Points = append(p.rig().Points, Point{Name: st.Word("the point's name"), At: st.Vec("a position")})
}

func (p *parser) emitter(st *syntax.OldStatement) {
	p.rig().Emitters = append(p.rig().Emitters, Emitter(art.ReadEmitter(st)))
}

func (p *parser) part(st *syntax.OldStatement) {
	part := Part{Sprite: st.Word("the part's sprite"), At: st.Point(), Line: st.Pos().Line}
	st.Options(syntax.Options{
		"anim":   func() { part.Anim = st.Word("an animation") },
		"swap":   func() { part.Swap = st.Word("a palette swap") },
		"mirror": func() { part.Mirror = true },
		"behind": func() { part.Behind = true },
	})
	p.rig().Parts = append(p.rig().Parts, part)
}
