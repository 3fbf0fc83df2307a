package sprites

import (
	"path"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Parse reads a sprite file. A file whose name ends in .txt is plain art of one frame.
// The error lists every problem, each as "file:line:col: problem".
func Parse(file string, data []byte) (*Sprite, error) {
	sprite, err := parseText(file, syntax.Decode(data))
	return sprite, syntax.BlameEncoding(file, data, err)
}

func parseText(file, text string) (*Sprite, error) {
	if strings.EqualFold(path.Ext(file), ".txt") {
		return parsePlain(file, text)
	}
	return new(parser).parse(file, text)
}

func parsePlain(file, text string) (*Sprite, error) {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(text, " \n"), "\n") {
		line = strings.TrimRight(line, " ")
		at := syntax.Span{File: file, Line: len(lines) + 1}
		if at.Line > MaxSide || grid.TextWidth(line) > MaxSide {
			at.Col = 1
			return nil, at.Errorf(syntax.OverLimit, "the art is past the limit of %d cells a side", MaxSide)
		}
		for _, glyph := range line {
			at.Col++
			at.EndCol = at.Col + 1
			if art.Unfit(glyph) != "" {
				return nil, art.UnfitAt(at, glyph)
			}
		}
		lines = append(lines, line)
	}
	if len(lines) == 1 && lines[0] == "" {
		return FromGrid(grid.New(1, 1)), nil
	}
	return FromText(strings.Join(lines, "\n")), nil
}

// parser builds a Sprite from the statements of art.SpriteTable.
type parser struct {
	reader *syntax.Reader
	art    art.Reader
	sprite *Sprite

	hasAnchor bool
	animAt    syntax.Span // the name of the last animation
	frames    int         // counted so far against MaxFrames
	cells     int         // and against MaxCells
}

func (p *parser) parse(file, text string) (*Sprite, error) {
	p.sprite = &Sprite{}
	p.reader = art.SpriteTable.NewReader(file, text).ReuseMemory()
	p.reader.Read(syntax.Meanings{
		"size":   p.size,
		"anchor": p.anchor,
		"credit": p.credit,
		"ink":    p.art.DeclareInk,
		"anim":   p.anim,
		"frame":  p.frame,
		"layer":  p.layer,
		"sub":    p.variant,
		"box":    p.box,
		"point":  p.point,
		"light":  p.light,
		"emit":   p.emitter,
		"part":   p.part,
	})
	p.endAnim()
	if p.reader.Failed() {
		return nil, p.reader.Err()
	}
	if p.frames == 0 {
		problem := syntax.Span{File: file}.Errorf(syntax.Missing, "the sprite has no frame")
		return nil, problem.Advise(`add a size, then "frame" and its rows`)
	}
	if !p.hasAnchor {
		p.sprite.Anchor = defaultAnchor(p.sprite.Size)
	}
	return p.sprite, nil
}

// lastAnim returns the animation that is being read, or nil.
func (p *parser) lastAnim() *Anim {
	anims := p.sprite.Anims
	if len(anims) == 0 {
		return nil
	}
	return &anims[len(anims)-1]
}

// lastFrame returns the frame that is being read, or nil.
func (p *parser) lastFrame() *Frame {
	anim := p.lastAnim()
	if anim == nil || len(anim.Frames) == 0 {
		return nil
	}
	return &anim.Frames[len(anim.Frames)-1]
}

// rig returns the rig of the frame, animation or sprite that was declared last.
func (p *parser) rig() *Rig {
	switch {
	case p.lastFrame() != nil:
		return &p.lastFrame().Rig
	case p.lastAnim() != nil:
		return &p.lastAnim().Rig
	}
	return &p.sprite.Rig
}

func (p *parser) size(st *syntax.Statement) {
	if p.sprite.Size != (grid.Point{}) {
		st.Fail(syntax.Duplicate, "the size is given twice")
		return
	}
	p.sprite.Size = st.Get("size").Size()
	if st.Failed() {
		p.reader.Stop() // every row would be blamed too
	}
}

func (p *parser) anchor(st *syntax.Statement) {
	p.sprite.Anchor = st.Get("at").Vec()
	p.hasAnchor = true
}

func (p *parser) credit(st *syntax.Statement) {
	p.sprite.Credits = append(p.sprite.Credits, syntax.Printable(st.Get("text").Word()))
}

func (p *parser) anim(st *syntax.Statement) {
	p.endAnim()
	name := st.Get("name")
	if name.Valid() && p.sprite.Anim(name.Word()) != nil {
		name.Fail(syntax.Duplicate, "animation %s is declared twice", syntax.Quote(name.Word())).About(name.Word())
	}
	p.animAt = name.Span()
	p.sprite.Anims = append(p.sprite.Anims, Anim{Name: name.Word(), Once: st.Has("once")})
}

