package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/layers"
)

// drawWorld draws the level as the game would, but for what is hidden.
func (ed *levelEditor) drawWorld(s *halfcell.Scene) {
	ed.painter.HiddenLayers, ed.painter.Calm = 0, true
	for i := range ed.doc.LayerCount() {
		if !ed.shows(i) {
			ed.painter.HiddenLayers |= 1 << i
		}
	}
	ed.painter.World(s, ed.world, layers.CameraAt(grid.At(ed.camera.X, ed.camera.Y)))
	if ed.unlit {
		s.Ambient = grid.White
	}
}

// backstage is a game that shows the level alone.
type backstage struct{ *levelEditor }

func (b backstage) Draw(s *halfcell.Scene) {
	b.drawWorld(s)
	b.sights = b.sights[:0]
	for _, f := range b.painter.Shown {
		b.sights = append(b.sights, sightOf(s, f))
	}
}

// picture returns the level's cells on the screen, and finds the sights among them.
func (ed *levelEditor) picture() grid.Grid {
	if ed.backstage == nil {
		ed.backstage = halfcell.NewHeadless(backstage{ed}, ed.view, halfcell.Options{})
	}
	ed.backstage.Resize(ed.view)
	return ed.backstage.Screen()
}

// Draw implements halfcell.Game.
func (ed *levelEditor) Draw(s *halfcell.Scene) {
	ed.build()
	ed.fit()
	under := ed.picture()
	if ed.drawWorld(s); ed.active == leveldoc.Ground {
		s.Fade = grid.One / 3
	}
	port := ed.viewport()
	g, origin := s.UI.View(port), ed.origin().Sub(port.Min)
	ed.drawGround(g, ed.originOf(leveldoc.Ground).Sub(port.Min))
	for p, c := range ed.pending() {
		if at := p.Add(origin); at.In(g.Bounds()) && p.In(ed.reach()) {
			if c.Glyph == 0 {
				c.Glyph, c.BG = ' ', ui.Paper
			}
			g.Set(at.X, at.Y, c)
		}
	}
	if !ed.hideMarks {
		ed.drawMarks(g, origin)
	}
	if err := ed.trouble(); err != nil {
		drawLines(&chrome{Grid: g}, port.Dy()-1, err.Error(), ui.Alarm)
	}
	ed.drawOver(s.UI, under)
}

// drawMarks draws the signs and the corners of the things that have no picture. While art is
// being drawn they give way to any but a floor.
func (ed *levelEditor) drawMarks(g grid.Grid, origin grid.Point) {
	drawing := ed.tool.name != "things" && ed.active != leveldoc.Ground
	put := func(p grid.Point, glyph rune, fg, bg grid.Color) {
		if at := origin.Add(p); at.In(g.Bounds()) {
			if art := ed.sheet().At(p).Glyph; !drawing || art <= ' ' || art == '_' {
				g.Put(at.X, at.Y, grid.Cell{Glyph: glyph, FG: fg, BG: bg})
			}
		}
	}
	for _, m := range ed.marks() {
		r := m.area
		if m.sign == 0 {
			continue
		} else if r.Size() != grid.Pt(1, 1) {
			for _, y := range [...]int{r.Min.Y, r.Max.Y - 1} {
				put(grid.Pt(r.Min.X-1, y), '[', ui.Alarm, ui.Paper)
				put(grid.Pt(r.Max.X, y), ']', ui.Alarm, ui.Paper)
			}
		}
		put(r.Min, m.sign, ui.Paper, ui.Alarm)
	}
}

