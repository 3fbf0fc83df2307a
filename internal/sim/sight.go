package sim

import (
	"io"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/sim/vision"
)

// This file is what the hero sees and remembers, in a level that says "sight". docs/sight.md has the rules.
//
// What is in sight is no state. It follows from the tiles, the lights and the hero's cell whenever
// it is asked for, and views only saves working it out twice. What is remembered is state, and
// changes only at the end of a tick and by REVEAL.

// sight is the state that sight and light add to a world.
type sight struct {
	radius    int32                    // in columns
	charts    map[string]*vision.Chart // by the name of the level
	shiners   []shiner                 // the live actors that have a shine, oldest first
	landmarks []Landmark               // oldest first. They only show
}

// views holds what was last worked out about sight. No answer, and no charge to a script, depends on it.
type views struct {
	lamplighter lamplighter
	list        cellList

	field    vision.Field
	fieldKey fieldKey // what that was worked out from

	seen      vision.Sight
	seenKey   fieldKey     // what that was worked out from, with
	seenLamps vision.Lamps // these lamps
	isCharted bool         // the chart has taken that in
}

type fieldKey struct {
	tiles  uint64 // a TileStamp, which is never 0
	eye    grid.Point
	radius int32
}

// Seen says what the hero knows of a cell. The numbers are those that SEEN gives.
type Seen uint8

// What the hero can know of a cell.
const (
	NeverSeen Seen = iota
	Remembered
	InSight
)

// HasSight reports whether the level hides what the hero does not see.
func (w *World) HasSight() bool { return w.level.Source.Sight.Radius > 0 }

// Chart returns what the hero remembers of a level that HasSight. It must not be changed.
func (w *World) Chart() *vision.Chart { return w.sight.charts[w.level.Name] }

// enterSight sets sight up for a level that is being entered, before it has any actors.
func (w *World) enterSight() {
	s := &w.sight
	s.radius = int32(w.level.Source.Sight.Radius)
	s.shiners = s.shiners[:0]
	s.landmarks = s.landmarks[:0]
	w.swapChart(w.Chart())
}

// swapChart gives a level that has sight a chart, and returns the one that it had. In place of nil,
// or of a chart that does not fit, it gives a blank one.
func (w *World) swapChart(chart *vision.Chart) (old *vision.Chart) {
	if !w.HasSight() {
		return nil
	}
	if chart == nil || chart.Size() != w.space.Size {
		chart = new(vision.NewChart(w.space.Size))
	}
	old = w.Chart()
	w.sight.setChart(w.level.Name, chart)
	w.views.seenKey = fieldKey{}
	w.navigation.knowledgeChanged(w.space.Tiles.Bounds())
	return old
}

func (s *sight) setChart(levelName string, chart *vision.Chart) {
	if s.charts == nil {
		s.charts = map[string]*vision.Chart{}
	}
	s.charts[levelName] = chart
}

// FieldOfView returns the cells that the hero has in view, whatever their light.
func (w *World) FieldOfView() *vision.Field {
	v := &w.views
	key := fieldKey{tiles: w.TileStamp(), eye: w.Hero().Cell(), radius: w.sight.radius}
	if key != v.fieldKey {
		v.fieldKey = key
		v.field.Cast(w.TileMap(), key.eye, int(key.radius))
	}
	return &v.field
}

// Sight returns all that the hero sees of a level that HasSight. It is valid until the world changes.
func (w *World) Sight() *vision.Sight {
	v := &w.views
	field := w.FieldOfView()
	lamps := w.lampsOn(field.Area())
	isSame := v.seenKey == v.fieldKey && lamps.Ambient == v.seenLamps.Ambient
	if isSame && slices.Equal(lamps.Lights, v.seenLamps.Lights) {
		return &v.seen
	}
	v.seenKey = v.fieldKey
	v.seenLamps = vision.Lamps{Ambient: lamps.Ambient, Lights: refill(v.seenLamps.Lights, lamps.Lights)}
	w.navigation.knowledgeChanged(v.seen.Area().Union(field.Area()))
	v.seen.Survey(field, lamps, w.level.Source.Sight.Dark)
	v.isCharted = false
	return &v.seen
}

