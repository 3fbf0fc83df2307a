package dialog

import (
	"math"
	"slices"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
	"github.com/lucasb-eyer/go-colorful"
)

// Ink is a dialog that chooses a colour, a background and whether they glow.
type Ink struct {
	studio   *studio.Studio
	swatches []grid.Cell
	choose   func(ink grid.Cell)

	ink        grid.Cell
	background bool       // the swatches and sliders change the background, and not the colour
	hsv        [3]float64 // the sliders, each from 0 to 1
	hex        string     // the digits typed so far
	row        int
}

// The rows of the Ink dialog.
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

// The widths of the Ink dialog's two columns.
const inkLabelWidth, sliderWidth = 16, 48

// NewInk returns a dialog that starts on the colour of ink, or on its background. It offers the
// colours of the swatches, and passes the chosen ink to choose.
func NewInk(s *studio.Studio, ink grid.Cell, background bool, swatches []grid.Cell, choose func(grid.Cell)) *Ink {
	d := &Ink{studio: s, swatches: swatches, choose: choose, ink: ink, background: background, row: rowSwatches}
	d.setColor(*d.color())
	return d
}

// color returns the colour that is being changed.
func (d *Ink) color() *grid.Color {
	if d.background {
		return &d.ink.BG
	}
	return &d.ink.FG
}

// setColor changes the colour, and moves the sliders to match.
func (d *Ink) setColor(c grid.Color) {
	r, g, b := c.RGB()
	hue, saturation, value := colorful.Color{R: float64(r) / 255, G: float64(g) / 255, B: float64(b) / 255}.Hsv()
	d.hsv = [3]float64{hue / 360, saturation, value}
	*d.color() = c
}

func fromHSV(hsv [3]float64) grid.Color {
	degrees := math.Mod(hsv[0]*360, 360)
	return grid.RGB(colorful.Hsv(degrees, hsv[1], hsv[2]).Clamped().RGB255())
}

// slide moves the slider of the selected row.
func (d *Ink) slide(to float64) {
	d.hsv[d.row-rowHue] = min(max(to, 0), 1)
	*d.color() = fromHSV(d.hsv)
}

// colors returns the row of swatches. For a background the first is no colour.
func (d *Ink) colors() []grid.Color {
	var offered, colors []grid.Color
	for _, ink := range d.swatches {
		offered = append(offered, ink.FG, ink.BG)
	}
	offered = append(offered, canvas.StockColors()...)
	if d.background {
		colors = append(colors, grid.None)
	}
	for _, c := range offered {
		if c != grid.None && !slices.Contains(colors, c) && len(colors) < sliderWidth/chrome.SwatchWidth {
			colors = append(colors, c)
		}
	}
	return colors
}

// adjust changes the selected row by one step to the left (-1) or the right (1).
func (d *Ink) adjust(step int) {
	switch d.row {
	case rowPlane:
		d.background = !d.background
		d.setColor(*d.color())
	case rowSwatches:
		colors := d.colors()
		current := slices.Index(colors, *d.color())
		d.setColor(colors[uikit.Cycle(current, step, len(colors))])
	case rowGlow:
		d.ink.Glow = !d.ink.Glow
	case rowHue, rowSaturation, rowValue:
		d.slide(d.hsv[d.row-rowHue] + float64(step)/(sliderWidth-1))
	}
}

func inkBounds(view grid.Point) grid.Rect {
	return ui.Centred(grid.Pt(inkLabelWidth+sliderWidth+4, inkRows+4), view)
}

// Handle implements Dialog.
func (d *Ink) Handle(e input.Event, view grid.Point) (closed bool) {
	glyph, typed := e.Typed()
	panel := inkBounds(view)
	onButtonRow := e.At.Y == panel.Max.Y-2
	switch {
	case e.Is(input.KeyEsc, 0):
		return true
	case e.Is(input.KeyEnter, 0), e.Kind == input.MouseDown && (onButtonRow || !e.At.In(panel)):
		d.choose(d.ink)
		return true
	case e.Is(input.KeyUp, 0), e.Is(input.KeyDown, 0):
		d.row = uikit.Cycle(d.row, uikit.Arrow(e.Base).Y, inkRows)
	case e.Is(input.KeyLeft, 0):
		d.adjust(-1)
	case e.Is(input.KeyRight, 0), e.Is(' ', 0):
		d.adjust(1)
	case e.Is(input.KeyTab, 0):
		d.row = rowPlane
		d.adjust(1)
	case e.Is(input.KeyBackspace, 0) && d.hex != "":
		d.hex = d.hex[:len(d.hex)-1]
		return false
	case e.Is(input.KeyDelete, 0) && d.background:
		d.setColor(grid.None)
	case typed:
		d.typeHex(string(glyph))
		return false
	case e.Kind == input.Paste:
		d.typeHex(e.Text)
	case e.Button == input.LeftButton && e.Kind != input.MouseUp:
		valuesCorner := panel.Min.Add(grid.Pt(1+inkLabelWidth, 1))
		d.point(e.At.Sub(valuesCorner), e.Kind == input.MouseDown)
	}
	d.hex = ""
	return false
}

