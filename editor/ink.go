package editor

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/lucasb-eyer/go-colorful"
)

// stockColors follow a work's own inks among the swatches.
var stockColors = [...]grid.Color{
	grid.Hex(0xe8f0ff), grid.Hex(0x8890a8), grid.Hex(0xff5040), grid.Hex(0xff9850), grid.Hex(0xffe060), grid.Hex(0x70f080),
	grid.Hex(0x50e8e0), grid.Hex(0x5890ff), grid.Hex(0xa070ff), grid.Hex(0xff70c8), grid.Hex(0xa06838), grid.Hex(0x208048),
	grid.Hex(0x283890), grid.Hex(0x404858), grid.White, grid.Black,
}

// swatchesInRow is for each of the panel's two rows.
const swatchesInRow = 10

// palette keeps a work's swatches in steady places: an ink stays where it first came.
type palette struct{ inks []grid.Cell }

// update takes in the inks of some art, the most used first. A new one takes the place of
// the last swatch that is not in use.
func (p *palette) update(sheets iter.Seq[grid.Grid]) {
	counts, used := map[grid.Cell]int{}, []grid.Cell(nil)
	for g := range sheets {
		for y := range g.Size().Y {
			for _, c := range g.Row(y) {
				if ink := (grid.Cell{FG: c.FG, BG: c.BG, Glow: c.Glow}); c.Glyph != 0 {
					if counts[ink]++; counts[ink] == 1 {
						used = append(used, ink)
					}
				}
			}
		}
	}
	slices.SortStableFunc(used, func(a, b grid.Cell) int { return counts[b] - counts[a] })
	used = used[:min(len(used), 2*swatchesInRow)]
	if p.inks == nil {
		p.inks = slices.Clone(used)
		for _, color := range stockColors {
			if ink := (grid.Cell{FG: color}); !slices.Contains(p.inks, ink) && len(p.inks) < 2*swatchesInRow {
				p.inks = append(p.inks, ink)
			}
		}
	}
	for _, ink := range used {
		if slices.Contains(p.inks, ink) {
			continue
		} else if len(p.inks) < 2*swatchesInRow {
			p.inks = append(p.inks, ink)
			continue
		}
		for i, old := range slices.Backward(p.inks) {
			if !slices.Contains(used, old) {
				p.inks[i] = ink
				break
			}
		}
	}
}

func (b *bench) inkIndex(inks []grid.Cell) int {
	return slices.Index(inks, grid.Cell{FG: b.pen.FG, BG: b.pen.BG, Glow: b.pen.Glow})
}

func (b *bench) nextInk(step int) {
	inks := b.inks()
	b.setInk(inks[(max(b.inkIndex(inks), -max(step, 0))+step+len(inks))%len(inks)])
}

// inkDialog chooses the pen's colour, background and glow.
type inkDialog struct {
	*bench
	ink        grid.Cell
	background bool // is what the sliders change
	hsv        [3]float64
	hex        string // typed so far
	row        int
}

// The dialog's rows.
const (
	rowPlane = iota
	rowSwatches
	rowHue
	rowSaturation
	rowValue
	rowHex
	rowGlow
	inkRows
)

const inkLabelWidth, sliderWidth = 16, 48

func (b *bench) openInk(background bool) {
	d := &inkDialog{bench: b, ink: b.pen.Cell, background: background, row: rowSwatches}
	d.set(*d.color())
	b.open(d)
}

func (d *inkDialog) color() *grid.Color {
	if d.background {
		return &d.ink.BG
	}
	return &d.ink.FG
}

func (d *inkDialog) set(c grid.Color) {
	r, g, b := c.RGB()
	h, s, v := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Hsv()
	*d.color(), d.hsv = c, [3]float64{h / 360, s, v}
}

func fromHSV(hsv [3]float64) grid.Color {
	return grid.RGB(colorful.Hsv(math.Mod(hsv[0]*360, 360), hsv[1], hsv[2]).Clamped().RGB255())
}

func (d *inkDialog) slide(to float64) {
	d.hsv[d.row-rowHue] = min(max(to, 0), 1)
	*d.color() = fromHSV(d.hsv)
}

// colors returns the swatches. A background's first is none.
func (d *inkDialog) colors() (colors []grid.Color) {
	if d.background {
		colors = append(colors, grid.None)
	}
	var offered []grid.Color
	for _, ink := range d.inks() {
		offered = append(offered, ink.FG, ink.BG)
	}
	for _, c := range append(offered, stockColors[:]...) {
		if c != grid.None && !slices.Contains(colors, c) && len(colors) < sliderWidth/2 {
			colors = append(colors, c)
		}
	}
	return colors
}

func (d *inkDialog) adjust(step int) {
	switch d.row {
	case rowPlane:
		d.background = !d.background
		d.set(*d.color())
	case rowSwatches:
		colors := d.colors()
		d.set(colors[(max(slices.Index(colors, *d.color()), -max(step, 0))+step+len(colors))%len(colors)])
	case rowGlow:
		d.ink.Glow = !d.ink.Glow
	case rowHue, rowSaturation, rowValue:
		d.slide(d.hsv[d.row-rowHue] + float64(step)/(sliderWidth-1))
	}
}

func inkBounds(view grid.Point) grid.Rect {
	return ui.Centred(grid.Pt(inkLabelWidth+sliderWidth+4, inkRows+4), view)
}

