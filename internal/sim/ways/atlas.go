package ways

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// The bounds on what an Atlas keeps: so many goals, or fewer on a large ground.
const (
	mostPages  = 32
	mostPlaces = 2 << 20
)

// Atlas keeps the searches for the goals that were last asked for, so that all who seek one goal
// share one. It is only a cache: no answer depends on what it holds. The zero Atlas is ready for Reset.
type Atlas struct {
	ground *Ground
	pages  []*page // the latest used first
	inUse  int     // how many of them hold searches of the ground as it is
}

type page struct {
	goal      grid.Point
	search    Search
	escape    Escape
	hasEscape bool
}

// Reset drops all the searches, since the ground is another or has changed.
func (a *Atlas) Reset(g *Ground) {
	if g != a.ground {
		a.pages = nil
	}
	a.ground = g
	a.inUse = 0
}

// To returns the search for a goal. It is valid until the next use of the atlas.
func (a *Atlas) To(goal grid.Point) *Search { return &a.open(goal).search }

// From returns the map for fleeing from a threat. It is valid until the next use of the atlas.
func (a *Atlas) From(threat grid.Point) *Escape {
	p := a.open(threat)
	if !p.hasEscape {
		p.escape.Start(&p.search, threat)
		p.hasEscape = true
	}
	return &p.escape
}

// open returns the page of a goal, and moves it to the front.
func (a *Atlas) open(goal grid.Point) *page {
	i := slices.IndexFunc(a.pages[:a.inUse], func(p *page) bool { return p.goal == goal })
	if i < 0 {
		i = a.spare()
		a.pages[i].goal = goal
		a.pages[i].hasEscape = false
		a.pages[i].search.Start(a.ground, goal)
	}
	p := a.pages[i]
	copy(a.pages[1:], a.pages[:i])
	a.pages[0] = p
	return p
}

// spare returns the index of a page that is not in use, or else of the one that was used longest ago.
func (a *Atlas) spare() int {
	most := min(max(mostPlaces/len(a.ground.costs), 2), mostPages)
	a.inUse = min(a.inUse+1, most)
	if len(a.pages) < a.inUse {
		a.pages = append(a.pages, new(page))
	}
	return a.inUse - 1
}