// typeHex takes the hexadecimal digits in text. Each sixth one completes a colour.
func (d *Ink) typeHex(text string) {
	for _, digit := range strings.ToLower(text) {
		if strings.ContainsRune("0123456789abcdef", digit) {
			d.row = rowHex
			d.hex += string(digit)
		}
		c, err := grid.ParseColor(d.hex)
		if err == nil {
			d.setColor(c)
			d.hex = ""
		}
	}
}

// point acts on a press or a drag at a cell of the column of values.
func (d *Ink) point(at grid.Point, pressed bool) {
	if pressed {
		if at.Y < 0 || at.Y >= inkRows {
			return
		}
		d.row = at.Y
	}
	switch d.row {
	case rowHue, rowSaturation, rowValue:
		d.slide(float64(at.X) / (sliderWidth - 1))
	case rowSwatches:
		colors := d.colors()
		index := at.X / chrome.SwatchWidth
		if at.X >= 0 && index < len(colors) {
			d.setColor(colors[index])
		}
	default:
		if pressed {
			d.adjust(1)
		}
	}
}

// Draw implements Dialog.
func (d *Ink) Draw(s *halfcell.Scene) {
	text := func(key string) string { return d.studio.Text("ink." + key) }
	panel := inkBounds(s.Size())
	ui.Panel{Title: text("title"), Footer: d.studio.Text("keys.ink")}.Draw(s, panel)
	inside := s.UI.View(panel.Inset(1))
	for row, key := range [inkRows]string{"plane", "swatches", "hue", "saturation", "value", "hex", "glow"} {
		if row == d.row {
			inside.Print(0, row, "> "+text(key), uikit.Accent, uikit.Paper)
		} else {
			inside.Print(2, row, text(key), uikit.Faint, uikit.Paper)
		}
	}

	values := inside.View(grid.Area(inkLabelWidth, 0, sliderWidth, inkRows+2))
	planes := uikit.Check(!d.background) + " " + text("color")
	planes += "   " + uikit.Check(d.background) + " " + text("background")
	values.Print(0, rowPlane, planes, uikit.Text, uikit.Paper)
	for i, c := range d.colors() {
		chrome.Swatch(values, i*chrome.SwatchWidth, rowSwatches, c, c == *d.color())
	}
	for row := rowHue; row <= rowValue; row++ {
		d.drawSlider(values, row)
	}
	hex := d.color().String()
	if d.hex != "" {
		const blank = "______"
		hex = (d.hex + blank)[:len(blank)]
	}
	values.Print(0, rowHex, hex, uikit.Text, uikit.Paper)
	values.Print(0, rowGlow, uikit.Check(d.ink.Glow), uikit.Text, uikit.Paper)

	const sample = ` /\_/\ (o.o) [##] `
	values.Print(0, inkRows+1, sample, d.ink.FG, d.ink.BG.Or(uikit.Paper))
	inside.Print(1, inkRows+1, "[ "+d.studio.Text("ok")+" ]", uikit.Text, uikit.Paper)
}

// drawSlider draws the colours that a row's slider leads to. Hues show at their strongest.
func (d *Ink) drawSlider(values grid.Grid, row int) {
	part := row - rowHue
	knob := int(math.Round(d.hsv[part] * (sliderWidth - 1)))
	hsv := d.hsv
	if row == rowHue {
		hsv = [3]float64{0, 1, 1}
	}
	for x := range sliderWidth {
		hsv[part] = float64(x) / (sliderWidth - 1)
		color := fromHSV(hsv)
		glyph := " "
		if x == knob {
			glyph = "|"
		}
		values.Print(x, row, glyph, uikit.InkOn(color), color)
	}
}
