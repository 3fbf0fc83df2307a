package spriteview

import (
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/lookup"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/ui"
)

// rig shows a sprite's anchor, boxes, points, lights, emitters and parts as marks. It implements
// tools.Things.
type rig struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc

	marks  []tools.Mark
	marked docState // that marks was made for
}

func (r *rig) Marks() []tools.Mark {
	state := stateOf(r.doc)
	if state != r.marked {
		r.marked = state
		r.marks = nil
		for _, item := range r.doc.Items() {
			r.marks = append(r.marks, r.markOf(item))
		}
	}
	return r.marks
}

func (r *rig) SeekMark() (tools.Mark, bool) { return r.bench.MarkAtCursor() }

func (r *rig) AddMark() { r.open(r.newItems()) }

func (r *rig) markOf(item spritedoc.Item) tools.Mark {
	line := draft.Parse(item.Line)
	at := line.Vec("at")
	return tools.Mark{
		Area:   sim.Box{Min: at, Max: at.Add(r.sizeOf(line))}.Cells(),
		Sign:   tools.Sign(line.Kind),
		Label:  item.Line + "  (" + r.scopeName(item.Scope) + ")",
		Move:   func(by grid.Point) error { return r.doc.SetItem(item, line.Moved(by).String()) },
		Edit:   func() { r.ask(item, line) },
		Remove: func() error { return r.doc.SetItem(item, "") },
	}
}

// sizeOf returns the size of a box or a part. Anything else is a point.
func (r *rig) sizeOf(line draft.Draft) grid.Vec {
	if line.Kind != "box" && line.Kind != "part" {
		return grid.Vec{X: 1, Y: 1} // the smallest fraction of a cell
	}
	if line.Kind == "part" && r.bench.Studio.Pack() != nil {
		part := r.bench.Studio.Pack().Compiled.Sprite(line.Get("sprite"))
		if part != nil {
			return grid.At(part.Size.X, part.Size.Y)
		}
	}
	return line.Extent("size")
}

func (r *rig) scopeName(scope spritedoc.Scope) string {
	keys := [...]string{spritedoc.InFrame: "frame", spritedoc.InAnim: "anim", spritedoc.InSprite: "sprite"}
	return r.bench.Studio.Text("scope." + keys[scope])
}

// ask opens the form of an item, which is new if it has no Line yet.
func (r *rig) ask(item spritedoc.Item, line draft.Draft) {
	b := r.bench
	form := dialog.StatementForm{Draft: line, Without: []string{draft.Guard}}
	form.Accept = func(edited draft.Draft) error {
		err := r.doc.SetItem(item, edited.String())
		if err != nil {
			return err
		}
		b.Toolbox.Use(tools.ThingsTool)
		b.Selection.Clear()
		return nil
	}
	isAnchor := item.Index < 0
	if !isAnchor && item.Line != "" {
		remove := func() { b.Status.Report(r.doc.SetItem(item, "")) }
		form.Buttons = append(form.Buttons, dialog.Answer(b.Studio, "delete", remove))
		if line.Kind == "part" {
			raise := func() { b.Status.Report(r.doc.RaiseItem(item)) }
			form.Buttons = append(form.Buttons, dialog.Answer(b.Studio, "to_front", raise))
		}
	}
	b.Dialogs.AskStatement(form)
}

// drafts returns a new statement of each kind, at the cursor or round the selection.
func (r *rig) drafts() []draft.Draft {
	b := r.bench
	box := b.Selection.Rect()
	if box.Empty() {
		box = gridkit.Span(b.Cursor.At(), b.Cursor.At())
	}
	middle, corner := dialog.Middle(b.Cursor.At()), dialog.Corner(box.Min)
	sprite := lookup.First(lookup.Sprites(b.Studio.Pack()))
	return []draft.Draft{
		draft.New("box", "name", "hit", "at", corner, "size", gridkit.FormatSize(box.Size())),
		draft.New("point", "name", "hand", "at", middle),
		draft.New("light", "at", middle, "colour", b.Pen.FG.String(), "radius", "12"),
		draft.New("emit", "at", middle, "what", sprite, "every", "500ms", "speed", "0 -4"),
		draft.New("part", "sprite", sprite, "at", corner),
	}
}

// newItems returns the rows of a list that add to the rig of the sprite, the animation or the frame.
func (r *rig) newItems() []ui.Item {
	const pastTheEnd = 1 << 30
	s := r.bench.Studio
	var items []ui.Item
	for _, scope := range [...]spritedoc.Scope{spritedoc.InSprite, spritedoc.InAnim, spritedoc.InFrame} {
		items = append(items, ui.Item{Label: s.Text("add_to", "scope", r.scopeName(scope))})
		for _, fresh := range r.drafts() {
			add := func() { r.ask(spritedoc.Item{Scope: scope, Index: pastTheEnd}, fresh) }
			items = append(items, ui.Item{Label: fresh.Kind, Value: s.Text("kind." + fresh.Kind), Do: add})
		}
	}
	return items
}

// list lists what the rig has, and then what can be added to it.
func (r *rig) list() {
	var items []ui.Item
	for _, m := range r.Marks() {
		items = append(items, ui.Item{Label: m.Label, Do: m.Edit})
	}
	r.open(append(items, r.newItems()...))
}

func (r *rig) open(items []ui.Item) {
	s := r.bench.Studio
	r.bench.Dialogs.Open(dialog.NewList(s, s.Text("do.rig"), items))
}
