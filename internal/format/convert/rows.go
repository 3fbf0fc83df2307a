package convert

import (
	"fmt"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// RowRange picks the rows of a picture from First to Last, counting from 1. A Last of 0, or one
// that is past the end, means the last row. So the zero RowRange is the whole picture.
type RowRange struct{ First, Last int }

// stretch is the rows from top up to, but not including, end. They count from 0.
type stretch struct{ top, end int }

func (s stretch) has(y int) bool { return y >= s.top && y < s.end }

// wanted returns the rows that can come out of r, however tall the picture is.
func (r RowRange) wanted() stretch {
	top := min(max(r.First-1, 0), maxScrollRows)
	if r.Last == 0 {
		return stretch{top, top + sprites.MaxSide}
	}
	return stretch{top, min(r.Last, top+sprites.MaxSide)}
}

// within returns the rows that r takes from a picture of a height, or else a diagnostic at the place.
func (r RowRange) within(height int, at syntax.Span) (stretch, error) {
	taken := stretch{r.wanted().top, height}
	if r.Last > 0 {
		taken.end = min(r.Last, height)
	}
	if taken.end <= taken.top {
		return taken, at.Errorf(syntax.BadValue, "there is no row %d, since the art ends at row %d", r.First, height)
	}
	if taken.end-taken.top > sprites.MaxSide {
		refusal := diagnose(at, fmt.Errorf("%w: it has %d rows", errSideTooLong, height))
		const remedy = "take a part of it, with halfcell convert --rows %d..%d"
		return taken, refusal.Advise(remedy, taken.top+1, taken.top+sprites.MaxSide)
	}
	return taken, nil
}
