package paint

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player/ghosts"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/sprites"
)

// This file paints other players' heroes. They go on the ground before anything that moves, so
// that all of that is in front of them, and they leave out the cells where they could hide a danger.

const (
	ghostLightRadius = 9            // columns
	ghostLightPower  = grid.One / 2 // of one that stands alone
	mostNameColumns  = 20
)

// ghostTints are pale and cool, as few dangers are. A player's name chooses one.
var ghostTints = [...]grid.Color{
	grid.Hex(0x6c9cc0), grid.Hex(0x64a8a0), grid.Hex(0x8c90c8), grid.Hex(0x78a884), grid.Hex(0xa488b8),
}

// plainGhost stands for a hero that has no sprite.
var plainGhost = sprites.FromText("@")

// haunting is the memory for a frame's ghosts. Its scene shades them after the frame has been described.
type haunting struct {
	world   *sim.World
	spared  []grid.Rect // the hero, and the actors that are behind the ground
	named   []grid.Rect // where no more names may go
	shaders [ghosts.Most]struct{ figure, name ghostShader }
	names   [ghosts.Most]grid.Grid
}

// ghostShader makes art faint: glyphs of one colour, through which the level's backgrounds show.
type ghostShader struct {
	*haunting
	tint  grid.Color
	paper grid.Color // a background of its own, or None
}

// Shade implements compositor.ArtShader.
func (g *ghostShader) Shade(art grid.Cell, at grid.Point, _ grid.Fixed, _ compositor.Meter) grid.Cell {
	isBlank := art.Glyph == ' ' && art.BG == grid.None
	if isBlank || g.spares(at) {
		return grid.Cell{}
	}
	if art.Glyph == ' ' {
		art.Glyph = ':' // a block of colour would otherwise vanish
	}
	return grid.Cell{Glyph: art.Glyph, FG: g.tint, BG: g.paper}
}

// spares reports whether a cell of the level has something that no ghost may cover.
func (h *haunting) spares(cell grid.Point) bool {
	return h.world.IsTelling(cell) || slices.ContainsFunc(h.spared, cell.In)
}

// ghosts draws the painter's Ghosts.
func (p *Painter) ghosts(w *sim.World) {
	if len(p.Ghosts) == 0 {
		return
	}
	if p.haunting == nil {
		p.haunting = &haunting{}
	}
	p.haunting.begin(w)
	shown := len(p.Shown)
	for i, ghost := range p.Ghosts[:min(len(p.Ghosts), ghosts.Most)] {
		p.ghost(w, i, ghost)
	}
	p.Shown = p.Shown[:shown] // a ghost is nothing to pick for editing
	hatch.OfScene(p.scene).Shade(nil)
}

func (h *haunting) begin(w *sim.World) {
	h.world = w
	h.named = h.named[:0]
	h.spared = h.spared[:0]
	for a := range w.Actors() {
		if a == w.Hero() || w.Depth(a) < 0 {
			h.spared = append(h.spared, cellsOf(w.Figure(a)))
		}
	}
	if w.HasSight() { // the player has to see where the next step leads
		h.named = append(h.named, cellsOf(w.Figure(w.Hero())).Inset(-1))
	}
}

// cellsOf returns the cells of a figure's own sprite, or the one at its corner if it has none.
func cellsOf(f sim.Figure) grid.Rect {
	size := grid.Pt(1, 1)
	if f.Pose.Sprite != nil {
		size = f.Pose.Sprite.Size
	}
	return grid.Rect{Max: size}.Add(f.Spot.Cell())
}

// ghost draws the ghost with an index, with its light and its name, unless the fog hides it.
func (p *Painter) ghost(w *sim.World, index int, ghost ghosts.Ghost) {
	f := ghostFigure(w, ghost.Pose)
	middle := f.Spot.At.Add(figure.HalfOf(f.Pose.Sprite.Size))
	if !p.veil.Shows(middle.Cell()) {
		return
	}
	tint := tintOf(ghost.Name)
	power := ghostLightPower / grid.Fixed(p.ghostsAround(ghost.At)) // or a throng would dazzle
	p.Light(lighting.Light{Pos: middle, Radius: grid.Int(ghostLightRadius), Color: tint, Power: power})

	shaders := &p.haunting.shaders[index]
	shaders.name = ghostShader{haunting: p.haunting, tint: tint}
	if w.HasSight() {
		shaders.name.paper = grid.Black // the walls of such a level are often pale blocks
	}
	hatch.OfScene(p.scene).Shade(&shaders.name)
	p.ghostName(index, ghost.Name, f)

	shaders.figure = ghostShader{haunting: p.haunting, tint: faintIn(p.Contrast.Mode, tint)}
	hatch.OfScene(p.scene).Shade(&shaders.figure)
	p.Omit = figure.OmitLights
	p.Draw(&f, 0)
	p.Omit = figure.OmitNothing
}

