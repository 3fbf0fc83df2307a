package tidy

import (
	"cmp"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file decides how much space goes between the words of a line.

// reach is how many lines of the same depth a word can be from one that it is lined up with.
const reach = 3

// spaceWords leaves one space between words, except where the author has lined them up. It lays out tables.
func spaceWords(lines []*line) {
	var code []*line
	for _, l := range lines {
		if l.kind == codeLine {
			code = append(code, l)
		}
	}
	var byDepth [][]*line
	for i := 0; i < len(code); i++ {
		l := code[i]
		if l.tableRows > 0 {
			layOutTable(l, code[i+1:][:l.tableRows])
			i += l.tableRows
			continue
		}
		for len(byDepth) <= l.depth {
			byDepth = append(byDepth, nil)
		}
		byDepth[l.depth] = append(byDepth[l.depth], l)
	}
	for _, peers := range byDepth {
		closeUp(peers)
	}
}

// closeUp narrows the gaps of some lines, but for those that keep a word in line with another.
func closeUp(peers []*line) {
	kept := make([]int, len(peers)) // how many words of each line must stay where they are
	for i, l := range peers {
		for j := max(i-reach, 0); j <= min(i+reach, len(peers)-1) && l.hasWideGap(); j++ {
			if j != i {
				own, others := linedUp(l, peers[j])
				kept[i] = max(kept[i], own)
				kept[j] = max(kept[j], others)
			}
		}
	}
	for i, l := range peers {
		end := min(cmp.Or(l.groupedFrom, len(l.words)), len(l.words))
		for w := max(kept[i], 1); w < end; w++ {
			l.words[w].gap = 1
		}
	}
}

func (l *line) hasWideGap() bool {
	for _, w := range l.words {
		if w.gap > 1 {
			return true
		}
	}
	return false
}

// linedUp finds the last word of a line that a wide gap puts in line with its like in another. It returns the
// number of words of each line up to and with those, which are 0 if there are none.
func linedUp(l, other *line) (own, others int) {
	extents, otherExtents := l.extents(), other.extents()
	j := 0 // the first of the other's words that does not end before word i starts
	for i, w := range l.words {
		for j < len(otherExtents) && otherExtents[j].end <= extents[i].start {
			j++
		}
		if w.gap <= 1 || j == 0 || j == len(otherExtents) {
			continue
		}
		otherText := other.words[j].text
		startTogether := extents[i].start == otherExtents[j].start && (i == j || w.text == otherText)
		endTogether := extents[i].end == otherExtents[j].end && syntax.IsNumber(w.text) && syntax.IsNumber(otherText)
		if startTogether || endTogether && i == j {
			own, others = i+1, j+1
		}
	}
	return own, others
}

// tableGap is the least space between the columns of a table that is laid out afresh.
const tableGap = 2

// layOutTable puts the values of each column under its name, unless they are so already, by either edge.
func layOutTable(head *line, rows []*line) {
	head.words[1].gap = 1
	columns := make([][]cell, len(head.words)-2) // the table's name is above those of the rows
	for _, l := range append([]*line{head}, rows...) {
		first := 1
		if l == head {
			first = 2
		}
		extents := l.extents()
		for i := first; i < min(len(l.words), first+len(columns)); i++ {
			columns[i-first] = append(columns[i-first], cell{line: l, word: &l.words[i], extent: extents[i]})
		}
	}
	isAligned := true
	for _, column := range columns {
		isAligned = isAligned && isStraight(column)
	}
	if !isAligned {
		straighten(columns)
	}
}

// cell is a word of a table, with its place as it was written.
type cell struct {
	*word
	extent
	line *line
}

func isStraight(column []cell) bool {
	byStart, byEnd := true, true
	for _, c := range column {
		byStart = byStart && c.start == column[0].start
		byEnd = byEnd && c.end == column[0].end
	}
	return byStart || byEnd
}

func straighten(columns [][]cell) {
	ends := map[*line]int{} // of the last word that has been placed
	for _, c := range columns[0] {
		ends[c.line] = c.start - c.gap
	}
	for _, column := range columns {
		start := 0
		for _, c := range column {
			start = max(start, ends[c.line]+tableGap)
		}
		for _, c := range column {
			c.gap = start - ends[c.line]
			ends[c.line] = columnAfter(start, c.text)
		}
	}
}
