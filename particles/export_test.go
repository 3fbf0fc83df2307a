package particles

// Len returns the number of particles.
func (s *System) Len() int { return len(s.live) }
