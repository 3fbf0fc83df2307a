package spriteview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/echo"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Repeating is the dialog that shows each sheet before and after the recent drawing is repeated on
// it. It fills the screen with a card for each, and the user can leave any out.
type Repeating struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc
	note  string // about the sprite's parts, or ""

	likeness echo.Likeness
	repeats  []spritedoc.Repeat
	skipped  map[spritedoc.Place]bool
	selected int
	top      int // the first row of cards that shows
}

// changedColor is behind the cells that a repeat changes.
const changedColor = grid.Black | 0x384878

// arrow stands between a card's two pictures.
const arrow = " > "

// cardTable is where the cards are on a screen.
type cardTable struct {
	area    grid.Rect
	picture grid.Point // the size of each of a card's pictures
	card    grid.Point // with its title, and the gap to the next
	count   grid.Point // of the columns and the rows of cards
}

func (r *Repeating) table(view grid.Point) cardTable {
	const leastWidth, mostColumns, mostRows = 16, 16, 7
	// Above the cards are the border, the likeness and a note, and below them is the border.
	t := cardTable{area: grid.Rect{Min: grid.Pt(2, 3), Max: view.Sub(grid.Pt(1, 1))}}
	t.picture = grid.Pt(min(r.doc.Sprite.Size.X, mostColumns), min(r.doc.Sprite.Size.Y, mostRows))
	t.card = grid.Pt(max(2*t.picture.X+len(arrow), leastWidth)+3, t.picture.Y+2)
	t.count = grid.Pt(max(t.area.Dx()/t.card.X, 1), max((t.area.Dy()+1)/t.card.Y, 1))
	return t
}

// cardArea returns the place of card i, which is outside the table if it has been scrolled away.
func (r *Repeating) cardArea(t cardTable, i int) grid.Rect {
	corner := grid.Pt(i%t.count.X*t.card.X, (i/t.count.X-r.top)*t.card.Y).Add(t.area.Min)
	return grid.Rect{Min: corner, Max: corner.Add(t.card).Sub(grid.Pt(1, 1))}
}

// shownCards returns the first card that shows, and the one after the last.
func (r *Repeating) shownCards(t cardTable) (first, end int) {
	return r.top * t.count.X, min((r.top+t.count.Y)*t.count.X, len(r.repeats))
}

// Handle implements dialog.Dialog.
func (r *Repeating) Handle(e input.Event, view grid.Point) (closed bool) {
	t := r.table(view)
	clicks := e.Kind == input.MouseDown
	switch {
	case e.Is(input.KeyEsc, 0):
		return true
	case e.Is(input.KeyEnter, 0) && !e.Repeat, clicks && e.At.In(r.okArea(view)):
		r.accept()
		return true
	case e.Is(input.KeyTab, 0), clicks && e.At.Y == 1:
		r.nextLikeness()
	case e.Is(' ', 0):
		r.toggle(r.selected)
	case clicks:
		r.click(t, e.At)
	case e.Is(input.KeyPageDown, 0):
		r.selected += t.count.X * t.count.Y
	case e.Is(input.KeyPageUp, 0):
		r.selected -= t.count.X * t.count.Y
	case e.Kind == input.Wheel:
		r.selected += t.count.X * e.Scroll
	case e.Kind == input.KeyPress:
		step := uikit.Arrow(e.Base)
		r.selected += step.X + t.count.X*step.Y
	}
	r.selected = max(min(r.selected, len(r.repeats)-1), 0)
	row := r.selected / t.count.X
	r.top = min(max(r.top, row-t.count.Y+1), row)
	return false
}

func (r *Repeating) click(t cardTable, at grid.Point) {
	first, end := r.shownCards(t)
	for i := first; i < end; i++ {
		if at.In(r.cardArea(t, i)) {
			r.selected = i
			r.toggle(i)
		}
	}
}

func (r *Repeating) toggle(i int) {
	if i < len(r.repeats) {
		place := r.repeats[i].Place
		r.skipped[place] = !r.skipped[place]
	}
}

func (r *Repeating) nextLikeness() {
	r.likeness = (r.likeness + 1) % echo.Likenesses
	r.repeats, _ = r.doc.Repeats(r.likeness, searchBudget) // none costs more than the first, which has fitted
}

// chosen returns the repeats that have not been left out.
func (r *Repeating) chosen() []spritedoc.Repeat {
	return slices.DeleteFunc(slices.Clone(r.repeats), func(one spritedoc.Repeat) bool { return r.skipped[one.Place] })
}

