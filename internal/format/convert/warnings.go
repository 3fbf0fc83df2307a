package convert

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

const (
	maxWarnings = 10     // the different problems that are named for one file
	maxRepeated = 10_000 // the times that those may come again before the rest is no longer looked at
)

// warnings collects what may not have been read as the artist meant. It keeps each problem once,
// at its first place. The zero value is ready to use.
type warnings struct {
	kept     []*syntax.Diagnostic
	recurs   [maxWarnings]bool // for each that is kept, whether it came again
	repeated int
	overflow *syntax.Diagnostic // says where the collecting stopped, or is nil
}

// isFull reports whether add takes no more, which saves the work of wording a warning.
func (w *warnings) isFull() bool { return w.overflow != nil }

func (w *warnings) add(warning *syntax.Diagnostic) {
	known := slices.IndexFunc(w.kept, func(kept *syntax.Diagnostic) bool { return kept.Problem == warning.Problem })
	switch {
	case w.isFull():
	case known >= 0 && w.repeated < maxRepeated:
		w.recurs[known] = true
		w.repeated++
	case known < 0 && len(w.kept) < maxWarnings:
		w.kept = append(w.kept, warning)
	default:
		w.overflow = warning.Span.Warnf(syntax.Suspicious, "from here on there are too many warnings to show")
	}
}

// report passes the warnings to warn, which may be nil.
func (w *warnings) report(warn func(error)) {
	if warn == nil {
		return
	}
	for i, warning := range w.kept {
		if w.recurs[i] {
			warning.Problem += " (here and later)"
		}
		warn(warning)
	}
	if w.isFull() {
		warn(w.overflow)
	}
}
