package sim

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// occupancy finds the actors in a cell, asleep or not. It is filled at the first search after
// forget, and is then kept up by the calls that keep up the rest of searches.
//
// The level is laid over a square of buckets again and again, so that the size of the level costs
// nothing.
type occupancy struct {
	filled  bool
	buckets [][]*Actor  // occupancySide squared of them, and then one for all the large bodies
	listed  []grid.Rect // by slot, the cells under which the actor is listed
	found   []*Actor    // memory for the results of a search
	looks   int         // how many live actors the last search looked at
}

const (
	occupancySide = 64 // a power of two
	largeBodies   = occupancySide * occupancySide
	// largeBody is the most cells under which one actor is listed.
	largeBody = 16
)

// footprint returns the whole cells that an actor takes up: as many as its body needs, round the
// cell of its middle.
func (a *Actor) footprint() grid.Rect {
	middle := a.Cell()
	width := a.kind.Size.X.Ceil()
	height := a.kind.Size.Y.Ceil()
	return grid.Area(middle.X-width/2, middle.Y-height/2, width, height)
}

// actorsAt returns the actors whose footprints have a cell, in no set order. The list is good until
// the next search.
func (w *World) actorsAt(cell grid.Point) []*Actor {
	o := &w.searches.cells
	if !o.filled {
		o.fill(w.actors.slots)
	}
	o.found = o.found[:0]
	o.looks = 0
	for _, bucket := range [...]int{bucketOf(cell.X, cell.Y), largeBodies} {
		for _, a := range o.buckets[bucket] {
			if !a.isAlive() {
				continue
			}
			o.looks++
			if cell.In(o.listed[a.Slot()]) {
				o.found = append(o.found, a)
			}
		}
	}
	return o.found
}

// solidAt returns the oldest solid actor in a cell, or nil.
func (w *World) solidAt(cell grid.Point) (oldest *Actor) {
	for _, a := range w.actorsAt(cell) {
		if a.kind.Solid && (oldest == nil || a.ID() < oldest.ID()) {
			oldest = a
		}
	}
	return oldest
}

func bucketOf(x, y int) int { return y&(occupancySide-1)*occupancySide + x&(occupancySide-1) }

func (o *occupancy) forget() { o.filled = false }

func (o *occupancy) fill(actors []*Actor) {
	if o.buckets == nil {
		o.buckets = make([][]*Actor, largeBodies+1)
	}
	for _, cells := range o.listed {
		o.eachBucket(cells, func(bucket *[]*Actor) { *bucket = (*bucket)[:0] })
	}
	o.listed = o.listed[:0]
	o.filled = true
	for _, a := range actors {
		if a.isAlive() {
			o.relist(a)
		}
	}
}

// moved notes where an actor is, which may be a new one.
func (o *occupancy) moved(a *Actor) {
	if o.filled {
		o.relist(a)
	}
}

func (o *occupancy) relist(a *Actor) {
	for len(o.listed) <= int(a.Slot()) {
		o.listed = append(o.listed, grid.Rect{})
	}
	before := o.listed[a.Slot()]
	now := a.footprint()
	if now == before {
		return
	}
	o.eachBucket(before, func(bucket *[]*Actor) {
		last := len(*bucket) - 1
		(*bucket)[slices.Index(*bucket, a)] = (*bucket)[last]
		*bucket = (*bucket)[:last]
	})
	o.eachBucket(now, func(bucket *[]*Actor) { *bucket = append(*bucket, a) })
	o.listed[a.Slot()] = now
}

// eachBucket visits the buckets that list an actor with a footprint.
func (o *occupancy) eachBucket(cells grid.Rect, visit func(bucket *[]*Actor)) {
	if cells.Dx()*cells.Dy() > largeBody {
		visit(&o.buckets[largeBodies])
		return
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			visit(&o.buckets[bucketOf(x, y)])
		}
	}
}
