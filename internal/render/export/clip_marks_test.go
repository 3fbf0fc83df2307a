package export

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

func TestPackedMarksKeepTheirStyles(t *testing.T) {
	marks := picturetest.Styled(rand.New(rand.NewPCG(1, 2)), grid.Pt(20, 10)).Marks
	if !slices.Equal(unpackMarks(nil, packMarks(nil, marks)), marks) {
		t.Error("the marks differ after packing")
	}
}
