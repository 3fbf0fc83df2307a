// Package dialog holds the lists, forms, questions and choosers that open over an editor.
package dialog

import (
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// Dialog lies over an editor and takes its input until it closes.
type Dialog interface {
	// Handle acts on an event in a screen of the given size.
	Handle(e input.Event, view grid.Point) (closed bool)
	Draw(s *halfcell.Scene)
}

// Stack is the dialogs that are open over one editor. Only the topmost shows.
type Stack struct {
	studio  *studio.Studio
	dialogs []Dialog // the topmost last
}

// NewStack returns a stack with nothing open.
func NewStack(s *studio.Studio) *Stack { return &Stack{studio: s} }

// Open puts a dialog over the others.
func (s *Stack) Open(d Dialog) { s.dialogs = append(s.dialogs, d) }

// CloseAll drops every dialog without an answer.
func (s *Stack) CloseAll() { s.dialogs = nil }

// IsOpen reports whether there is any dialog.
func (s *Stack) IsOpen() bool { return len(s.dialogs) > 0 }

// Top returns the topmost dialog, or nil.
func (s *Stack) Top() Dialog {
	if !s.IsOpen() {
		return nil
	}
	return s.dialogs[len(s.dialogs)-1]
}

// Handle gives an event to the topmost dialog, and reports whether that has closed. Any dialog
// that it has opened meanwhile stays.
func (s *Stack) Handle(e input.Event) (closed bool) {
	top := len(s.dialogs) - 1
	closed = s.dialogs[top].Handle(e, s.studio.Display.Size())
	if closed {
		s.dialogs = slices.Delete(s.dialogs, top, top+1)
	}
	return closed
}

// Draw draws the topmost dialog, if there is one.
func (s *Stack) Draw(scene *halfcell.Scene) {
	if s.IsOpen() {
		s.Top().Draw(scene)
	}
}

// Ask opens a form. It stays open, and shows the error, for as long as accept fails.
func (s *Stack) Ask(title string, rows []popup.Row, accept func([]popup.Row) error, buttons ...ui.Item) {
	cancel := Answer(s.studio, "cancel", func() {})
	recall(s.studio, rows)
	submit := func(rows []popup.Row) error {
		err := accept(rows)
		if err == nil {
			remember(s.studio, rows)
		}
		return s.studio.Describe(err)
	}
	s.Open(&popup.Form{
		Title:   title,
		Footer:  s.studio.Text("keys.form"),
		OK:      s.studio.Text("ok"),
		Rows:    rows,
		Buttons: append(buttons, cancel),
		Accept:  submit,
	})
}

// NewList returns a list that typing narrows down.
func NewList(s *studio.Studio, title string, items []ui.Item) *popup.Finder {
	return &popup.Finder{Title: title, Items: items, Hint: s.Text("search"), Footer: s.Text("keys.list")}
}
