package lightmap

import "math"

// span is the cells of one row of a splat that are in the light's circle.
type span struct {
	first, end int32   // columns of the splat; end is the one after the last
	peak       float32 // 1 - dy*dy*falloff
}

// addByRows adds the light in Go. It works out what it can once for each column and each row, and
// visits only the cells in the light's circle.
func (s *splat) addByRows(to *planes) {
	s.findLosses()
	s.findSpans()
	switch {
	case s.coned:
		s.addConed(to)
	case len(s.shadow) > 0:
		s.addShadowed(to)
	default:
		s.addOpen(to)
	}
}

func (s *splat) findLosses() {
	s.losses = resize(s.losses, s.columns)
	losses, dx, falloff := s.losses, s.left, s.falloff
	for x := range losses {
		losses[x] = dx * dx * falloff
		dx++
	}
}

// findSpans finds the columns of each row whose loss is under its peak. A root gives them without a search,
// whose branches no processor could predict. All rows are done together, so that the slow roots overlap.
func (s *splat) findSpans() {
	// The root is rounded, so each span is made a little too wide, and then its two ends are checked.
	const slack = 1.0 / 256
	s.spans = resize(s.spans, s.rows)
	spans, losses := s.spans, s.losses
	dy, pastCentre := s.top, 1-s.left
	for y := range spans {
		peak := 1 - float32(dy*dy*s.falloff)
		dy += 2
		if peak <= 0 {
			spans[y] = span{}
			continue
		}
		half := float32(float32(math.Sqrt(float64(peak)))*s.radius) + slack
		first := max(int32(pastCentre-half), 0)
		end := min(int32(pastCentre+half), int32(len(losses)))
		if first < end && losses[first] >= peak {
			first++
		}
		if first < end && losses[end-1] >= peak {
			end--
		}
		spans[y] = span{first, end, peak}
	}
}

// whole returns the planes, in such a way that the compiler knows that they have one length.
func (p *planes) whole() (r, g, b []float32) { return p.r, p.g[:len(p.r)], p.b[:len(p.r)] }

// addOpen adds a light that has no cone or shadow.
func (s *splat) addOpen(to *planes) {
	r, g, b := to.whole()
	color, losses, row := s.color, s.losses, s.first
	for _, span := range s.spans {
		for x := int(span.first); x < int(span.end); x++ {
			weight := span.peak - losses[x]
			weight *= weight
			i := row + x
			r[i] += float32(color.r * weight)
			g[i] += float32(color.g * weight)
			b[i] += float32(color.b * weight)
		}
		row += s.stride
	}
}

// addShadowed adds a light that has a shadow and no cone.
func (s *splat) addShadowed(to *planes) {
	r, g, b := to.whole()
	color, losses := s.color, s.losses
	for y, span := range s.spans {
		row := s.first + y*s.stride
		arrives := s.shadow[y*s.shadowStride:][:len(losses)]
		for x := int(span.first); x < int(span.end); x++ {
			weight := span.peak - losses[x]
			weight = weight * weight * arrives[x]
			i := row + x
			r[i] += float32(color.r * weight)
			g[i] += float32(color.g * weight)
			b[i] += float32(color.b * weight)
		}
	}
}

// addConed adds a light that has a cone, and perhaps a shadow.
func (s *splat) addConed(to *planes) {
	r, g, b := to.whole()
	color, losses := s.color, s.losses
	for y, span := range s.spans {
		row := s.first + y*s.stride
		var arrives []float32
		if len(s.shadow) > 0 {
			arrives = s.shadow[y*s.shadowStride:]
		}
		dx, dy := s.left+float32(span.first-1), s.top+float32(2*y)
		dySquared, dyAlong := float32(dy*dy), float32(dy*s.cone.y)
		for x := int(span.first); x < int(span.end); x++ {
			dx++
			squared := float32(dx*dx) + dySquared
			along := float32(dx*s.cone.x) + dyAlong
			alongSquared := signedSquare(along)
			if alongSquared < s.cone.dark*squared {
				continue
			}
			weight := span.peak - losses[x]
			weight *= weight
			if alongSquared <= s.cone.bright*squared {
				weight *= s.cone.share(along, squared)
			}
			if x < len(arrives) {
				weight *= arrives[x]
			}
			i := row + x
			r[i] += float32(color.r * weight)
			g[i] += float32(color.g * weight)
			b[i] += float32(color.b * weight)
		}
	}
}
