package editor

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// picker chooses a sprite to edit, on the paused screen or from a list.
type picker struct {
	*Editor
	game     *player.Game
	sights   []sight // the likeliest first
	chosen   int
	level    spotlight  // the light of the paused screen
	corner   grid.Point // of the view, in the level
	dialog   dialog
	surveyed survey
}

// survey is what the sights depend on.
type survey struct {
	pack *pack.Pack
	view grid.Point
}

// sight is a sprite on the screen.
type sight struct {
	name string
	area grid.Rect
	sim.Figure
}

func newPicker(e *Editor, g *player.Game) *picker {
	p := &picker{Editor: e, game: g}
	p.dialog = e.askLeftover(func(s screen) { p.replace(p, s) })
	return p
}

// sightOf returns where a figure is on a scene's screen. Of one that repeats it is the middle copy.
func sightOf(s *halfcell.Scene, f sim.Figure) sight {
	view := s.Size()
	area := grid.Rect{Max: f.Pose.Sprite.Size}.Add(f.Spot.Cell()).Add(layerOrigin(s.Visible(f.Layer), view))
	if period := f.Layer.Repeat; period != (grid.Point{}) {
		area = area.Add(grid.Pt(nearestCopy(area.Min.X-view.X/2, period.X), nearestCopy(area.Min.Y-view.Y/2, period.Y)))
	}
	return sight{area: area, Figure: f}
}

// cell returns what the sprite shows at a place on the screen, before any light.
func (s sight) cell(at grid.Point) grid.Cell {
	if !at.In(s.area) {
		return grid.Cell{}
	}
	at = at.Sub(s.area.Min)
	return s.Look.Apply(s.Pose.Frame.Art).At(at.X, at.Y)
}

// survey finds the sprites that the paused screen shows. It is the game's own picture that
// says so, and the engine may not have drawn one yet.
func (p *picker) survey() {
	halfcell.NewHeadless(surveyor{p}, p.view, halfcell.Options{}).Screen()
}

type surveyor struct{ *picker }

func (p surveyor) Draw(s *halfcell.Scene) {
	names := map[*sprites.Sprite]string{}
	for name := range p.game.Pack().SpriteFiles() {
		names[p.game.Pack().Game.Sprite(name)] = name
	}
	view := grid.Rect{Max: s.Size()}
	p.sights = nil
	for _, f := range p.game.DrawPaused(s) {
		if seen := sightOf(s, f); seen.area.Overlaps(view) && names[f.Pose.Sprite] != "" {
			seen.name = names[f.Pose.Sprite]
			p.sights = append(p.sights, seen)
		}
	}
	p.level, p.corner = spotlight{ambient: s.Ambient.Or(grid.White), walls: s.Walls, lights: slices.Clone(s.Lights())}, p.game.Camera().Cell()
	// Someone who pauses beside a thing most likely means that thing: an actor, and not the hero.
	focus, actors := view.Max.Div(2), map[*sprites.Sprite]int{}
	if w := p.game.World(); w != nil {
		focus = w.Hero().Pos.Cell().Sub(p.corner).Sub(grid.Pt(0, 1))
		for a := range w.Actors() {
			actors[w.Figure(a).Pose.Sprite] = 1
		}
		actors[w.Figure(w.Hero()).Pose.Sprite] = 2
	}
	rank := func(s sight) int {
		const scenery, hero = 16, 10 // columns that each counts as further away
		gap := clampTo(focus, s.area).Sub(focus)
		return max(gap.X, -gap.X) + 2*max(gap.Y, -gap.Y) + [...]int{scenery, 0, hero}[actors[s.Pose.Sprite]]
	}
	slices.SortStableFunc(p.sights, func(a, b sight) int { return rank(a) - rank(b) })
	p.chosen = 0
}

// layerOrigin returns where a layer's (0, 0) is on the screen, given what may be seen of it,
// which is the view with an even margin.
func layerOrigin(visible grid.Rect, view grid.Point) grid.Point {
	return view.Sub(visible.Size()).Div(2).Sub(visible.Min)
}

// nearestCopy returns the multiple of period that brings offset nearest to 0.
func nearestCopy(offset, period int) int {
	if period == 0 {
		return 0
	}
	return ((offset+period/2)%period+period)%period - period/2 - offset
}

