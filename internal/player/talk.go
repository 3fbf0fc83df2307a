package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// talkBox shows a conversation. The world stands still while it is open.
type talkBox struct {
	*sim.Conversation
	run         *run
	ticks       int // since this speech began
	typingTicks int // how long it takes to type
	selected    int // the index of a choice

	// The speech and its choices, wrapped for a language.
	catalog *i18n.Catalog
	lines   []string
	choices [][]string
	scroll  uikit.Scroll // of the lines of the choices
}

const (
	talkWidth = 76
	// talkMargins is the columns of the box that its border and padding take.
	talkMargins = 4
	// choiceIndent is the width of what stands before a choice, such as "> 1. ".
	choiceIndent = 5
	// talkReach is the rows from the middle of the view to the far edge of the box.
	talkReach = 11

	// The most of a portrait that shows.
	portraitWidth, portraitHeight = 24, 12
)

func (r *run) startTalk(name string) {
	r.talk = nil
	r.history.disturbed = true
	conversation := r.world.Converse(name)
	if conversation != nil {
		r.talk = &talkBox{Conversation: conversation, run: r}
		r.talk.beginSpeech()
	}
	// A cue for another talk is passed over, or a talk that only starts itself would never end.
	for _, cue := range r.world.Cues() {
		if cue.Kind != sim.Talk {
			r.takeCue(cue)
		}
	}
}

// tickTalk gives a tick's input to the talk. It returns the keys that it acted on, among them
// those that the mouse stood for.
func (r *run) tickTalk(in input.State) (keys []input.Event) {
	t := r.talk
	t.ticks++
	accepted := in.Pressed&input.SetOf(input.Use, input.Jump, input.Fire) != 0
	for _, e := range in.Events {
		if r.player.isModeKey(e) {
			r.player.nextMode(1)
		}
		for _, press := range t.asKeys(e) {
			keys = append(keys, press)
			accepts := t.handle(press)
			accepted = accepted || accepts
		}
	}
	if accepted {
		r.goOnTalking()
	}
	return keys
}

// goOnTalking finishes the typing of a speech, or answers one that has been typed.
func (r *run) goOnTalking() {
	t := r.talk
	if !t.isTyped() {
		t.ticks = t.typingTicks
		return
	}
	r.history.disturbed = true
	goesOn := t.Answer(t.selected)
	if goesOn {
		t.beginSpeech()
	} else {
		r.talk = nil
	}
	r.takeCues()
}

// beginSpeech starts to type a new speech. It takes a tick for each column of its English text,
// so that the same keys do the same in every language.
func (t *talkBox) beginSpeech() {
	t.ticks = 0
	t.selected = 0
	t.scroll = uikit.Scroll{}
	t.catalog = nil
	english := t.run.player.pack.Catalog.Text(t.Key)
	t.typingTicks = t.run.typingTicks(max(grid.TextWidth(english), 1))
}

func (t *talkBox) isTyped() bool { return t.ticks >= t.typingTicks }

// handle moves the selection, and reports whether the event accepts it.
func (t *talkBox) handle(e input.Event) (accepts bool) {
	count := max(len(t.Choices), 1)
	numbered := int(e.Base - '1') // the choice that a digit key stands for
	switch {
	case e.Is(input.KeyUp, 0), e.Is('w', 0):
		t.selected = (t.selected + count - 1) % count
	case e.Is(input.KeyDown, 0), e.Is('s', 0):
		t.selected = (t.selected + 1) % count
	case e.Kind == input.KeyPress && numbered >= 0 && numbered < min(len(t.Choices), numberedChoices):
		t.selected = numbered
		return !e.Repeat
	case len(t.Choices) <= numberedChoices:
	case e.Is(input.KeyPageUp, 0), e.Is(input.KeyHome, 0):
		t.selected = max(t.selected-t.leap(e), 0)
	case e.Is(input.KeyPageDown, 0), e.Is(input.KeyEnd, 0):
		t.selected = min(t.selected+t.leap(e), count-1)
	}
	return e.Is(input.KeyEnter, 0) && !e.Repeat
}

