package editor

import (
	"errors"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/ui"
)

func (e *Editor) finder(title string, items []ui.Item) *ui.Finder {
	return &ui.Finder{Title: title, Items: items, Hint: e.text("search"), Footer: e.text("keys.list")}
}

// ask opens a form.
func (b *bench) ask(title string, rows []ui.Row, accept func([]ui.Row) error, buttons ...ui.Item) {
	buttons = append(buttons, b.answer("cancel", func() {}))
	b.open(&ui.Form{Title: title, Footer: b.text("keys.form"), OK: b.text("ok"), Rows: rows, Buttons: buttons,
		Accept: func(rows []ui.Row) error { return b.describe(accept(rows)) }})
}

// describe translates the documents' refusals, and leaves the place out of an error in a line
// that the user is looking at.
func (e *Editor) describe(err error) error {
	for key, known := range map[string]error{"last_one": canvas.ErrLast, "one_word": spritedoc.ErrName, "taken": spritedoc.ErrTaken} {
		if errors.Is(err, known) {
			return errors.New(e.text(key))
		}
	}
	if at, ok := errors.AsType[*syntax.Diagnostic](err); ok && at.File == "" {
		return errors.New(at.Message())
	}
	return err
}

// question is a few lines of text and the answers to them.
type question struct {
	ui.Menu
	answered bool
	escape   func() // is called if it is closed with no answer; it may be nil
}

func (e *Editor) question(title, text string, answers ...ui.Item) *question {
	const width, mostLines = 64, 12
	q := &question{Menu: ui.Menu{Title: title}}
	var items []ui.Item
	lines := i18n.Wrap(text, width)
	for _, line := range append(lines[:min(len(lines), mostLines)], "") {
		items = append(items, ui.Item{Label: line})
	}
	for _, answer := range answers {
		items = append(items, ui.Item{Label: answer.Label, Do: func() {
			if q.answered = true; answer.Do != nil {
				answer.Do()
			}
		}})
	}
	q.SetItems(items)
	return q
}

// answer returns an answer whose label is a key under editor.answer. do may be nil.
func (e *Editor) answer(key string, do func()) ui.Item {
	return ui.Item{Label: e.text("answer." + key), Do: do}
}

func (q *question) Handle(e input.Event, view grid.Point) bool {
	// Someone who is still typing art must not answer by accident.
	if _, typed := e.Typed(); typed {
		return false
	}
	escaped := q.Menu.Handle(e, view)
	if escaped && q.escape != nil {
		q.escape()
	}
	return escaped || q.answered
}

// page is text that any key closes.
type page struct {
	title string
	lines []string
}

func (p *page) Handle(e input.Event, _ grid.Point) bool {
	return e.Kind == input.KeyPress && !e.Repeat || e.Kind == input.MouseDown
}

func (p *page) Draw(g grid.Grid) {
	ui.Message(g, max((g.Size().Y-len(p.lines))/2-1, 0), p.title, p.lines, ui.Text)
}

func (b *bench) openHelp() {
	own := "help.sprites"
	if _, isLevel := b.subject.(*levelEditor); isLevel {
		own = "help.levels"
	}
	b.open(&page{b.text("do.help"), i18n.Wrap(b.text("help.shared")+"\n\n"+b.text(own), 76)})
}

// askStatement opens a statement as a form, without the fields that are named in skip.
func (b *bench) askStatement(s statement.Statement, skip []string, accept func(statement.Statement) error, buttons ...ui.Item) {
	var rows []ui.Row
	var fields []int
	for i, f := range s.Fields {
		if slices.Contains(skip, f.Name) {
			continue
		}
		row := ui.TextRow(f.Name, s.Values[i], strings.TrimRight(f.Words, "+,"), b.choices(f.Words, s)...)
		if f.Words == "" {
			row = ui.SwitchRow(f.Name, s.Values[i] != "")
		} else if f.Option && row.Choices != nil {
			row.Choices = append([]string{""}, row.Choices...)
		}
		if row.Help = b.text("about." + f.Name); f.Words == "PLACE" {
			row.Label, row.Help = f.Name+" place", b.text("about.place") // the position is "at" too
		}
		rows, fields = append(rows, row), append(fields, i)
	}
	b.ask(s.Kind+": "+b.text("kind."+s.Kind), rows, func(rows []ui.Row) error {
		edited := s
		edited.Values = slices.Clone(s.Values)
		for row, i := range fields {
			switch edited.Values[i] = rows[row].Value(); {
			case rows[row].Closed:
				edited.Values[i] = [...]string{"", statement.On}[rows[row].Index()]
			case edited.Values[i] == "" && !s.Fields[i].Option:
				return errors.New(b.text("needs_value", "field", s.Fields[i].Name))
			}
		}
		return accept(edited)
	}, buttons...)
}

// drawLines prints a few lines of text at most, the last of them on row y.
func drawLines(c *chrome, y int, text string, color grid.Color) {
	const mostLines = 4
	lines := i18n.Wrap(text, c.Size().X-2)
	lines = lines[:min(len(lines), mostLines)]
	for i, line := range lines {
		row := y - len(lines) + 1 + i
		c.clear(grid.Area(0, row, c.Size().X, 1), ui.Paper)
		c.Print(1, row, line, color, ui.Paper)
	}
}
