package songview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// listWidth is that of the list at the left, with its border.
const listWidth = 15

// listRow is a row of that list.
type listRow struct {
	label      string
	color      grid.Color
	isSounding bool
	press      func()
}

// Draw implements halfcell.Game.
func (t *Tracker) Draw(s *halfcell.Scene) {
	t.draw(chrome.On(s.UI))
	t.Dialogs.Draw(s)
}

func (t *Tracker) draw(c *chrome.Chrome) {
	size := c.Size()
	chrome.Clear(c.Grid, c.Bounds(), uikit.Paper)
	bar := size.Y - chrome.BarRows
	list := grid.Area(0, 1, listWidth, bar-1)
	work := grid.Rect{Min: grid.Pt(listWidth, 1), Max: grid.Pt(size.X, bar)}
	switch {
	case !t.doc.IsSong():
		t.drawList(c, list, "effects", t.rack.rows(), t.at.instrument)
		t.rack.draw(c, work)
	case t.showsRack():
		t.drawList(c, list, "voices", t.rack.rows(), t.at.instrument)
		t.rack.draw(c, work)
	default:
		t.drawList(c, list, "order", t.order.rows(), t.at.entry)
		t.notes.draw(c, work)
	}
	workbench.DrawMenuBar(c, t.Commands, t.Dialogs, t.File)
	chrome.Clear(c.Grid, grid.Area(0, bar, size.X, 1), chrome.BarColor)
	if t.doc.IsSong() {
		t.drawSongBar(c, bar)
	} else {
		t.drawButtons(c, 1, bar, "new_effect", "reroll", "mutate", "play", "find")
	}
	t.drawStatus(c, bar+1)
	workbench.DrawKeys(c, bar+2, t.Commands, t.Dialogs, t.studio,
		"save", "leave", "help", "in_game", "next_pane", "open", "undo")
}

// drawList draws the list at the left, under its title.
func (t *Tracker) drawList(c *chrome.Chrome, area grid.Rect, title string, rows []listRow, chosen int) {
	border, height := area.Max.X-1, area.Dy()-1
	c.Print(1, area.Min.Y, t.text(title), uikit.Faint, uikit.Paper)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		c.Print(border, y, "|", uikit.Border, uikit.Paper)
	}
	t.side.Show(max(chosen-1, 0), chosen+2, height)
	t.side.Fit(len(rows), height)
	for i := t.side.Top; i < min(len(rows), t.side.Top+height); i++ {
		row, y := rows[i], area.Min.Y+1+i-t.side.Top
		fg, bg := row.color, uikit.Paper
		switch {
		case i == chosen && t.at.pane == listPane:
			fg, bg = uikit.Paper, uikit.Accent
		case i == chosen:
			fg, bg = uikit.Paper, uikit.Faint
		}
		chrome.Clear(c.Grid, grid.Area(1, y, border-1, 1), bg)
		c.Print(1, y, chrome.Shorten(syntax.Printable(row.label), border-1), fg, bg)
		if row.isSounding {
			c.Print(0, y, ">", uikit.Accent, uikit.Paper)
		}
		c.Spot(grid.Area(0, y, border, 1), row.press, row.press)
	}
	t.side.DrawBar(c.View(grid.Area(border, area.Min.Y+1, 1, height)), len(rows), uikit.BarInks{})
}

// drawButtons draws as many commands as fit on the bar, from a column on.
func (t *Tracker) drawButtons(c *chrome.Chrome, x, y int, names ...string) int {
	for _, name := range names {
		label := t.studio.Text("short." + name)
		if x+uikit.Width(t.Commands.Get(name).Key.Short()+" "+label) <= c.Size().X {
			x = t.Commands.DrawButton(c, x, y, name, label)
		}
	}
	return x
}

// drawSongBar draws the state of the transport and of the piano, and at the right the cursor's time.
func (t *Tracker) drawSongBar(c *chrome.Chrome, y int) {
	play := t.studio.Text("short.play")
	if t.transport.isPlaying {
		play = t.studio.Text("short.stop")
	}
	x := t.Commands.DrawButton(c, 1, y, "play", play)
	x = t.Commands.DrawButton(c, x, y, "loop_pattern", t.text("bar.loop")+uikit.Check(t.transport.loopsPattern))
	x = t.Commands.DrawButton(c, x, y, "settings", t.text("bar.tempo", "tempo", t.doc.Settings().Tempo))
	x = c.Button(x, y, "[", uikit.Accent, chrome.BarColor, t.Commands.Runner("lower_keys"))
	x = c.Print(x, y, "C"+strconv.Itoa(t.piano.octave), uikit.Text, chrome.BarColor)
	x = c.Button(x, y, "]", uikit.Accent, chrome.BarColor, t.Commands.Runner("higher_keys"))
	if t.piano.writes {
		t.Commands.DrawButton(c, x+2, y, "advance", "+"+strconv.Itoa(t.piano.advance))
	} else {
		t.Commands.DrawButton(c, x+2, y, "write", t.text("bar.not_writing"))
	}
	score := song.ScoreOf(t.doc.Song())
	before := song.Score{Order: score.Order[:t.at.entry]}
	clock := func(steps int) string {
		seconds := int(float64(steps) * score.StepLength / song.Rate)
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	time := " " + clock(before.Steps()+t.at.step) + "/" + clock(score.Steps()) + " "
	c.Print(c.Size().X-len(time), y, time, uikit.Faint, chrome.BarColor)
}

// drawStatus says what has just happened, or else how to go on.
func (t *Tracker) drawStatus(c *chrome.Chrome, y int) {
	switch {
	case t.Status.IsProblem():
		chrome.Lines(c.Grid, y, t.Status.Message(), uikit.Alarm)
	case t.Status.Message() != "":
		chrome.Lines(c.Grid, y, t.Status.Message(), uikit.Accent)
	default:
		c.Print(1, y, t.Hint(), uikit.Faint, uikit.Paper)
	}
}

// Hint says how to use what the cursor is on.
func (t *Tracker) Hint() string {
	switch {
	case t.at.pane == notesPane:
		return t.notes.hint()
	case t.at.pane == knobsPane:
		return t.text("about." + t.rack.knob().Name)
	case t.doc.IsSong():
		return t.text("hint.order")
	}
	return t.text("hint.effects")
}

func (t *Tracker) openHelp() {
	const width = 76
	own := "help.effects"
	if t.doc.IsSong() {
		own = "help.song"
	}
	wrapped := func(key string) []string { return append(i18n.Wrap(t.text(key), width), "") }
	lines := slices.Concat(wrapped("help.shared"), wrapped(own), pianoPicture())
	t.Dialogs.Open(&dialog.Page{Title: t.studio.Text("do.help"), Lines: lines})
}