// portraitSize returns the room that the portrait takes, with a column to each side of it.
func (t *talkBox) portraitSize() grid.Point {
	if t.Portrait == nil {
		return grid.Point{}
	}
	return grid.Pt(min(t.Portrait.Size.X, portraitWidth)+2, min(t.Portrait.Size.Y, portraitHeight))
}

// wrap breaks the speech and its choices into lines, if the language has changed.
func (t *talkBox) wrap() {
	if t.catalog == t.run.player.catalog {
		return
	}
	width := talkWidth - talkMargins - t.portraitSize().X
	t.catalog = t.run.player.catalog
	t.lines = i18n.Wrap(t.run.hud.phrase(t.Phrase), width)
	t.choices = nil
	for _, choice := range t.Choices {
		t.choices = append(t.choices, i18n.Wrap(t.run.hud.phrase(choice), width-choiceIndent))
	}
}

// firstChoiceRow returns the row inside the box at which the choices start, after an empty one.
func (t *talkBox) firstChoiceRow() int {
	if len(t.choices) == 0 {
		return len(t.lines)
	}
	return len(t.lines) + 1
}

// layout wraps the text and returns the box. That is near the top of the view, unless the hero is up there.
func (t *talkBox) layout(view grid.Point) grid.Rect {
	t.wrap()
	rows := t.firstChoiceRow() + t.scrollChoices(view)
	height := max(rows, t.portraitSize().Y) + 2 // with the border
	box := ui.Centred(grid.Pt(talkWidth, height), view)

	w := t.run.world
	hero := w.Body(w.Hero()).Cells().Sub(t.run.camera.Cell())
	middle := view.Y / 2
	top := max(middle-talkReach, 0)
	if hero.Min.Y < top+box.Dy() && hero.Max.Y < middle {
		top = max(middle+talkReach-box.Dy(), 0)
	}
	return box.Add(grid.Pt(0, top-box.Min.Y))
}

func (t *talkBox) draw(s *halfcell.Scene) {
	box := t.layout(s.Size())
	speaker := ""
	if t.Speaker != "" {
		speaker = t.run.hud.text(t.Speaker)
	}
	ui.Panel{Title: speaker}.Draw(s, box)
	inside := s.UI.View(box.Inset(1))
	left := 1 + t.portraitSize().X
	t.drawPortrait(inside)
	t.drawSpeech(inside, left)
	if !t.isTyped() {
		return
	}
	t.drawChoices(s.UI, box, left)
	prompt := " " + t.run.hud.keyNames[input.Use] + " > "
	s.UI.Print(box.Max.X-2-grid.TextWidth(prompt), box.Max.Y-1, prompt, uikit.Accent, uikit.Paper)
}

// drawPortrait draws the speaker, who moves only while the speech is being typed.
func (t *talkBox) drawPortrait(inside grid.Grid) {
	if t.Portrait == nil {
		return
	}
	ticks := t.ticks
	if t.isTyped() {
		ticks = 0
	}
	art := t.Portrait.Pose(t.Anim, ticks).Frame.Art
	inside.View(grid.Area(1, 0, portraitWidth, portraitHeight)).Draw(0, 0, art)
}

// drawSpeech draws as much of the speech as has been typed.
func (t *talkBox) drawSpeech(inside grid.Grid, left int) {
	columns := 0
	for _, line := range t.lines {
		columns += grid.TextWidth(line)
	}
	typed := columns * min(t.ticks, t.typingTicks) / t.typingTicks
	for y, line := range t.lines {
		inside.View(grid.Area(left, y, max(typed, 0), 1)).Print(0, 0, line, uikit.Text, uikit.Paper)
		typed -= grid.TextWidth(line)
	}
}