// viewsPerStep is how many cells of the field of view a question about it pays one instruction for.
// Most questions find the field worked out already.
const viewsPerStep = 1024

// sees reports whether the hero sees a cell, and charges the script that is running. It is quicker
// than Sight while the lights keep moving.
func (w *World) sees(cell grid.Point) bool {
	if !w.HasSight() {
		return cell.In(w.space.Tiles.Bounds())
	}
	field := w.FieldOfView()
	w.charge(field.Area().Dx() * field.Area().Dy() / viewsPerStep)
	if !field.Has(cell) {
		return false
	}
	return field.Sees(cell, w.lampsOn(grid.Area(cell.X-1, cell.Y-1, 3, 3)), w.level.Source.Sight.Dark)
}

// knowledgeOf returns what the hero knows of a cell.
func (w *World) knowledgeOf(cell grid.Point) Seen {
	switch {
	case w.sees(cell):
		return InSight
	case w.HasSight() && w.Chart().At(cell) != 0:
		return Remembered
	}
	return NeverSeen
}

// tellingCells returns the two cells by which an actor is seen: its middle, and its nearest to the hero.
func (w *World) tellingCells(a *Actor) (middle, nearest grid.Point) {
	body := a.footprint()
	eye := w.Hero().Cell()
	nearest.X = max(min(eye.X, body.Max.X-1), body.Min.X)
	nearest.Y = max(min(eye.Y, body.Max.Y-1), body.Min.Y)
	return a.Cell(), nearest
}

// seesActor is $seen.
func (w *World) seesActor(a *Actor) bool {
	middle, nearest := w.tellingCells(a)
	return !w.HasSight() || w.sees(middle) || nearest != middle && w.sees(nearest)
}

// IsIn reports whether an actor is in the hero's Sight.
func (w *World) IsIn(seen *vision.Sight, a *Actor) bool {
	middle, nearest := w.tellingCells(a)
	return seen.Has(middle) || seen.Has(nearest)
}

// memorise ends a tick: the hero will remember what it sees now.
func (w *World) memorise() {
	if !w.HasSight() {
		return
	}
	seen := w.Sight()
	if !w.views.isCharted {
		w.views.isCharted = true
		chart := w.Chart()
		for _, cell := range seen.Cells() {
			chart.Set(cell, w.markAt(cell))
		}
	}
	w.memoriseLandmarks(seen)
}

func (w *World) markAt(cell grid.Point) vision.Mark {
	return vision.MarkOf(w.space.Tiles.At(cell.X, cell.Y))
}

// reveal makes the hero remember an area of a level that HasSight, as it is now.
func (w *World) reveal(area grid.Rect) {
	chart := w.Chart()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			chart.Set(grid.Pt(x, y), w.markAt(grid.Pt(x, y)))
		}
	}
	w.navigation.knowledgeChanged(area)
	w.sight.forgetLandmarks(func(cell grid.Point) bool { return cell.In(area) })
	w.noteLandmarks(w.actors.slots, func(a *Actor) bool { return a.Cell().In(area) })
}

// copyFrom makes s a copy of another world's, reusing its own memory.
func (s *sight) copyFrom(from *sight) {
	s.radius = from.radius
	s.shiners = refill(s.shiners, from.shiners)
	s.landmarks = refill(s.landmarks, from.landmarks)
	if len(from.charts) == 0 {
		s.charts = nil
		return
	}
	s.charts = keepKeysOf(s.charts, from.charts)
	for name, original := range from.charts {
		if s.charts[name] == nil {
			s.charts[name] = new(vision.Chart)
		}
		*s.charts[name] = original.Share()
	}
}

// hashSight writes nothing for a pack in which no level says "sight".
func (w *World) hashSight(h io.Writer) {
	if w.HasSight() {
		put(h, w.sight.radius)
		put(h, w.Ambient())
	}
	for _, name := range syntax.Names(w.sight.charts) {
		put(h, []byte(name))
		put(h, w.sight.charts[name].Marks())
	}
}
