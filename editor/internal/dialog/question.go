package dialog

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

// Question is a few lines of text and the answers to them.
type Question struct {
	ui.Menu
	// Escape, if set, is called when the question is closed with no answer.
	Escape func()
}

// NewQuestion returns a question that starts on its first answer.
func NewQuestion(title, text string, answers ...ui.Item) *Question {
	const width, mostLines = 64, 12
	q := &Question{Menu: ui.Menu{Title: title, Required: true}}
	lines := i18n.Wrap(text, width)
	var items []ui.Item
	for _, line := range lines[:min(len(lines), mostLines)] {
		items = append(items, ui.Item{Label: line})
	}
	items = append(items, ui.Item{})
	for _, answer := range answers {
		if answer.Do == nil {
			answer.Do = func() {}
		}
		items = append(items, answer)
	}
	q.Items = items
	return q
}

// Answer returns an answer or a button whose label is a key under "editor.answer". In a
// question, do may be nil.
func Answer(s *studio.Studio, key string, do func()) ui.Item {
	return ui.Item{Label: s.Text("answer." + key), Do: do}
}

// Handle implements Dialog.
func (q *Question) Handle(e input.Event, view grid.Point) (closed bool) {
	// Someone who is still typing art must not answer by accident.
	_, typed := e.Typed()
	if typed {
		return false
	}
	q.Menu.Handle(e, view)
	escaped := e.Is(input.KeyEsc, 0) && !e.Repeat
	if escaped && q.Escape != nil {
		q.Escape()
	}
	return escaped || !q.IsOpen()
}

// Draw implements Dialog.
func (q *Question) Draw(s *halfcell.Scene) { q.Menu.Draw(s) }