// ghostFigure returns the hero of a world in a ghost's pose.
func ghostFigure(w *sim.World, pose ghosts.Pose) sim.Figure {
	sprite := w.Figure(w.Hero()).Pose.Sprite
	if sprite == nil {
		sprite = plainGhost
	}
	anchor := sprite.Anchor
	if pose.Mirror {
		anchor.X = grid.Int(sprite.Size.X) - anchor.X
	}
	return sim.Figure{
		Layer: layers.Playfield(0),
		Spot:  layers.Spot{At: pose.At.Sub(anchor)},
		Pose:  sprite.Pose(pose.Anim, pose.Ticks),
		Ticks: pose.Ticks,
		Look:  sprites.Look{Mirror: pose.Mirror},
	}
}

// ghostsAround counts the ghosts whose light is strong at a position.
func (p *Painter) ghostsAround(at grid.Vec) int {
	const reach = ghostLightRadius * grid.One / 2
	count := 0
	for _, ghost := range p.Ghosts {
		apart := ghost.At.Sub(at)
		if apart.X.Abs() < reach && apart.Y.Abs() < reach/2 {
			count++
		}
	}
	return count
}

func tintOf(name string) grid.Color {
	sum := 0
	for _, r := range name {
		sum += int(r)
	}
	return ghostTints[sum%len(ghostTints)]
}

// faintIn returns a tint, or a deeper colour if a mode would show the tint nearly as bright as white.
func faintIn(mode palettes.Mode, tint grid.Color) grid.Color {
	if mode.Normalises() {
		return grid.Hex(0x2090c0) // such a mode goes by hue alone
	}
	brightest := mode.Glyph(grid.White).Luma() * 4 / 5
	for range 4 {
		if mode.Glyph(tint).Luma() > brightest {
			tint = tint.Mix(grid.Black, grid.One/5)
		}
	}
	return tint
}

// ghostName writes a name above a figure, or else higher still, or else below it. A name that
// has no room to show whole is left out.
func (p *Painter) ghostName(index int, name string, f sim.Figure) {
	h := p.haunting
	size := f.Pose.Sprite.Size
	width := min(grid.TextWidth(name), mostNameColumns)
	for _, row := range [...]int{-1, -2, size.Y, size.Y + 1} {
		spot := layers.Spot{At: f.Spot.At.Add(grid.At((size.X-width)/2, row))}
		area := grid.Area(0, 0, width, 1).Add(spot.Cell())
		if !p.showsRow(area.Min.Y) || !h.hasRoom(area) {
			continue
		}
		h.named = append(h.named, grid.Area(area.Min.X-1, area.Min.Y, width+2, 1)) // with a space on each side
		if h.names[index].Size().X == 0 {
			h.names[index] = grid.New(mostNameColumns, 1)
		}
		art := h.names[index].View(grid.Area(0, 0, width, 1))
		art.Fill(grid.Cell{})
		art.Print(0, 0, name, grid.White, grid.None)
		p.art(f.Layer, art, spot)
		return
	}
}

// showsRow reports whether a row of the level is in the part of the view where the level shows.
func (p *Painter) showsRow(y int) bool {
	window := p.scene.Window
	if window.Empty() {
		window = grid.Rect{Max: p.scene.Size()}
	}
	row := y - p.camera.Y
	return row >= window.Min.Y && row < window.Max.Y
}

// hasRoom reports whether a name can be written in some cells of one row.
func (h *haunting) hasRoom(area grid.Rect) bool {
	for x := area.Min.X; x < area.Max.X; x++ {
		if h.spares(grid.Pt(x, area.Min.Y)) {
			return false
		}
	}
	return !slices.ContainsFunc(h.named, area.Overlaps)
}
