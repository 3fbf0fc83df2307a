package player

import (
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui"
)

// talkBox shows a conversation. The world stands still while it is open.
type talkBox struct {
	*sim.Conversation
	run      *run
	ticks    int // since this speech began
	typing   int // the ticks that typing it takes
	selected int

	// The speech, laid out for a language.
	catalog *i18n.Catalog
	lines   []string
	choices [][]string
}

const (
	talkWidth = 76
	// The most of a portrait that shows.
	portraitWidth, portraitHeight = 24, 12
)

func (r *run) startTalk(name string) {
	r.talk, r.history.disturbed = nil, true
	if c := r.world.Converse(name); c != nil {
		r.talk = &talkBox{Conversation: c, run: r}
		r.talk.begin()
	}
	// A talk that only starts itself again must not take the game with it.
	for _, cue := range r.world.Cues() {
		if cue.Kind != sim.Talk {
			r.takeCue(cue)
		}
	}
}

// begin starts to type a new speech, at a column a tick of its English text, so that the
// same keys do the same in every language.
func (t *talkBox) begin() {
	t.ticks, t.selected, t.catalog = 0, 0, nil
	t.typing = max(grid.TextWidth(t.run.game.pack.Catalog.Text(t.Key)), 1)
}

func (t *talkBox) portraitSize() grid.Point {
	if t.Portrait == nil {
		return grid.Point{}
	}
	return grid.Pt(min(t.Portrait.Size.X, portraitWidth)+2, min(t.Portrait.Size.Y, portraitHeight))
}

// layout wraps the text, if the language has changed, and returns the box and its first choice's row.
func (t *talkBox) layout(view grid.Point) (box grid.Rect, choicesRow int) {
	const choiceIndent = 5
	if width := talkWidth - 4 - t.portraitSize().X; t.catalog != t.run.game.catalog {
		t.catalog, t.lines, t.choices = t.run.game.catalog, i18n.Wrap(t.run.hud.phrase(t.Phrase), width), nil
		for _, choice := range t.Choices {
			t.choices = append(t.choices, i18n.Wrap(t.run.hud.phrase(choice), width-choiceIndent))
		}
	}
	rows := len(t.lines)
	if len(t.choices) > 0 {
		rows++
	}
	choicesRow = rows
	for _, lines := range t.choices {
		rows += len(lines)
	}
	box = ui.Centred(grid.Pt(talkWidth, max(rows, t.portraitSize().Y)+2), view)
	// Over the hero's head, unless the hero is up there.
	top := max(view.Y/2-11, 0)
	if hero := t.run.world.Body(t.run.world.Hero()).Cells().Sub(t.run.camera.Cell()); hero.Min.Y < top+box.Dy() && hero.Max.Y < view.Y/2 {
		top = max(view.Y/2+11-box.Dy(), 0)
	}
	box = box.Add(grid.Pt(0, top-box.Min.Y))
	return box, box.Min.Y + 1 + choicesRow
}

func (r *run) tickTalk(in input.State) {
	t := r.talk
	t.ticks++
	accept := in.Pressed&input.SetOf(input.Use, input.Jump, input.Fire) != 0
	for _, e := range in.Events {
		if r.game.isModeKey(e) {
			r.game.nextMode(1)
		}
		accept = t.handle(e) || accept
	}
	switch {
	case !accept:
	case t.ticks < t.typing:
		t.ticks = t.typing
	default:
		if r.history.disturbed = true; t.Answer(t.selected) {
			t.begin()
		} else {
			r.talk = nil
		}
		r.takeCues()
	}
}

// handle moves the selection, and reports whether the event accepts it.
func (t *talkBox) handle(e input.Event) (accept bool) {
	count := max(len(t.Choices), 1)
	switch digit := int(e.Base - '1'); {
	case e.Is(input.KeyUp, 0), e.Is('w', 0):
		t.selected = (t.selected + count - 1) % count
	case e.Is(input.KeyDown, 0), e.Is('s', 0):
		t.selected = (t.selected + 1) % count
	case e.Kind == input.KeyPress && digit >= 0 && digit < len(t.Choices):
		t.selected = digit
		return !e.Repeat
	case e.Kind == input.MouseMove, e.Kind == input.MouseDown:
		_, row := t.layout(t.run.game.host.Size())
		onChoice := false
		for i, lines := range t.choices {
			if e.At.Y >= row && e.At.Y < row+len(lines) {
				t.selected, onChoice = i, true
			}
			row += len(lines)
		}
		return e.Kind == input.MouseDown && (onChoice || len(t.choices) == 0 || t.ticks < t.typing)
	}
	return e.Is(input.KeyEnter, 0) && !e.Repeat
}

func (t *talkBox) draw(g grid.Grid) {
	box, choicesRow := t.layout(g.Size())
	speaker, typed := "", t.ticks >= t.typing
	if t.Speaker != "" {
		speaker = t.run.hud.text(t.Speaker)
	}
	inside := ui.Panel(g, box, speaker)
	if t.Portrait != nil {
		ticks := t.ticks
		if typed {
			ticks = 0
		}
		inside.View(grid.Area(1, 0, portraitWidth, portraitHeight)).Draw(0, 0, t.Portrait.Pose(t.Anim, ticks).Frame.Art)
	}
	left, total := 1+t.portraitSize().X, 0
	for _, line := range t.lines {
		total += grid.TextWidth(line)
	}
	shown := total * min(t.ticks, t.typing) / t.typing
	for y, line := range t.lines {
		inside.View(grid.Area(left, y, max(shown, 0), 1)).Print(0, 0, line, ui.Text, ui.Paper)
		shown -= grid.TextWidth(line)
	}
	if !typed {
		return
	}
	y := choicesRow - box.Min.Y - 1
	for i, lines := range t.choices {
		fg, pointer := ui.Faint, "  "
		if i == t.selected {
			fg, pointer = ui.Accent, "> "
		}
		x := inside.Print(left, y, pointer+strconv.Itoa(i+1)+". ", fg, ui.Paper)
		for _, line := range lines {
			inside.Print(x, y, line, fg, ui.Paper)
			y++
		}
	}
	key := " " + t.run.hud.keys[input.Use] + " > "
	g.Print(box.Max.X-2-grid.TextWidth(key), box.Max.Y-1, key, ui.Accent, ui.Paper)
}