// drawPen draws the inks, or for the tiles their shapes and materials.
func (ed *levelEditor) drawPen(c *chrome, at grid.Point) {
	if ed.active != leveldoc.Ground {
		ed.drawInks(c, at)
		return
	}
	for i, key := range level.ShapeKeys[1:] + string(leveldoc.SpikeKey) {
		c.choice(at.X-1+3*i, at.Y, string(key)+" ", key == ed.pen.Glyph, func() { ed.pen.Glyph = key })
	}
	const rows, width = penRows - 2, panelWidth / 2
	inks := ed.inks()
	first := max(ed.inkIndex(inks), 0) / (2 * rows) * (2 * rows)
	for i, ink := range inks[first:min(first+2*rows, len(inks))] {
		_, material := ed.doc.TileOf(grid.Cell{Glyph: '#', FG: ink.FG})
		x, y, name := at.X-1+i%2*width, at.Y+1+i/2, shorten(cmp.Or(material, ed.text("no_material")), width-1)
		if c.choice(x, y, name, ink.FG == ed.pen.FG, func() { ed.setInk(ink) }); ink.FG != ed.pen.FG {
			c.Print(x+1, y, name, ink.FG, ui.Paper)
		}
	}
}

// drawGround draws the level's edge, and the tiles if they are to show. Those that stamps
// make are faint, since only their stamps can change them.
func (ed *levelEditor) drawGround(g grid.Grid, origin grid.Point) {
	whole, tiles := grid.Rect{Max: ed.doc.Size()}, ed.world.Tiles()
	shows := (ed.showTiles || ed.active == leveldoc.Ground) && !ed.hidden[ed.sheetName(leveldoc.Ground)]
	for y := range g.Size().Y {
		for x := range g.Size().X {
			switch p := grid.Pt(x, y).Sub(origin); {
			case !p.In(whole):
				if p.In(whole.Inset(-1)) {
					g.Set(x, y, grid.Cell{Glyph: ':', FG: ui.Dim, BG: deskColor})
				}
			case shows:
				if c := ed.doc.Sheet(leveldoc.Ground).At(p); c.Glyph != 0 {
					g.Set(x, y, c)
				} else if shape := tiles.At(p.X, p.Y).Shape; shape != level.Empty && ed.problem == nil {
					g.Set(x, y, grid.Cell{Glyph: rune(level.ShapeKeys[shape]), FG: ui.Dim})
				}
			}
		}
	}
	for _, run := range ed.slopes {
		key := ed.doc.Sheet(leveldoc.Ground).At(run.Min).Glyph
		g.View(run.Add(origin)).Fill(grid.Cell{Glyph: key, FG: ui.Paper, BG: ui.Alarm})
	}
}

// drawPanel lists the sheets round the active one. Each has a mark to hide it and one to lock it.
func (ed *levelEditor) drawPanel(c *chrome, area grid.Rect) {
	c.clear(area, ui.Paper)
	rule(c, area.Min.X, area.Min.Y, ed.text("group.layers")+" PgDn")
	order, room := ed.sheets(), max(area.Dy()-1, 0)
	first := max(min(slices.Index(order, ed.active)-room/2, len(order)-room), 0)
	for i, sheet := range order[first:min(first+room, len(order))] {
		y, name := area.Min.Y+1+i, ed.sheetName(sheet)
		c.choice(area.Min.X, y, shorten(strings.TrimSpace(name), panelWidth-9), sheet == ed.active, func() { ed.activate(sheet) })
		x := c.button(area.Max.X-6, y, check(!ed.hidden[name]), ui.Faint, ui.Paper, func() { ed.flag(ed.hidden, sheet) })
		lock, color := " - ", ui.Faint
		if ed.locked[name] {
			lock, color = " L ", ui.Alarm
		}
		c.button(x, y, lock, color, ui.Paper, func() { ed.flag(ed.locked, sheet) })
	}
}

