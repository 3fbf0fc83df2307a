package ui

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/linebreak"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Log tells what has happened, with the newest message at the bottom. It keeps the background that
// it lies on. It can be a part of a save, in JSON.
type Log struct {
	messages []message // oldest first
	back     int       // the rows by which the player has scrolled towards the oldest
}

// message is one of the things that a Log tells.
type message struct {
	Text  string     `json:"text"`
	Color grid.Color `json:"color,omitempty"` // None is the Text of the panel that the log lies on
	Times int        `json:"times,omitempty"` // that it was added in a row; from 2 on it shows, as "x2"
	Old   bool       `json:"old,omitempty"`   // it is dimmer, and the more so the older it is
}

// storedLog is a Log as a save holds it.
type storedLog struct {
	Messages []message `json:"messages"`
}

// MarshalJSON returns the messages, for a save.
func (l Log) MarshalJSON() ([]byte, error) { return json.Marshal(storedLog{l.messages}) }

// UnmarshalJSON makes the log what MarshalJSON gave. After an error it is as it was.
func (l *Log) UnmarshalJSON(data []byte) error {
	var stored storedLog
	err := json.Unmarshal(data, &stored)
	if err == nil {
		*l = Log{messages: stored.Messages}
	}
	return err
}

// usualLines is as many lines of a message as take no memory to draw.
const usualLines = 8

// maxMessages is how many messages Add keeps.
const maxMessages = 200

// Add adds a message, or counts it again if it is the same as the last, and scrolls to it. The log
// keeps the last 200.
func (l *Log) Add(text string, color grid.Color) {
	l.back = 0
	if len(l.messages) > 0 {
		last := &l.messages[len(l.messages)-1]
		if last.Text == text && last.Color == color {
			last.Times = max(last.Times, 1) + 1
			last.Old = false
			return
		}
	}
	l.messages = append(l.messages, message{Text: text, Color: color, Times: 1})
	l.messages = slices.Delete(l.messages, 0, max(len(l.messages)-maxMessages, 0))
}

// Age dims all the messages. Call it as a turn begins, so that what happens in it stands out.
func (l *Log) Age() {
	for i := range l.messages {
		l.messages[i].Old = true
	}
}

// appendLines appends the message's lines. The last leaves room for the count of its repeats.
func (m message) appendLines(lines []string, width int) []string {
	lines = linebreak.Append(lines, m.Text, width)
	last := lines[len(lines)-1]
	if m.Times > 1 && grid.TextWidth(last)+len(" x")+len(strconv.Itoa(m.Times)) > width {
		return append(lines, "")
	}
	return lines
}

// scrolled returns where an area is among all the rows of the log, while a scroll bar takes a column of it.
func (l *Log) scrolled(area grid.Rect) (scroll uikit.Scroll, rows int) {
	var room [usualLines]string
	for _, m := range l.messages {
		rows += len(m.appendLines(room[:0], area.Dx()-1))
	}
	scroll.Top = rows - area.Dy() - l.back
	scroll.Fit(rows, area.Dy())
	return scroll, rows
}

// Handle scrolls back through the log and on again, by PageUp, PageDown and the wheel. It leaves the
// arrows to the game, and reports whether the event was for the log.
func (l *Log) Handle(e input.Event, area grid.Rect) bool {
	if e.Kind != input.Wheel && !e.Is(input.KeyPageUp, 0) && !e.Is(input.KeyPageDown, 0) {
		return false
	}
	scroll, rows := l.scrolled(area)
	by := uikit.ScrollStep(e, area, rows)
	scroll.Move(by, rows, area.Dy())
	l.back = max(rows-area.Dy()-scroll.Top, 0)
	return by != 0 && rows > area.Dy()
}

// Draw draws as many messages as fit in an area.
func (l *Log) Draw(s *halfcell.Scene, area grid.Rect) {
	if area.Empty() {
		return
	}
	ink := inkAt(s, area)
	g := s.UI.View(area)
	back := 0
	if l.back > 0 {
		scroll, rows := l.scrolled(area)
		back = max(rows-area.Dy()-scroll.Top, 0)
		bar := g.View(grid.Area(area.Dx()-1, 0, 1, area.Dy()))
		scroll.DrawBar(bar, rows, uikit.BarInks{Arrow: ink.FG, Thumb: ink.FG})
		g = g.View(grid.Area(0, 0, area.Dx()-1, area.Dy()))
	}
	painter := uikit.BeginLog(g, ink, back)
	var room [usualLines]string
	for _, m := range slices.Backward(l.messages) {
		if painter.IsFull() {
			return
		}
		painter.Add(m.appendLines(room[:0], g.Size().X), m.Times, m.Color, !m.Old)
	}
}
