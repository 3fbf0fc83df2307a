package workbench

import "github.com/halfcell/halfcell/editor/internal/tools"

// trail remembers where each edit was made, so that undoing and redoing can show the place.
type trail struct {
	kit      *tools.Kit
	bookmark func() func()
	edits    map[int]editPlace // by the version of the history that the edit led to
}

// editPlace brings the cursor to where it was before an edit, and after it.
type editPlace struct{ before, after func() }

func newTrail(k *tools.Kit, bookmark func() func()) trail {
	return trail{kit: k, bookmark: bookmark, edits: map[int]editPlace{}}
}

// record calls act, and notes the place if that has made an edit.
func (t trail) record(act func()) {
	before := t.bookmark()
	act()
	version := t.kit.Work.History.Version()
	if _, ok := t.edits[version]; !ok {
		t.edits[version] = editPlace{before, t.bookmark()}
	}
}

func (t trail) undo() {
	history := t.kit.Work.History
	t.kit.Selection.Clear()
	place, known := t.edits[history.Version()]
	undone := history.Undo()
	if !undone {
		t.kit.Status.Say("nothing_to_undo")
		return
	}
	if known {
		place.before()
	}
}

func (t trail) redo() {
	history := t.kit.Work.History
	t.kit.Selection.Clear()
	redone := history.Redo()
	if !redone {
		t.kit.Status.Say("nothing_to_redo")
		return
	}
	if place, ok := t.edits[history.Version()]; ok {
		place.after()
	}
}
