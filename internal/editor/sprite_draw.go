package editor

import (
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/art"
	"github.com/halfcell/halfcell/internal/spritedoc"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/world"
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

// Draw implements halfcell.Game.
func (ed *spriteEditor) Draw(s *halfcell.Scene) {
	ed.fit()
	port := ed.viewport()
	g, origin := s.UI.View(port), ed.origin().Sub(port.Min)
	g.Fill(grid.Cell{Glyph: ' ', FG: deskColor, BG: deskColor})
	ed.drawSheet(g, origin)
	if ed.tool.name == "things" {
		drawMarks(g, origin, ed.marks())
	}
	ed.drawOver(s.UI)
	if !ed.hidePanel {
		ed.drawPreview(s)
	}
}

func drawMarks(g grid.Grid, origin grid.Point, marks []mark) {
	for _, m := range marks {
		if r := m.area.Add(origin); m.sign != 0 && r.Overlaps(g.Bounds()) {
			if r.Dx()*r.Dy() > 1 {
				outline(g, r, ui.Alarm)
			}
			g.Print(r.Min.X, r.Min.Y, string(m.sign), ui.Paper, ui.Alarm)
		}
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

	seen := frame.Intersect(g.Bounds())
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			g.Set(x, y, ed.shown(grid.Pt(x, y).Sub(origin)))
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
func (ed *spriteEditor) shown(p grid.Point) (c grid.Cell) {
	d := ed.doc
	for sheet := range max(d.LayerCount(), d.Sheet+1) {
		isActive := sheet == d.Sheet
		if !isActive && d.Sheet >= d.LayerCount() || len(ed.hidden) > 0 && ed.hidden[ed.sheetName(sheet)] {
			continue
		}
		top := d.Art(sheet).At(p.X, p.Y)
		if isActive && ed.gesture != nil {
			top = ed.gesture.patch.Over(d, p)
		}
		if top.Glyph != 0 {
			top.BG = top.BG.Or(c.BG)
			c = top
		}
	}
	switch frames := d.Pose().Anim.Frames; {
	case c.Glyph == ' ' && c.BG == grid.None && !ed.noDots:
		c.Glyph, c.FG, c.BG = opaqueDot, ui.Dim, grid.Black
	case c.Glyph == ' ':
		c.BG = c.BG.Or(grid.Black)
	case c.Glyph == 0 && ed.onion && len(frames) > 1:
		c = grid.Cell{Glyph: frames[(d.Frame+len(frames)-1)%len(frames)].Art.At(p.X, p.Y).Glyph, FG: earlier}
		if c.Glyph <= ' ' {
			c = grid.Cell{Glyph: frames[(d.Frame+1)%len(frames)].Art.At(p.X, p.Y).Glyph, FG: later}
		}
	}
	if c.Glyph == 0 {
		c.Glyph = ' '
	}
	c.BG = c.BG.Or([...]grid.Color{darkTile, paleTile}[(p.X/2+p.Y)&1])
	return c
}

// drawPanel leaves the interface clear over the preview, which is drawn on the scene.
func (ed *spriteEditor) drawPanel(c *chrome, area grid.Rect) {
	title := ed.text("preview")
	if ed.light != nil && !ed.unlit {
		title = ed.text("preview_lit")
	}
	rule(c, area.Min.X, area.Min.Y, title)
	c.spots = append(c.spots, spot{area, ed.runs("light")})
}

// drawPreview plays the animation under the interface, in the level's light if that is known.
func (ed *spriteEditor) drawPreview(s *halfcell.Scene) {
	pose, window := ed.doc.Pose(), ed.ownPanel()
	window.Min.Y++
	ticks := ed.ticks
	if pose.Anim.Once {
		const pause = grid.TickRate
		ticks %= grid.Ticks(pose.Anim.Duration()) + pause
	}
	if ed.idle < restTicks {
		pose.Frame = pose.Anim.Frame(ticks)
	}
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
		s.Light(l)
	}
	figure := world.Figure{Layer: layers.Playfield(0), Spot: layers.Spot{At: grid.At(light.at.X, light.at.Y)}, Pose: pose, Ticks: ticks}
	if light.ambient == grid.None {
		figure.Layer.Light = 0
	}
	var game *world.Game
	if ed.work != nil {
		game = ed.work.Pack().Game
	}
	ed.painter.Figure(s, game, figure)
}

// drawBar draws the animation's name and its frames.
func (ed *spriteEditor) drawBar(c *chrome, y int) {
	pose := ed.doc.Pose()
	x := c.button(1, y, "^T", ui.Accent, barColor, ed.runs("animations"))
	x = c.button(x, y, " "+pose.Anim.Name+" ", ui.Text, barColor, ed.runs("animations"))
	x = c.button(x+1, y, "PgDn", ui.Accent, barColor, ed.runs("next_frame"))
	const most = 7
	first := max(min(ed.doc.Frame-most/2, len(pose.Anim.Frames)-most), 0)
	for i := first; i < min(first+most, len(pose.Anim.Frames)); i++ {
		label, fg, bg := " "+strconv.Itoa(i+1), ui.Text, barColor
		if i == ed.doc.Frame {
			label, fg, bg = "["+label[1:]+"]", ui.Paper, ui.Accent
			x++
		}
		x = c.button(x, y, label, fg, bg, func() { ed.doc.Go(spritedoc.Place{Anim: ed.doc.Anim, Frame: i, Sheet: ed.doc.Sheet}) })
	}
	x = c.Print(x, y, "/"+strconv.Itoa(len(pose.Anim.Frames)), ui.Faint, barColor)
	x = c.button(c.button(x+2, y, "^N", ui.Accent, barColor, ed.runs("copy_frame")), y, " "+ed.text("short.copy_frame"), ui.Text, barColor, ed.runs("copy_frame"))
	x = c.button(c.button(x+2, y, "F7", ui.Accent, barColor, ed.runs("timing")), y, " "+art.FormatDuration(pose.Frame.Duration), ui.Text, barColor, ed.runs("timing"))
	if len(pose.Frame.Layers)+len(pose.Frame.Variants) > 0 {
		c.button(c.button(x+2, y, "^L", ui.Accent, barColor, ed.runs("layers")), y, " "+ed.sheetName(ed.doc.Sheet), ui.Text, barColor, ed.runs("layers"))
	}
}
