package editor

import (
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// spotlight is the light in a level at the place where a sprite was picked.
type spotlight struct {
	at      grid.Point // the sprite's top-left corner
	ambient grid.Color
	walls   lighting.Walls
	lights  []lighting.Light
}

// The colours of the sheet.
const (
	deskColor          = grid.Black | 0x0c1020
	earlier, later     = grid.Black | 0x4058b0, grid.Black | 0x30784c // the frames of the onion skin
	otherLayer         = grid.Black | 0x707888
	opaqueDot          = '·'
	darkTile, paleTile = grid.Black | 0x161a26, grid.Black | 0x1e2332
)

// Tick implements halfcell.Game.
func (ed *spriteEditor) Tick(h *halfcell.Host, in input.State) error {
	if ed.playing {
		ed.idle = 0
	}
	return ed.bench.Tick(h, in)
}

// animates reports whether the preview is running, and needs its ticks on time.
func (ed *spriteEditor) animates() bool {
	return ed.idle < restTicks && len(ed.doc.Pose().Anim.Frames) > 1
}

// Draw implements halfcell.Game.
func (ed *spriteEditor) Draw(s *halfcell.Scene) {
	ed.fit()
	port := ed.viewport()
	if ed.playing {
		ed.drawChrome(&chrome{Grid: s.UI})
		ed.dialogs[len(ed.dialogs)-1].Draw(s.UI)
		ed.drawPreview(s, port)
		return
	}
	g, origin := s.UI.View(port), ed.origin().Sub(port.Min)
	g.Fill(grid.Cell{Glyph: ' ', FG: deskColor, BG: deskColor})
	ed.drawSheet(g, origin)
	if ed.tool.name == "things" {
		ed.drawRig(g, origin)
	}
	ed.drawOver(s.UI, s.UI)
	if window := ed.ownPanel(); !ed.hidePanel {
		window.Min.Y++
		ed.drawPreview(s, window)
	}
}

// showing is the animation playing in the whole viewport.
type showing struct{ ed *spriteEditor }

func (p *showing) Handle(e input.Event, _ grid.Point) (closed bool) {
	ed := p.ed
	switch step := arrows[e.Base]; {
	case e.Is(input.KeyF8, 0):
		ed.nextMode()
	case e.Kind == input.KeyPress && step != grid.Point{}:
		count := len(ed.doc.Sprite.Anims)
		ed.doc.Go(spritedoc.Place{Anim: (ed.doc.Anim + step.X + step.Y + count) % count})
		ed.ticks = 0
	case e.Kind == input.KeyPress && !e.Repeat, e.Kind == input.MouseDown:
		ed.playing = false
	}
	return !ed.playing
}

func (p *showing) Draw(g grid.Grid) {
	drawLines(&chrome{Grid: g}, g.Size().Y-2, p.ed.text("keys.watch", "mode", p.ed.host.Mode().Name()), ui.Accent)
}

// drawRig tints the top-left cell of each mark, with its sign there if the art has no glyph.
// A small sprite has no room for more: the mark at the cursor gets its outline too.
func (ed *spriteEditor) drawRig(g grid.Grid, origin grid.Point) {
	for _, m := range ed.marks() {
		glyph, at := ed.doc.Pose().Frame.Art.At(m.area.Min.X, m.area.Min.Y).Glyph, m.area.Min.Add(origin)
		if glyph <= ' ' {
			glyph = m.sign
		}
		g.Put(at.X, at.Y, grid.Cell{Glyph: glyph, FG: ui.Paper, BG: ui.Alarm})
	}
}

func (ed *spriteEditor) drawSheet(g grid.Grid, origin grid.Point) {
	frame := ed.doc.Bounds().Add(origin)
	edge := func(r grid.Rect, glyph rune) { g.View(r).Fill(grid.Cell{Glyph: glyph, FG: ui.Dim, BG: deskColor}) }
	edge(frame.Inset(-1), '+')
	edge(grid.Rect{Min: frame.Min.Sub(grid.Pt(0, 1)), Max: frame.Max.Add(grid.Pt(0, 1))}, '-')
	edge(grid.Rect{Min: frame.Min.Sub(grid.Pt(1, 0)), Max: frame.Max.Add(grid.Pt(1, 0))}, '|')
	// Pointers in the edge find the cursor whatever the colours.
	g.Print(origin.X+ed.cursor.X, frame.Min.Y-1, "v", ui.Accent, deskColor)
	g.Print(frame.Min.X-1, origin.Y+ed.cursor.Y, ">", ui.Accent, deskColor)

	if ed.symmetric {
		g.Print(frame.Min.X+(frame.Dx()-1)/2, frame.Max.Y, []string{"><", "^"}[frame.Dx()%2], ui.Accent, deskColor)
	}
	size := " " + sizeWord(frame.Size())
	g.Print(min(frame.Max.X+1, g.Size().X-len(size)), frame.Max.Y, size, ui.Dim, deskColor)

	seen, pending := frame.Intersect(g.Bounds()), ed.pending()
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			g.Set(x, y, ed.shown(grid.Pt(x, y).Sub(origin), pending))
		}
	}
	// What floats past the right or the bottom will make the sprite grow.
	for p, c := range pending {
		if at := p.Add(origin); ed.gesture.floats && c.Glyph != 0 && p.X >= 0 && p.Y >= 0 && !at.In(frame) {
			c.BG = c.BG.Or(deskColor)
			g.Set(at.X, at.Y, c)
		}
	}
	if ed.work == nil {
		return
	}
	// Parts are faint, and only where the frame's own art is clear.
	for _, rig := range ed.doc.Pose().Rigs() {
		for _, part := range rig.Parts {
			if sprite := ed.work.Pack().Game.Sprite(part.Sprite); sprite != nil {
				ed.drawPart(g, origin, part, sprites.Look{Mirror: part.Mirror}.Apply(sprite.Pose(part.Anim, 0).Frame.Art))
			}
		}
	}
}