// Tick implements halfcell.Game.
func (p *picker) Tick(h *halfcell.Host, in input.State) error {
	h.CaptureKeys(false)
	if p.surveyed != (survey{p.game.Pack(), p.view}) || p.corner != p.game.Camera().Cell() {
		p.surveyed = survey{p.game.Pack(), p.view}
		p.survey()
	}
	for _, e := range in.Events {
		_, typed := e.Typed()
		switch step := arrows[e.Base]; {
		case p.dialog != nil:
			if p.dialog.Handle(e, p.view) {
				p.dialog = nil
			}
		case e.Is(input.KeyEsc, 0), e.Is(input.KeyF2, 0) && !e.Repeat, e.Is('q', input.Ctrl):
			return halfcell.Quit
		case typed && e.Base != ' ', len(p.sights) == 0 && e.Kind == input.KeyPress, e.Kind == input.MouseDown && e.At.Y == p.view.Y-1:
			if p.dialog = p.gallery(p.text("sprites"), p.spriteItems(p.edit)); typed && e.Base != '/' {
				p.dialog.Handle(e, p.view)
			}
		case len(p.sights) == 0:
		case e.Is(input.KeyEnter, 0), e.Is(' ', 0), e.Kind == input.MouseDown && p.pointAt(e.At):
			p.edit(p.sights[p.chosen].name)
		case e.Kind == input.MouseMove:
			p.pointAt(e.At)
		case e.Is(input.KeyTab, 0):
			p.step(1)
		case e.Is(input.KeyTab, input.Shift):
			p.step(-1)
		case e.Kind == input.KeyPress && step != grid.Point{}:
			p.step(step.X + step.Y)
		}
	}
	return nil
}

// step chooses the likeliest copy of the next sprite.
func (p *picker) step(by int) {
	var firsts []int
	at := 0
	for i, s := range p.sights {
		if slices.IndexFunc(p.sights, func(other sight) bool { return other.name == s.name }) == i {
			if s.name == p.sights[p.chosen].name {
				at = len(firsts)
			}
			firsts = append(firsts, i)
		}
	}
	p.chosen = firsts[(at+by+len(firsts))%len(firsts)]
}

// pointAt chooses the nearest sprite that has a glyph at a cell, or else the smallest round it.
func (p *picker) pointAt(at grid.Point) (found bool) {
	score := func(s sight) (inked, depth, smallness int) {
		if s.cell(at).Glyph > ' ' {
			inked, depth = 1, s.Layer.Depth
		}
		return inked, depth, -s.area.Dx() * s.area.Dy()
	}
	for i, s := range p.sights {
		if !at.In(s.area) {
			continue
		}
		a1, a2, a3 := score(s)
		b1, b2, b3 := score(p.sights[p.chosen])
		if !found || cmp.Or(a1-b1, a2-b2, a3-b3) > 0 {
			p.chosen, found = i, true
		}
	}
	return found
}

// edit opens a sprite, at the frame and in the light that it has on the screen if it is there.
func (p *picker) edit(name string) {
	ed, light := p.openSprite(name), p.level
	ed.exitKey = input.KeyF2
	light.at = p.corner.Add(p.view.Div(2))
	i := slices.IndexFunc(p.sights, func(s sight) bool { return s.name == name })
	if i >= 0 {
		if p.sights[p.chosen].name == name {
			i = p.chosen
		}
		s := p.sights[i]
		light.at = s.area.Min.Add(p.corner)
		ed.doc.Go(spritedoc.Place{Anim: slices.Index(s.Pose.Sprite.AnimNames(), s.Pose.Anim.Name), Frame: s.Pose.Anim.Index(s.Ticks)})
		// Its own lights shine from the copy that is being edited.
		light.lights = slices.DeleteFunc(slices.Clone(light.lights), func(l lighting.Light) bool { return hasLight(s, light.at, l) })
	}
	if p.level.ambient != grid.None {
		ed.light = &light
	}
	p.replace(p, ed)
}

func hasLight(s sight, corner grid.Point, l lighting.Light) bool {
	for _, rig := range s.Pose.Rigs() {
		if slices.ContainsFunc(rig.Lights, func(own lighting.Light) bool { return own.Radius == l.Radius }) {
			return l.Pos.Cell().In(grid.Rect{Max: s.area.Size()}.Add(corner).Inset(-1))
		}
	}
	return false
}

// Draw implements halfcell.Game.
func (p *picker) Draw(s *halfcell.Scene) {
	p.game.DrawPaused(s)
	c := &chrome{Grid: s.UI}
	if p.dialog == nil && len(p.sights) > 0 {
		chosen := p.sights[p.chosen]
		area := chosen.area.Intersect(grid.Rect{Max: p.view}.Inset(1))
		outline(s.UI, area)
		label := " " + chosen.name + " "
		at := clampTo(grid.Pt(area.Min.X+(area.Dx()-ui.Width(label))/2, area.Min.Y-1), grid.Rect{Max: p.view.Sub(grid.Pt(ui.Width(label)-1, 1))})
		s.UI.Print(at.X, at.Y, label, ui.Paper, ui.Accent)
	}
	drawLines(c, p.view.Y-1, p.text("keys.pick"), ui.Text)
	if p.dialog != nil {
		p.dialog.Draw(s.UI)
	}
}

// Close implements screen.
func (p *picker) Close() error { return nil }
