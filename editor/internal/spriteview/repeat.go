package spriteview

import (
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/echo"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// The most cells that are compared in looking for repeats: after each edit, which must not slow
// typing down, and when the user asks.
const offerBudget, searchBudget = 400_000, 50_000_000

// repeater offers to repeat the recent drawing wherever the same cells occur.
type repeater struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc

	version    int // of the document, when it was last searched
	frames     int // that the search would change
	isTooLarge bool
}

// offer returns the words of the offer, or "" if there is none.
func (r *repeater) offer() string {
	if r.version != r.doc.Version() {
		r.version = r.doc.Version()
		repeats, err := r.doc.Repeats(echo.Gentle, offerBudget)
		r.frames = frameCount(repeats)
		r.isTooLarge = err != nil
	}
	switch {
	case r.isTooLarge:
		return r.bench.Studio.Text("repeat.offer_search")
	case r.frames > 0:
		return r.bench.Studio.Text("repeat.offer", "count", strconv.Itoa(r.frames))
	}
	return ""
}

// frameCount returns the number of frames that some repeats are in. They must be in the order of the frames.
func frameCount(repeats []spritedoc.Repeat) int {
	inOneFrame := func(a, b spritedoc.Repeat) bool { return a.Anim == b.Anim && a.Frame == b.Frame }
	return len(slices.CompactFunc(slices.Clone(repeats), inOneFrame))
}

// open shows what repeating would change, at the first likeness that finds anything.
func (r *repeater) open() {
	s := r.bench.Studio
	var note string
	part := r.partWithSameCells()
	if part != "" {
		note = s.Text("repeat.part", "name", part)
	}
	for _, likeness := range [...]echo.Likeness{echo.Gentle, echo.Forced} {
		repeats, err := r.doc.Repeats(likeness, searchBudget)
		if err != nil {
			r.bench.Status.Report(s.Problem("repeat.too_large"))
			return
		}
		if len(repeats) > 0 {
			r.bench.Dialogs.Open(&Repeating{
				bench: r.bench, doc: r.doc, note: note,
				likeness: likeness, repeats: repeats, skipped: map[spritedoc.Place]bool{},
			})
			return
		}
	}
	r.bench.Status.Show(s.Text("repeat.none") + " " + note)
}

// partWithSameCells returns the name of a part that has the cells that were replaced, or "". A part
// is a file of its own, which other sprites may use, so it is pointed out and not changed.
func (r *repeater) partWithSameCells() string {
	pack := r.bench.Studio.Pack()
	if pack == nil {
		return ""
	}
	var names []string
	r.doc.Sprite.EachRig(func(rig *sprites.Rig) {
		for _, part := range rig.Parts {
			names = append(names, part.Sprite)
		}
	})
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		part := pack.Compiled.Sprite(name)
		if part != nil && r.doc.RecentOccursIn(picturesOf(part), offerBudget) {
			return name
		}
	}
	return ""
}

func picturesOf(s *sprites.Sprite) []grid.Grid {
	var pictures []grid.Grid
	for _, anim := range s.Anims {
		for _, frame := range anim.Frames {
			pictures = append(pictures, frame.Art)
		}
	}
	return pictures
}
