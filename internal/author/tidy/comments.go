package tidy

// This file decides where comments go.

// usualCommentGap is the space between the longest of some lines and their comments, if the author has not chosen one.
const usualCommentGap = 2

// placeComments gives each comment that has a line to itself the depth of the code after it. One that the author
// has indented further than that code stays in the block that it ends.
func placeComments(lines []*line) {
	var blocks []block  // those that the last line of code was in or has opened, outermost first
	var waiting []*line // the comments since then
	for i, l := range lines {
		switch {
		case l.kind == commentLine && i > 0 && carriesOn(l, lines[i-1]):
			l.kind = carriedLine
		case l.kind == commentLine:
			waiting = append(waiting, l)
		case l.kind == codeLine:
			placeBefore(l, waiting, blocks)
			waiting = waiting[:0]
			blocks = blocksAfter(l, blocks)
		}
	}
	placeBefore(&line{}, waiting, blocks)
}

// carriesOn reports whether a comment stands straight under the one that ends the line above.
func carriesOn(comment, above *line) bool {
	return above.kind != commentLine && above.comment != "" && above.oldCommentColumn == comment.oldIndent
}

// block is a depth, with the least that the source indents a comment which is meant to be there.
type block struct{ depth, oldIndent int }

func blocksAfter(l *line, blocks []block) []block {
	for len(blocks) > 0 && blocks[len(blocks)-1].depth >= l.depth {
		blocks = blocks[:len(blocks)-1]
	}
	blocks = append(blocks, block{l.depth, l.oldIndent})
	if l.opens {
		blocks = append(blocks, block{l.depth + 1, l.oldIndent + 1})
	}
	return blocks
}

func placeBefore(next *line, comments []*line, blocks []block) {
	for _, comment := range comments {
		comment.depth = max(next.depth, comment.leastDepth)
		for _, b := range blocks {
			if comment.oldIndent > next.oldIndent && comment.oldIndent >= b.oldIndent {
				comment.depth = max(comment.depth, b.depth)
			}
		}
	}
}

// alignComments gives one column to the comments at the ends of lines that follow each other.
func alignComments(lines []*line) {
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && lines[end].kind == codeLine && lines[end].comment != "" {
			end++
		}
		if end == start {
			continue
		}
		column := commentColumnOf(lines[start:end])
		for end < len(lines) && lines[end].kind == carriedLine {
			end++
		}
		for _, l := range lines[start:end] {
			l.commentColumn = column
		}
		start = end - 1
	}
}

// commentColumnOf keeps the column that the comments of some lines have, or that most have, if there is room for it.
// Those that were close behind the longest line stay so.
func commentColumnOf(run []*line) int {
	longest, oldLongest, commonest := 0, 0, 0
	counts := map[int]int{} // by column
	for _, l := range run {
		longest = max(longest, l.end())
		oldLongest = max(oldLongest, l.oldEnd)
		counts[l.oldCommentColumn]++
		if counts[l.oldCommentColumn] > counts[commonest] {
			commonest = l.oldCommentColumn
		}
	}
	oldGap := commonest - oldLongest
	switch {
	case len(counts) == 1 && oldGap <= usualCommentGap:
		return longest + max(oldGap, 1)
	case 2*counts[commonest] > len(run) && commonest > longest:
		return commonest
	}
	return longest + usualCommentGap
}
