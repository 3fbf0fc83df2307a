package dialog

import (
	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
)

// Warnings collects what may not have been read as its author meant. The zero value has none.
type Warnings []error

// Add adds a warning.
func (w *Warnings) Add(warning error) { *w = append(*w, warning) }

// Show puts a lone warning on the status line if it fits there, and otherwise shows them all on pages.
func (w Warnings) Show(dialogs *Stack, line *status.Line) {
	const width, linesToAPage = 76, 20
	if len(w) == 0 || line.IsProblem() {
		return
	}
	if len(w) == 1 && grid.TextWidth(dialogs.studio.Describe(w[0]).Error()) <= width {
		line.Report(w[0])
		return
	}
	pages := []*Page{{}}
	for _, warning := range w {
		lines := i18n.Wrap(dialogs.studio.Describe(warning).Error(), width)
		if len(pages[0].Lines)+len(lines) > linesToAPage {
			pages = append([]*Page{{}}, pages...) // the first is opened last, to be on top
		}
		pages[0].Lines = append(pages[0].Lines, lines...)
	}
	for _, page := range pages {
		page.Title = dialogs.studio.Text("warnings")
		dialogs.Open(page)
	}
}