func (d *inkDialog) Handle(e input.Event, view grid.Point) (closed bool) {
	glyph, typed := e.Typed()
	r := inkBounds(view)
	switch {
	case e.Is(input.KeyEsc, 0):
		return true
	case e.Is(input.KeyEnter, 0), e.Kind == input.MouseDown && (!e.At.In(r) || e.At.Y == r.Max.Y-2):
		d.setInk(d.ink)
		return true
	case e.Is(input.KeyUp, 0), e.Is(input.KeyDown, 0):
		d.row = (d.row + arrows[e.Base].Y + inkRows) % inkRows
	case e.Is(input.KeyLeft, 0), e.Is(input.KeyRight, 0), e.Is(' ', 0):
		d.adjust(arrows[e.Base].X | 1)
	case e.Is(input.KeyTab, 0):
		d.row = rowPlane
		d.adjust(1)
	case e.Is(input.KeyBackspace, 0) && d.hex != "":
		d.hex = d.hex[:len(d.hex)-1]
		return false
	case e.Is(input.KeyDelete, 0) && d.background:
		d.set(grid.None)
	case typed:
		d.typeHex(string(glyph))
		return false
	case e.Kind == input.Paste:
		d.typeHex(e.Text)
	case e.Button == input.LeftButton && e.Kind != input.MouseUp:
		d.point(e.At.Sub(r.Min).Sub(grid.Pt(1+inkLabelWidth, 1)), e.Kind == input.MouseDown)
	}
	d.hex = ""
	return false
}

func (d *inkDialog) typeHex(text string) {
	for _, digit := range strings.ToLower(text) {
		if strings.ContainsRune("0123456789abcdef", digit) {
			d.row, d.hex = rowHex, d.hex+string(digit)
		}
		if c, err := grid.ParseColor(d.hex); err == nil {
			d.set(c)
			d.hex = ""
		}
	}
}

func (d *inkDialog) point(at grid.Point, pressed bool) {
	if pressed && at.Y >= 0 && at.Y < inkRows {
		d.row = at.Y
	}
	switch colors := d.colors(); {
	case pressed && at.Y != d.row:
	case d.row >= rowHue && d.row <= rowValue:
		d.slide(float64(at.X) / (sliderWidth - 1))
	case d.row == rowSwatches && at.X >= 0 && at.X/2 < len(colors):
		d.set(colors[at.X/2])
	case d.row != rowSwatches && pressed && at.Y == d.row:
		d.adjust(1)
	}
}

// swatch draws two cells of a colour. The chosen one has brackets.
func swatch(g grid.Grid, x, y int, c grid.Color, chosen bool) {
	switch {
	case chosen:
		g.Print(x, y, "[]", contrast(c), c.Or(ui.Paper))
	case c == grid.None:
		g.Print(x, y, "--", ui.Faint, ui.Paper)
	default:
		g.Print(x, y, "  ", c, c)
	}
}

func contrast(c grid.Color) grid.Color {
	if r, g, b := c.RGB(); 3*int(r)+6*int(g)+int(b) > 1100 {
		return grid.Black
	}
	return grid.White
}

func check(on bool) string {
	if on {
		return "[x]"
	}
	return "[ ]"
}

func (d *inkDialog) Draw(g grid.Grid) {
	r := inkBounds(g.Size())
	inside := ui.Panel(g, r, d.text("ink.title"))
	ui.Label(g.View(r), r.Dy()-1, d.text("keys.ink"), ui.Faint)
	for row, key := range [inkRows]string{"plane", "swatches", "hue", "saturation", "value", "hex", "glow"} {
		if inside.Print(2, row, d.text("ink."+key), ui.Faint, ui.Paper); row == d.row {
			inside.Print(0, row, "> "+d.text("ink."+key), ui.Accent, ui.Paper)
		}
	}
	values := inside.View(grid.Area(inkLabelWidth, 0, sliderWidth, inkRows+2))
	values.Print(0, rowPlane, fmt.Sprint(check(!d.background), " ", d.text("ink.color"), "   ", check(d.background), " ", d.text("ink.background")), ui.Text, ui.Paper)
	for i, c := range d.colors() {
		swatch(values, 2*i, rowSwatches, c, c == *d.color())
	}
	for i, value := range d.hsv {
		for x := range sliderWidth {
			hsv, glyph := d.hsv, " "
			if hsv[i] = float64(x) / (sliderWidth - 1); i == 0 {
				hsv[1], hsv[2] = 1, 1
			}
			if x == int(math.Round(value*(sliderWidth-1))) {
				glyph = "|"
			}
			values.Print(x, rowHue+i, glyph, contrast(fromHSV(hsv)), fromHSV(hsv))
		}
	}
	hex := d.color().String()
	if d.hex != "" {
		hex = (d.hex + "______")[:6]
	}
	values.Print(0, rowHex, hex, ui.Text, ui.Paper)
	values.Print(0, rowGlow, check(d.ink.Glow), ui.Text, ui.Paper)
	values.Print(0, inkRows+1, ` /\_/\ (o.o) [##] `, d.ink.FG, d.ink.BG.Or(ui.Paper))
	inside.Print(1, inkRows+1, "[ "+d.text("ok")+" ]", ui.Text, ui.Paper)
}
