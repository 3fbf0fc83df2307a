package spriteview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// This file chooses the frames that edits go to, and keeps that in sight.

// nextReach goes from this frame to the animation, to the whole sprite, and back. A range goes back too.
func nextReach(b *workbench.Bench, doc *spritedoc.Doc) {
	switch doc.Reach.Extent {
	case spritedoc.OneFrame:
		doc.Reach.Extent = spritedoc.WholeAnim
	case spritedoc.WholeAnim:
		doc.Reach.Extent = spritedoc.WholeSprite
	default:
		doc.Reach.Extent = spritedoc.OneFrame
	}
	b.Status.Say("reach", "frames", reachWords(b, doc))
}

// reachTo makes edits go to the range from this frame to another.
func reachTo(doc *spritedoc.Doc, frame int) {
	doc.Reach = spritedoc.Reach{Extent: spritedoc.FrameRange, First: min(doc.Frame, frame), Last: max(doc.Frame, frame)}
}

// askRange asks for the ends of a range of frames, and goes to its first unless this one is in it.
func askRange(b *workbench.Bench, doc *spritedoc.Doc) {
	s, count := b.Studio, len(doc.Pose().Anim.Frames)
	var numbers []string
	for frame := range count {
		numbers = append(numbers, strconv.Itoa(frame+1))
	}
	rows := []popup.Row{
		popup.TextRow(s.Text("field.first_frame"), numbers[doc.Frame], "", numbers...),
		popup.TextRow(s.Text("field.last_frame"), numbers[count-1], "", numbers...),
	}
	b.Dialogs.Ask(s.Text("do.range"), rows, func(rows []popup.Row) error {
		one, other := rows[0].Index(), rows[1].Index()
		if one < 0 || other < 0 {
			return s.Problem("frame_number", "count", numbers[count-1])
		}
		doc.Reach = spritedoc.Reach{Extent: spritedoc.FrameRange, First: min(one, other), Last: max(one, other)}
		if doc.Frame < doc.Reach.First || doc.Frame > doc.Reach.Last {
			doc.GoToFrame(doc.Anim, doc.Reach.First)
		}
		return nil
	})
}

// reachWords says which frames an edit would go to now.
func reachWords(b *workbench.Bench, doc *spritedoc.Doc) string {
	s, frames := b.Studio, doc.Reached()
	count := " (" + strconv.Itoa(len(frames)) + ")"
	switch {
	case doc.Reach.Extent == spritedoc.WholeSprite:
		return s.Text("scope.sprite") + count
	case doc.Reach.Extent == spritedoc.WholeAnim:
		return s.Text("scope.anim") + count
	case len(frames) > 1:
		first, last := frames[0].Frame+1, frames[len(frames)-1].Frame+1
		return s.Text("scope.range", "first", strconv.Itoa(first), "last", strconv.Itoa(last))
	}
	return s.Text("scope.frame")
}

// drawStrip draws the frames that edits go to, lit up unless that is only this one. After that comes
// what keeps the sheet from being drawn on, or else any offer to repeat the recent drawing.
func (ed *SpriteEditor) drawStrip(c *chrome.Chrome, area grid.Rect) {
	chrome.Clear(c.Grid, area, chrome.BarColor)
	x, y := area.Min.X+1, area.Min.Y
	words := reachWords(ed.Bench, ed.doc)
	next := ed.Commands.DrawButton(c, x, y, "reach", words)
	if ed.doc.Reach.Extent != spritedoc.OneFrame {
		wordsX := x + uikit.Width(ed.Commands.Get("reach").Key.Short()) + 1
		c.Print(wordsX, y, words, uikit.Paper, uikit.Alarm)
	}
	guard, offer := guardWords(ed.Bench, ed.doc.Guard(ed.doc.Sheet)), ed.repeater.offer()
	switch {
	case guard != "":
		c.Button(next, y, guard, uikit.Alarm, chrome.BarColor, ed.Commands.Runner("layers"))
	case offer != "":
		ed.Commands.DrawButton(c, next, y, "repeat", offer)
	}
}
