// Package columns lays out the tables that commands print.
package columns

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// Align lines up rows of equal length. It counts cells, where text/tabwriter would count characters.
func Align(rows [][]string) string {
	const gap = 2
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for column, text := range row {
			widths[column] = max(widths[column], grid.TextWidth(text))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for column, text := range row {
			line += text + strings.Repeat(" ", widths[column]+gap-grid.TextWidth(text))
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}
