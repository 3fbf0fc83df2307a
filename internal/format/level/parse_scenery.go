package level

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// This file has the meanings of the statements that make the picture: layers, their pieces and lights.

// DefaultLayer is the name of the layer that scenery is on before any "layer" statement.
const DefaultLayer = "playfield"

// leastPeriod is the shortest repeat of a layer. A shorter one would draw wide art thousands of times.
const leastPeriod = 8

func (p *parser) layer(st *syntax.Statement) {
	if len(p.level.Layers) == MaxLayers {
		st.Get("name").Fail(syntax.OverLimit, "the level is past the limit of %d layers", MaxLayers)
		p.reader.Stop()
	}
	repeat := st.Get("repeat")
	for _, period := range []syntax.Value{repeat, repeat.From(1)} {
		if period.Int() > 0 && period.Int() < leastPeriod {
			period.Fail(syntax.BadValue, "a period is 0, for none, or at least %d", leastPeriod)
		}
	}
	layer := Layer{Layer: PlaneOf(st), Name: st.Get("name").Word(), Guard: st.Guard()}
	p.level.Layers = append(p.level.Layers, layer)
}

// PlaneOf returns how the layer of a "layer" statement moves and is lit.
func PlaneOf(st *syntax.Statement) layers.Layer {
	plane := layers.Playfield(st.Get("depth").Int())
	parallax := st.Get("parallax")
	plane.Parallax = parallax.Vec()
	if parallax.Len() == 1 {
		plane.Parallax.Y = plane.Parallax.X
	}
	plane.Light = st.Get("light").Fixed()
	plane.Repeat = st.Get("repeat").Point()
	plane.Drift = st.Get("drift").Vec()
	plane.Offset = st.Get("offset").Vec()
	plane.Role = roleOf(st, plane)
	return plane
}

// roleOf returns the role of a layer: the one that it names, or else the one that its place suggests.
func roleOf(st *syntax.Statement, plane layers.Layer) layers.Role {
	switch {
	case st.Has("role"):
		return art.RoleOf(st.Get("role"))
	case plane.Parallax.X < grid.One:
		return layers.Far
	case plane.Depth == 0 && plane.Parallax.X == grid.One:
		return layers.Ground
	}
	return layers.Scenery
}

// addPiece adds to the last layer, or to the default one if there is none yet.
func (p *parser) addPiece(piece Piece) {
	if len(p.level.Layers) == 0 {
		p.level.Layers = []Layer{{Layer: layers.Playfield(0).As(layers.Ground), Name: DefaultLayer}}
	}
	layer := &p.level.Layers[len(p.level.Layers)-1]
	layer.Pieces = appendDoubling(layer.Pieces, piece)
}

// oneCopy is the Times of a piece that is not repeated.
var oneCopy = grid.Pt(1, 1)

func (p *parser) block(st *syntax.Statement) {
	plain := p.art.Ink(st.Get("ink"))
	if !p.reserveRows(st) {
		return
	}
	area := AreaOf(st)
	cells := p.art.ReadArt(st, area.Size(), plain)
	p.addPiece(Piece{At: area.Min, Art: cells, Guard: st.Guard(), Times: oneCopy})
}

func (p *parser) stamp(st *syntax.Statement) {
	piece := Piece{
		Sprite: st.Get("sprite").Name(),
		At:     st.Get("at").Point(),
		Anim:   st.Get("anim").Name(),
		Swap:   st.Get("swap").Name(),
		Mirror: st.Has("mirror"),
		Times:  st.Get("times").Size(),
		Ahead:  st.Get("ahead").Ticks(),
		Solid:  st.Has("solid"),
		Guard:  st.Guard(),
	}
	if p.reserve(st, piece.Times) {
		p.addPiece(piece)
	}
}

func (p *parser) mesh(st *syntax.Statement) {
	view := obj.ViewOf(st)
	if p.reserve(st, view.Size()) {
		p.addPiece(Piece{At: st.Get("at").Point(), Mesh: view, Guard: st.Guard(), Times: oneCopy})
	}
}

// emitter adds a blank sprite of one cell, which carries the emitter.
func (p *parser) emitter(st *syntax.Statement) {
	emitter := sprites.Emitter(art.EmitterOf(st))
	cell := grid.Pt(emitter.At.X.Floor(), emitter.At.Y.Floor())
	emitter.At = emitter.At.Sub(grid.At(cell.X, cell.Y))
	carrier := sprites.FromGrid(grid.New(1, 1))
	carrier.Emitters = []sprites.Emitter{emitter}
	emitted := syntax.Name{Text: emitter.What, At: st.Get("what").Span()}
	p.addPiece(Piece{At: cell, Emitter: carrier, Emitted: emitted, Guard: st.Guard(), Times: oneCopy})
}

func (p *parser) light(st *syntax.Statement) {
	p.level.Lights = appendDoubling(p.level.Lights, Light{Light: art.LightOf(st), Guard: st.Guard()})
}