// endAnim checks the animation that has been read, and gives each of its frames its Art.
func (p *parser) endAnim() {
	anim := p.lastAnim()
	if anim == nil {
		return
	}
	if len(anim.Frames) == 0 && !p.reader.Failed() {
		problem := p.animAt.Errorf(syntax.Missing, "animation %s has no frame", syntax.Quote(anim.Name))
		p.reader.Report(problem.About(anim.Name))
		p.reader.Stop()
	}
	for i := range anim.Frames {
		frame := &anim.Frames[i]
		frame.Flatten()
		if frame.Art.Bounds().Empty() { // a frame of parts or lights alone
			frame.Art = grid.New(p.sprite.Size.X, p.sprite.Size.Y)
		}
	}
}

// reserve counts a sheet of art against the limits before its memory is taken, and reports
// whether it fits.
func (p *parser) reserve(st *syntax.Statement) bool {
	p.cells += p.sprite.Size.X * p.sprite.Size.Y
	switch {
	case p.sprite.Size == (grid.Point{}):
		st.FailLine(syntax.Missing, `the size must come before the first frame, as in "size 5x2"`)
	case p.frames > MaxFrames:
		st.FailLine(syntax.OverLimit, "the sprite is past the limit of %d frames", MaxFrames)
	case p.cells > MaxCells:
		st.FailLine(syntax.OverLimit, "the sprite is past the limit of %d million cells", MaxCells/1_000_000)
	default:
		return true
	}
	p.reader.Stop()
	return false
}

func (p *parser) readSheet(st *syntax.Statement) grid.Grid {
	return p.art.ReadArt(st, p.sprite.Size, p.art.Inks.First())
}

func (p *parser) frame(st *syntax.Statement) {
	p.frames++
	if !p.reserve(st) {
		return
	}
	frame := Frame{Duration: st.Get("length").Duration(), Move: st.Get("move").Vec()}
	if st.HasRows() {
		frame.Art = p.readSheet(st)
	}
	if p.lastAnim() == nil {
		p.sprite.Anims = []Anim{{Name: DefaultAnim}}
	}
	anim := p.lastAnim()
	anim.Frames = append(anim.Frames, frame)
}

func (p *parser) layer(st *syntax.Statement) {
	frame := p.lastFrame()
	if frame == nil || !frame.Art.Bounds().Empty() {
		st.Fail(syntax.Misplaced, "a layer belongs straight after a frame line that has no rows of its own")
		p.reader.Stop()
		return
	}
	isCounted := len(frame.Layers) == 0 // the frame's line has counted one sheet
	if isCounted || p.reserve(st) {
		layer := Layer{Name: st.Get("name").Word(), Locked: st.Has("locked"), Hidden: st.Has("hidden")}
		layer.Art = p.readSheet(st)
		frame.Layers = append(frame.Layers, layer)
	}
}

func (p *parser) variant(st *syntax.Statement) {
	frame := p.lastFrame()
	if frame == nil {
		st.Fail(syntax.Misplaced, "a sub-cell variant belongs after a frame")
	}
	if !p.reserve(st) {
		return
	}
	part, parts, _ := art.ParseCellPart(st.Get("part").Word()) // the table has checked it
	variant := Variant{Vertical: st.Get("axis").Word() == "y", Part: part - 1, Parts: parts}
	variant.Art = p.readSheet(st)
	if frame != nil {
		frame.Variants = append(frame.Variants, variant)
	}
}

func (p *parser) box(st *syntax.Statement) {
	rig := p.rig()
	box := Box{Name: st.Get("name").Word(), At: st.Get("at").Vec(), Size: st.Get("size").Extent()}
	rig.Boxes = append(rig.Boxes, box)
}

func (p *parser) point(st *syntax.Statement) {
	rig := p.rig()
	rig.Points = append(rig.Points, Point{Name: st.Get("name").Word(), At: st.Get("at").Vec()})
}

func (p *parser) light(st *syntax.Statement) {
	rig := p.rig()
	rig.Lights = append(rig.Lights, art.LightOf(st))
}

func (p *parser) emitter(st *syntax.Statement) {
	rig := p.rig()
	rig.Emitters = append(rig.Emitters, Emitter(art.EmitterOf(st)))
}

func (p *parser) part(st *syntax.Statement) {
	rig := p.rig()
	rig.Parts = append(rig.Parts, Part{
		Sprite: st.Get("sprite").Word(),
		At:     st.Get("at").Point(),
		Anim:   st.Get("anim").Word(),
		Swap:   st.Get("swap").Word(),
		Mirror: st.Has("mirror"),
		Behind: st.Has("behind"),
		Line:   st.Number,
	})
}
