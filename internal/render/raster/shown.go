package raster

import "github.com/halfcell/halfcell/internal/render/picture"

// Shown remembers what a display shows, so that an unchanged frame costs nothing.
// The zero value has shown nothing.
type Shown struct {
	picture picture.Picture
	style   Style
	valid   bool
}

// Update records p as shown, and reports whether it has pixels and differs from the last.
func (s *Shown) Update(p *picture.Picture, style Style) bool {
	if s.valid && style == s.style && p.Equal(&s.picture) {
		return false
	}
	s.picture.CopyFrom(p)
	s.style = style
	s.valid = true
	return p.Size.X > 0 && p.Size.Y > 0
}

// Forget makes the next picture count as changed.
func (s *Shown) Forget() { s.valid = false }
