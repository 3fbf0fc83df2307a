package cursor

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Selection is a rectangle of the sheet. The zero value selects nothing.
type Selection struct {
	rect  grid.Rect
	pivot grid.Point // the corner that stays in place while the selection is stretched
}

// Rect returns the selected cells.
func (s *Selection) Rect() grid.Rect { return s.rect }

// Empty reports whether nothing is selected.
func (s *Selection) Empty() bool { return s.rect.Empty() }

// Set selects a rectangle.
func (s *Selection) Set(r grid.Rect) { s.rect = r }

// Clear selects nothing.
func (s *Selection) Clear() { s.rect = grid.Rect{} }

// OrAll returns the selected part of a sheet with the given bounds, or else all of it.
func (s *Selection) OrAll(bounds grid.Rect) grid.Rect {
	area := s.rect.Intersect(bounds)
	if area.Empty() {
		return bounds
	}
	return area
}

// StartAt sets the corner that StretchTo leaves in place.
func (s *Selection) StartAt(p grid.Point) { s.pivot = p }

// ResumeAt is StartAt, unless the selection has just been stretched to p.
func (s *Selection) ResumeAt(p grid.Point, bounds grid.Rect) {
	if s.rect != gridkit.Span(s.pivot, p).Intersect(bounds) {
		s.pivot = p
	}
}

// StretchTo selects from the starting corner to p, within bounds.
func (s *Selection) StretchTo(p grid.Point, bounds grid.Rect) {
	s.rect = gridkit.Span(s.pivot, p).Intersect(bounds)
}
