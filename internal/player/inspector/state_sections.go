package inspector

import (
	"fmt"
	"strconv"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// section is a part of the page of state. Its rows are made only when they are in view, since an
// array can have a million elements.
type section struct {
	title string
	rows  int
	row   func(i int) []entry
}

// entry is a piece of a row.
type entry struct {
	text  string
	width int // the least columns that it takes
	color grid.Color
}

// sectionsOf returns an actor's VARs, the counters, the tables and the lists. Text is wrapped to a width.
func sectionsOf(w *sim.World, actor *sim.Actor, countersTitle string, width int) []section {
	var sections []section
	report := w.Inspect(actor)
	if len(report.Vars) > 0 {
		sections = append(sections, textSection(report.Kind, varsText(w.Pack(), report.Vars), width))
	}
	if len(w.Pack().Rules.Counters.Names) > 0 {
		sections = append(sections, textSection(countersTitle, countersText(w), width))
	}
	shared := &w.Pack().Rules.Shared
	for i, table := range shared.Tables.Items {
		sections = append(sections, tableSection(w, shared.Tables.Names[i], table))
	}
	for i, array := range shared.Lists.Items {
		sections = append(sections, listSection(w, shared.Lists.Names[i], array))
	}
	return sections
}

func textSection(title, text string, width int) section {
	lines := i18n.Wrap(text, max(width, 1))
	row := func(i int) []entry { return []entry{{text: lines[i], color: uikit.Text}} }
	return section{title: title, rows: len(lines), row: row}
}

// elementEntry returns an element of an array. It stands out if it differs from what the rules say.
func elementEntry(w *sim.World, array, index, width int) entry {
	value := w.Array(array)[index]
	start := w.Pack().Rules.Shared.Arrays[array].Start
	e := entry{text: elementText(w.Pack(), array, value), width: width, color: uikit.Text}
	if index < len(start) && start[index] != value {
		e.color = uikit.Accent
	}
	return e
}

func indexEntry(index, count int) entry {
	digits := len(strconv.Itoa(max(count-1, 0)))
	return entry{text: fmt.Sprintf("%*d", digits, index), color: uikit.Faint}
}

// listSection shows ten elements to a row, after the index of the first.
func listSection(w *sim.World, name string, array int) section {
	const perRow, leastWidth = 10, 4
	length := len(w.Array(array))
	row := func(i int) []entry {
		entries := []entry{indexEntry(i*perRow, length)}
		for index := i * perRow; index < min((i+1)*perRow, length); index++ {
			entries = append(entries, elementEntry(w, array, index, leastWidth))
		}
		return entries
	}
	return section{title: fmt.Sprintf("$%s (%d)", name, length), rows: (length + perRow - 1) / perRow, row: row}
}

// tableSection shows the names of the columns, and then each row with its number and its name.
func tableSection(w *sim.World, name string, table *compiled.Table) section {
	count := len(table.Rows.Names)
	headings := min(len(table.Columns.Names), 1)
	var widths []int // of the rows' names, and then of each column
	row := func(i int) []entry {
		if widths == nil {
			widths = columnWidths(w, table)
		}
		if i < headings {
			entries := []entry{{width: len(indexEntry(0, count).text)}, {width: widths[0]}}
			for column, heading := range table.Columns.Names {
				entries = append(entries, entry{text: heading, width: widths[1+column], color: uikit.Faint})
			}
			return entries
		}
		i -= headings
		entries := []entry{indexEntry(i, count), {text: table.Rows.Names[i], width: widths[0], color: uikit.Text}}
		for column, array := range table.Columns.Items {
			entries = append(entries, elementEntry(w, array, i, widths[1+column]))
		}
		return entries
	}
	return section{title: fmt.Sprintf("$%s (%d)", name, count), rows: headings + count, row: row}
}

// columnWidths returns the width of the rows' names and then of each column, by a table's first rows.
func columnWidths(w *sim.World, table *compiled.Table) []int {
	const measured = 200
	rows := table.Rows.Names[:min(len(table.Rows.Names), measured)]
	widths := []int{uikit.Width(rows...)}
	for column, array := range table.Columns.Items {
		texts := []string{table.Columns.Names[column]}
		for _, value := range w.Array(array)[:len(rows)] {
			texts = append(texts, elementText(w.Pack(), array, value))
		}
		widths = append(widths, uikit.Width(texts...))
	}
	return widths
}