func (ed *levelEditor) drawBar(c *chrome, y int) {
	x := 1
	if ed.active == leveldoc.Ground {
		shape, _ := ed.doc.TileOf(ed.pen.Cell)
		x = ed.keyButton(c, x, y, "tiles", ed.text("short.art"), barColor)
		x = ed.keyButton(c, x, y, "glyph", level.ShapeNames()[shape], barColor)
	} else {
		x = ed.keyButton(c, x, y, "tiles", ed.text("short.tiles"), barColor)
		x = ed.keyButton(c, x, y, "layers", shorten(ed.sheetName(ed.active), 12), barColor)
	}
	for _, name := range [...]string{"add", "properties", "map"} {
		x = ed.keyButton(c, x, y, name, ed.text("short."+name), barColor)
	}
}

// overview is a map of the whole level, on which to choose where to go.
type overview struct {
	*levelEditor
	scale grid.Point // cells of the level to one of the map
	cells grid.Grid
	at    grid.Point // in the level
}

func newOverview(ed *levelEditor) *overview {
	size, room := ed.doc.Size(), ed.view.Sub(grid.Pt(2, 2))
	o := &overview{levelEditor: ed, scale: grid.Pt((size.X+room.X-1)/room.X, (size.Y+room.Y-1)/room.Y), at: clampTo(ed.spot(), grid.Rect{Max: size})}
	o.cells = grid.New((size.X+o.scale.X-1)/o.scale.X, (size.Y+o.scale.Y-1)/o.scale.Y)
	o.cells.Fill(grid.Cell{Glyph: ' ', BG: ui.Paper})
	tiles := ed.world.Tiles()
	for y := range size.Y {
		for x := range size.X {
			if shape := tiles.At(x, y).Shape; shape != level.Empty && o.cells.At(x/o.scale.X, y/o.scale.Y).Glyph != '#' {
				o.cells.Set(x/o.scale.X, y/o.scale.Y, grid.Cell{Glyph: rune(level.ShapeKeys[shape]), FG: ui.Faint, BG: ui.Paper})
			}
		}
	}
	for _, kind := range []string{"actor", "water", "trigger", "console", "checkpoint", "door", "start"} {
		for _, t := range ed.doc.Things() {
			if at := t.Vec("at").Cell(); t.Kind == kind {
				o.cells.Set(at.X/o.scale.X, max(at.Y-1, 0)/o.scale.Y, grid.Cell{Glyph: signs[kind], FG: ui.Alarm, BG: ui.Paper})
			}
		}
	}
	return o
}

func (o *overview) bounds(view grid.Point) grid.Rect {
	return ui.Centred(o.cells.Size().Add(grid.Pt(2, 2)), view)
}

func (o *overview) Handle(e input.Event, view grid.Point) (closed bool) {
	step, r := arrows[e.Base], o.bounds(view)
	switch {
	case e.Is(input.KeyEsc, 0), e.Is('e', input.Ctrl), e.Kind == input.MouseDown && !e.At.In(r):
		return true
	case e.Kind == input.KeyPress:
		o.at = o.at.Add(grid.Pt(step.X*o.scale.X*2, step.Y*o.scale.Y))
	case e.Kind == input.MouseDown, e.Kind == input.MouseMove && e.At.In(r):
		cell := e.At.Sub(r.Min).Sub(grid.Pt(1, 1))
		o.at = grid.Pt(cell.X*o.scale.X, cell.Y*o.scale.Y).Add(o.scale.Div(2))
	}
	o.at = clampTo(o.at, grid.Rect{Max: o.doc.Size()})
	if closed = e.Is(input.KeyEnter, 0) || e.Kind == input.MouseDown; closed {
		o.look(o.at)
	}
	return closed
}

func (o *overview) Draw(g grid.Grid) {
	r := o.bounds(g.Size())
	inside := ui.Panel(g, r, o.name+" "+sizeWord(o.doc.Size()))
	ui.Label(g.View(r), r.Dy()-1, o.text("keys.list"), ui.Faint)
	inside.Draw(0, 0, o.cells)
	inside.Print(o.at.X/o.scale.X, o.at.Y/o.scale.Y, "@", ui.Paper, ui.Accent)
}