func (ed *spriteEditor) drawPart(g grid.Grid, origin grid.Point, part sprites.Part, cells grid.Grid) {
	for y := range cells.Size().Y {
		for x, c := range cells.Row(y) {
			if p := part.At.Add(grid.Pt(x, y)); c.Glyph > ' ' && ed.doc.Pose().Frame.Art.At(p.X, p.Y).Glyph == 0 {
				g.Print(origin.X+p.X, origin.Y+p.Y, string(c.Glyph), otherLayer, deskColor)
			}
		}
	}
}

// shown returns a cell of the frame as the editor shows it.
func (ed *spriteEditor) shown(p grid.Point, pending canvas.Patch) (c grid.Cell) {
	d := ed.doc
	for sheet := range max(d.LayerCount(), d.Sheet+1) {
		isActive := sheet == d.Sheet
		if !isActive && d.Sheet >= d.LayerCount() || len(ed.hidden) > 0 && ed.hidden[ed.sheetName(sheet)] {
			continue
		}
		top := d.Art(sheet).At(p.X, p.Y)
		if isActive {
			top = pending.Over(d, p)
		}
		if top.Glyph != 0 {
			top.BG = top.BG.Or(c.BG)
			c = top
		}
	}
	tiles, blank := [...]grid.Color{darkTile, paleTile}, grid.Black
	if ed.onPaper {
		tiles, blank = [...]grid.Color{pale(pale(darkTile)), pale(pale(ui.Dim))}, grid.White
	}
	switch frames := d.Pose().Anim.Frames; {
	case c.Glyph == ' ' && c.BG == grid.None && !ed.noDots:
		c.Glyph, c.FG, c.BG = opaqueDot, ui.Dim, blank
	case c.Glyph == ' ':
		c.BG = c.BG.Or(blank)
	case c.Glyph == 0 && ed.onion && len(frames) > 1:
		c = grid.Cell{Glyph: frames[(d.Frame+len(frames)-1)%len(frames)].Art.At(p.X, p.Y).Glyph, FG: earlier}
		if c.Glyph <= ' ' {
			c = grid.Cell{Glyph: frames[(d.Frame+1)%len(frames)].Art.At(p.X, p.Y).Glyph, FG: later}
		}
	}
	if c.Glyph == 0 {
		c.Glyph = ' '
	}
	c.BG = c.BG.Or(tiles[(p.X/2+p.Y)&1])
	return c
}

