package songview

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// The columns of a knob's row, from its left end.
const (
	labelWidth  = 16
	sliderWidth = 13
	valueWidth  = 9
	knobsWidth  = labelWidth + sliderWidth + 1 + valueWidth
	sliderLeft  = listWidth + 1 + labelWidth // on the screen
)

// draw draws the knobs, and beside them the pictures of the sound.
func (r *rack) draw(c *chrome.Chrome, area grid.Rect) {
	area.Min.X++
	if !r.hasInstruments() {
		c.Print(area.Min.X, area.Min.Y+1, r.text("no_effects"), uikit.Text, uikit.Paper)
		return
	}
	knobs, values := r.doc.Knobs(), r.doc.Values(r.at.instrument)
	title := chrome.Shorten(syntax.Printable(r.instrument().Name), knobsWidth)
	c.Print(area.Min.X, area.Min.Y, title, uikit.Accent, uikit.Paper)
	height := area.Dy() - 1
	r.scroll.Show(r.at.knob, r.at.knob+1, height)
	r.scroll.Fit(len(knobs), height)
	for i := r.scroll.Top; i < min(len(knobs), r.scroll.Top+height); i++ {
		r.drawKnob(c, grid.Pt(area.Min.X, area.Min.Y+1+i-r.scroll.Top), i, values[i])
	}
	area.Min.X += knobsWidth + 1
	area.Max.X--
	r.drawPictures(c.View(area))
}

// isIdle reports whether a knob makes no difference to the cursor's instrument as it stands.
func (r *rack) isIdle(knob, value string) bool {
	return value == "" || knob == "duty" && r.doc.Voice(r.at.instrument).Wave != song.Pulse
}

func (r *rack) drawKnob(c *chrome.Chrome, at grid.Point, index int, value string) {
	knob := r.doc.Knobs()[index]
	fg, bg, fill := uikit.Text, uikit.Paper, uikit.Border
	if r.isIdle(knob.Name, value) {
		fg, fill = uikit.Faint, uikit.Dim
	}
	c.Print(at.X+labelWidth+sliderWidth+1, at.Y, chrome.Shorten(cmp.Or(value, "-"), valueWidth), fg, bg)
	handle := (knob.Stop(value)*(sliderWidth-1) + len(knob.Stops)/2) / max(len(knob.Stops)-1, 1)
	handle = min(handle, sliderWidth-1)
	c.Print(at.X+labelWidth, at.Y, strings.Repeat("-", sliderWidth), uikit.Dim, bg)
	c.Print(at.X+labelWidth, at.Y, strings.Repeat("=", handle), fill, bg)
	c.Print(at.X+labelWidth+handle, at.Y, "O", fg, bg)
	if index == r.at.knob && r.at.pane == knobsPane {
		c.Print(at.X+labelWidth+handle, at.Y, "O", uikit.Accent, bg)
		fg, bg = uikit.Paper, uikit.Accent
	}
	chrome.Clear(c.Grid, grid.Area(at.X, at.Y, labelWidth-1, 1), bg)
	c.Print(at.X, at.Y, r.text("knob."+knob.Name), fg, bg)

	choose := func() {
		r.focus(knobsPane)
		r.at.knob = index
	}
	c.Spot(grid.Area(at.X, at.Y, labelWidth, 1), choose, choose)
	for x := at.X + labelWidth; x < at.X+labelWidth+sliderWidth; x++ {
		grab := func() {
			choose()
			r.isDragging = true
			r.slideTo(x)
		}
		c.Spot(grid.Area(x, at.Y, 1, 1), grab, choose)
	}
	typeValue := func() {
		choose()
		r.askValue()
	}
	c.Spot(grid.Area(at.X+knobsWidth-valueWidth, at.Y, valueWidth, 1), typeValue, choose)
}

// slideTo turns the cursor's knob to the stop that is at a column of the screen.
func (r *rack) slideTo(x int) {
	along := min(max(x-sliderLeft, 0), sliderWidth-1)
	r.turnTo((along*(len(r.knob().Stops)-1) + sliderWidth/2) / (sliderWidth - 1))
}

// drawPictures draws the shape of the instrument's wave, and under it the loudness of the whole sound.
func (r *rack) drawPictures(g grid.Grid) {
	size := g.Size()
	if size.X < 4 || size.Y < 8 {
		return
	}
	subject := scopeSubject{r.doc.History.Version(), r.at.instrument, r.lastNote, r.knob().Name == songdoc.NoteKnob}
	if !r.scope.isOf(subject) {
		r.scope = newScope(subject, r.doc.Voice(r.at.instrument), r.typicalNote(), r.sample())
	}
	half := size.Y / 2
	g.Print(0, 0, r.text("knob.wave"), uikit.Faint, uikit.Paper)
	r.scope.drawWave(g.View(grid.Area(0, 1, size.X, half-2)))
	g.Print(0, half, r.text("loudness"), uikit.Faint, uikit.Paper)
	r.scope.drawLoudness(g.View(grid.Area(0, half+1, size.X, size.Y-half-2)))
	length := fmt.Sprintf("%dms", int(float64(len(r.scope.sound))/song.Millisecond))
	g.Print(0, size.Y-1, "0", uikit.Faint, uikit.Paper)
	g.Print(size.X-len(length), size.Y-1, length, uikit.Faint, uikit.Paper)
}
