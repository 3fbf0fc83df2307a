package raster

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

// nudge changes one thing in a picture, or nothing.
func nudge(rng *rand.Rand, p *picture.Picture) {
	if len(p.Marks) == 0 {
		return
	}
	i, j := rng.IntN(len(p.Marks)), rng.IntN(len(p.Marks))
	m := &p.Marks[i]
	switch rng.IntN(8) {
	case 0:
		m.X += rng.Int32N(9) - 4
	case 1:
		m.Y += rng.Int32N(41) - 20
	case 2:
		m.Glyph = 'A' + rng.Int32N(26)
	case 3:
		m.FG, m.BG = m.BG, m.FG
	case 4:
		p.Marks[i], p.Marks[j] = p.Marks[j], p.Marks[i]
	case 5:
		p.Marks = slices.Delete(p.Marks, i, i+1)
	case 6:
		p.Back = grid.RGB(uint8(i), 0, uint8(j))
	}
}

func TestPatchesAddUpToTheWholePicture(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var patcher Patcher
	var screen []byte
	for range 30 {
		p := picturetest.Random(rng, grid.Pt(1+rng.IntN(4), 1+rng.IntN(6)), nil)
		screen = resize(screen, p.Size.X*cellWidth*p.Size.Y*cellHeight*4)
		for range 40 {
			for _, patch := range patcher.Paint(p) {
				for i, pixel := range patch.Pixels {
					binary.LittleEndian.PutUint32(screen[4*(patch.Top*p.Size.X*cellWidth+i):], pixel)
				}
			}
			if !bytes.Equal(screen, Image(p, Style{}).Pix) {
				t.Fatalf("the patched screen is not %+v", p)
			}
			nudge(rng, p)
		}
	}
}

func TestOnlyTheRowsThatChangedArePatched(t *testing.T) {
	p := &picture.Picture{Size: grid.Pt(4, 9), Marks: []picture.Mark{{Glyph: 'a'}, {Y: 3*cellHeight + 1, Glyph: 'b'}}}
	var patcher Patcher
	patcher.Paint(p)
	if patches := patcher.Paint(p); len(patches) != 0 {
		t.Errorf("the same picture gave %d patches", len(patches))
	}
	p.Marks[1].X++
	patches := patcher.Paint(p)
	if len(patches) != 1 || patches[0].Top != 3*cellHeight || len(patches[0].Pixels) != 4*cellWidth*2*cellHeight {
		t.Errorf("a glyph between rows 3 and 4 gave %d patches, which are not just those rows", len(patches))
	}
	move := func() {
		p.Marks[1].X ^= 1
		patcher.Paint(p)
	}
	if allocations := testing.AllocsPerRun(10, move); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