func (r *Repeating) accept() {
	chosen := r.chosen()
	r.bench.Status.Say("repeat.done", "count", strconv.Itoa(frameCount(chosen)))
	r.bench.Status.Report(r.doc.Repeat(chosen))
}

func (r *Repeating) okLabel() string { return "[ " + r.bench.Studio.Text("ok") + " ]" }

func (r *Repeating) okArea(view grid.Point) grid.Rect {
	width := uikit.Width(r.okLabel())
	return grid.Area(view.X-2-width, 1, width, 1)
}

// Draw implements dialog.Dialog.
func (r *Repeating) Draw(scene *halfcell.Scene) {
	s, g := r.bench.Studio, scene.UI
	title := s.Text("repeat.title", "count", strconv.Itoa(frameCount(r.chosen())))
	ui.Panel{Title: title, Footer: s.Text("keys.repeat")}.Draw(scene, g.Bounds())
	keys := [...]string{echo.Gentle: "gentle", echo.Forced: "forced", echo.Exact: "exact"}
	x := g.Print(2, 1, "Tab ", uikit.Accent, uikit.Paper)
	g.Print(x, 1, s.Text("repeat."+keys[r.likeness]), uikit.Text, uikit.Paper)
	g.Print(r.okArea(scene.Size()).Min.X, 1, r.okLabel(), uikit.Accent, uikit.Paper)
	g.View(g.Bounds().Inset(1)).Print(1, 1, r.note, uikit.Alarm, uikit.Paper)

	t := r.table(scene.Size())
	first, end := r.shownCards(t)
	for i := first; i < end; i++ {
		r.drawCard(g.View(r.cardArea(t, i).Intersect(t.area)), t, i)
	}
	if first > 0 {
		g.Print(t.area.Max.X, t.area.Min.Y, "^", uikit.Accent, uikit.Paper)
	}
	if end < len(r.repeats) {
		g.Print(t.area.Max.X, t.area.Max.Y-1, "v", uikit.Accent, uikit.Paper)
	}
}

// drawCard draws a sheet's name, and the part of it round the change as it is and as it will be.
func (r *Repeating) drawCard(g grid.Grid, t cardTable, i int) {
	repeat := r.repeats[i]
	isChosen := !r.skipped[repeat.Place]
	check := uikit.Check(isChosen) + " "
	sheet := " " + strconv.Itoa(repeat.Frame+1) + strings.TrimPrefix(repeat.Label, "sub")
	anim := chrome.Shorten(r.doc.Sprite.Anims[repeat.Anim].Name, g.Size().X-len(check+sheet))
	title := check + anim + sheet
	if i == r.selected {
		g.Print(0, 0, title, uikit.Paper, uikit.Accent)
	} else {
		g.Print(0, 0, title, uikit.Faint, uikit.Paper)
	}

	centred := repeat.Area.Min.Add(repeat.Area.Max).Sub(t.picture).Div(2)
	corner := gridkit.Clamp(centred, gridkit.Span(grid.Point{}, r.doc.Sprite.Size.Sub(t.picture)))
	after := repeat.Before
	if isChosen {
		after = repeat.After
	}
	drawThumb(g.View(grid.Area(0, 1, t.picture.X, t.picture.Y)), repeat.Before, corner, nil)
	g.Print(t.picture.X, 1+t.picture.Y/2, arrow, uikit.Dim, uikit.Paper)
	isMarked := func(p grid.Point) bool { return isChosen && repeat.Changes(p) }
	drawThumb(g.View(grid.Area(t.picture.X+len(arrow), 1, t.picture.X, t.picture.Y)), after, corner, isMarked)
}

// drawThumb fills g with a picture from a corner on. It tints the cells that are marked, if isMarked is not nil.
func drawThumb(g, picture grid.Grid, corner grid.Point, isMarked func(grid.Point) bool) {
	for p := range gridkit.Cells(g.Bounds()) {
		from := p.Add(corner)
		c := picture.At(from.X, from.Y)
		isCut := c.Glyph == grid.Tail && p.X == 0 || grid.GlyphWidth(c.Glyph) == 2 && p.X == g.Size().X-1
		if isCut {
			c.Glyph = ' '
		}
		c.Glyph = cmp.Or(c.Glyph, ' ')
		if isMarked != nil && isMarked(from) {
			c.BG = c.BG.Or(changedColor)
		}
		c.BG = c.BG.Or(darkTile)
		g.Set(p.X, p.Y, c)
	}
}
