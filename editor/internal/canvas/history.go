package canvas

import (
	"errors"
	"slices"
)

// ErrLast is a document's refusal to delete its only animation, frame or layer.
var ErrLast = errors.New("the last one cannot be deleted")

// History holds a document's edits, to be undone and redone without limit.
type History struct {
	done, undone []step
	made         int // steps so far, which numbers them
}

type step struct {
	version    int
	undo, redo func()
}

// Do makes an edit by calling redo, and forgets the edits that had been undone.
func (h *History) Do(redo, undo func()) {
	redo()
	h.made++
	h.done = append(h.done, step{h.made, undo, redo})
	h.undone = nil
}

// Group makes one step of all the edits that edit makes. If it fails they are undone.
func (h *History) Group(edit func() error) error {
	first := len(h.done)
	undone := h.undone
	err := edit()
	steps := slices.Clone(h.done[first:])
	if len(steps) == 0 {
		return err
	}
	whole := step{version: h.made}
	whole.undo = func() {
		for _, s := range slices.Backward(steps) {
			s.undo()
		}
	}
	whole.redo = func() {
		for _, s := range steps {
			s.redo()
		}
	}
	h.done = h.done[:first]
	if err != nil {
		whole.undo()
		h.undone = undone
		return err
	}
	h.done = append(h.done, whole)
	return nil
}

// Undo takes back the last edit, and reports whether there was one.
func (h *History) Undo() bool {
	last := len(h.done) - 1
	if last < 0 {
		return false
	}
	h.done[last].undo()
	h.undone = append(h.undone, h.done[last])
	h.done = h.done[:last]
	return true
}

// Redo makes again the edit that was last undone, and reports whether there was one.
func (h *History) Redo() bool {
	last := len(h.undone) - 1
	if last < 0 {
		return false
	}
	h.undone[last].redo()
	h.done = append(h.done, h.undone[last])
	h.undone = h.undone[:last]
	return true
}

// Version identifies the document's state: it is the same again after an edit is undone,
// and 0 before any.
func (h *History) Version() int {
	if len(h.done) == 0 {
		return 0
	}
	return h.done[len(h.done)-1].version
}