// drawPanel leaves the interface clear over the preview, which is drawn on the scene.
func (ed *spriteEditor) drawPanel(c *chrome, area grid.Rect) {
	title := ed.text("preview")
	if ed.light != nil && !ed.unlit {
		title = ed.text("preview_lit")
	}
	if ed.playing {
		c.clear(area, ui.Paper)
	}
	rule(c, area.Min.X, area.Min.Y, "F4 "+title)
	c.spots = append(c.spots, spot{area, ed.runs("watch"), ed.runs("light")})
}

// previewed returns what the preview shows, and how long its animation has run.
func (ed *spriteEditor) previewed() (pose sprites.Pose, ticks int) {
	pose, ticks = ed.doc.Pose(), ed.ticks
	if pose.Anim.Once {
		const pause = grid.TickRate
		ticks %= grid.Ticks(pose.Anim.Duration()) + pause
	}
	if ed.idle < restTicks {
		pose.Frame = pose.Anim.Frame(ticks)
	}
	return pose, ticks
}

// drawPreview plays the animation under the interface, in the level's light if that is known.
func (ed *spriteEditor) drawPreview(s *halfcell.Scene, window grid.Rect) {
	pose, ticks := ed.previewed()
	light := ed.light
	if light == nil || ed.unlit {
		light = &spotlight{}
	}
	// A sprite that is too large shows the part round the cursor.
	spare := window.Size().Sub(pose.Sprite.Size)
	corner := clampTo(window.Size().Div(2).Sub(ed.cursor), grid.Rect{Min: spare, Max: grid.Pt(1, 1)})
	if spare.X >= 0 {
		corner.X = spare.X / 2
	}
	if spare.Y >= 0 {
		corner.Y = (spare.Y + 1) / 2
	}
	camera := light.at.Sub(window.Min).Sub(corner)
	s.Begin(layers.CameraAt(grid.At(camera.X, camera.Y)), ed.ticks)
	s.Ambient, s.Walls = light.ambient, light.walls
	for _, l := range light.lights {
		l.Flicker = 0
		s.Light(l)
	}
	figure := sim.Figure{Layer: layers.Playfield(0), Spot: layers.Spot{At: grid.At(light.at.X, light.at.Y)}, Pose: pose, Ticks: ticks}
	if light.ambient == grid.None {
		figure.Layer.Light = 0
	}
	var game *sim.Game
	if ed.work != nil {
		game = ed.work.Pack().Game
	}
	ed.painter.Calm = true
	ed.painter.Figure(s, game, figure)
}

// drawBar draws the animation's name and its frames.
func (ed *spriteEditor) drawBar(c *chrome, y int) {
	const nameWidth = 10
	pose := ed.doc.Pose()
	count, layered := len(pose.Anim.Frames), len(pose.Frame.Layers)+len(pose.Frame.Variants) > 0
	x := ed.keyButton(c, 1, y, "animations", shorten(pose.Anim.Name, nameWidth), barColor)
	x = c.button(x, y, "PgDn", ui.Accent, barColor, ed.runs("next_frame"))
	most := 7
	if layered || count > 9 {
		most = 3
	}
	first := max(min(ed.doc.Frame-most/2, count-most), 0)
	for i := first; i < min(first+most, count); i++ {
		label, fg, bg := " "+strconv.Itoa(i+1), ui.Text, barColor
		if i == ed.doc.Frame {
			label, fg, bg = "["+label[1:]+"]", ui.Paper, ui.Accent
			x++
		}
		x = c.button(x, y, label, fg, bg, func() { ed.doc.Go(spritedoc.Place{Anim: ed.doc.Anim, Frame: i, Sheet: ed.doc.Sheet}) })
	}
	if count > most {
		x = c.Print(x, y, " /"+strconv.Itoa(count), ui.Faint, barColor)
	}
	x = ed.keyButton(c, x+2, y, "copy_frame", ed.text("short.copy_frame"), barColor)
	x = ed.keyButton(c, x, y, "timing", art.FormatDuration(pose.Frame.Duration), barColor)
	if layered {
		ed.keyButton(c, x, y, "layers", shorten(ed.sheetName(ed.doc.Sheet), nameWidth), barColor)
	}
}
