package lightmap

import "math"

// span is the cells of one row of a splat that are in the light's circle.
type span struct {
	first, end uint16  // columns of the splat; end is the one after the last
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
	losses, dx, falloff := s.losses[:s.columns], s.left, s.falloff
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
	spans := s.spans[:s.rows]
	dy, pastCentre, radiusSquared := s.top, 1-s.left, s.radius*s.radius
	for y := range spans {
		peak := 1 - float32(dy*dy*s.falloff)
		dy += 2
		if peak <= 0 {
			spans[y] = span{}
			continue
		}
		half := float32(math.Sqrt(float64(peak*radiusSquared))) + slack
		first := max(int(pastCentre-half), 0)
		end := max(min(int(pastCentre+half), s.columns), 0)
		spans[y] = span{uint16(first), uint16(end), peak}
	}
	for y := range spans {
		span := &spans[y]
		if span.first >= span.end {
			continue
		}
		if s.losses[span.first] >= span.peak {
			span.first++
		}
		if s.losses[span.end-1] >= span.peak {
			span.end--
		}
	}
}

// whole returns the planes in such a way that the compiler sees them to be of one size, and so checks
// the bounds of a row once for all three.
func (p *planes) whole() (r, g, b []float32) {
	n := len(p.r)
	return p.r[:n:n], p.g[:n:n], p.b[:n:n]
}

// addOpen adds a light that has no cone or shadow.
func (s *splat) addOpen(to *planes) {
	red, green, blue := to.whole()
	color, row, spans := s.color, s.first, s.spans[:s.rows]
	for _, span := range spans {
		losses := s.losses[:span.end]
		end := row + len(losses)
		r, g, b := red[row:end], green[row:end], blue[row:end]
		for x := int(span.first); x < len(losses); x++ {
			weight := losses[x] - span.peak // the sign is lost in the square
			weight *= weight
			r[x] += float32(color.r * weight)
			g[x] += float32(color.g * weight)
			b[x] += float32(color.b * weight)
		}
		row += s.stride
	}
}

// addShadowed adds a light that has a shadow and no cone.
func (s *splat) addShadowed(to *planes) {
	red, green, blue := to.whole()
	color := s.color
	for y, span := range s.spans[:s.rows] {
		losses := s.losses[:span.end]
		row := s.first + y*s.stride
		end := row + len(losses)
		r, g, b := red[row:end], green[row:end], blue[row:end]
		arrives := s.shadow[y*s.shadowStride:][:len(losses)]
		for x := int(span.first); x < len(losses); x++ {
			weight := losses[x] - span.peak
			weight = weight * weight * arrives[x]
			r[x] += float32(color.r * weight)
			g[x] += float32(color.g * weight)
			b[x] += float32(color.b * weight)
		}
	}
}

// addConed adds a light that has a cone, and perhaps a shadow.
func (s *splat) addConed(to *planes) {
	red, green, blue := to.whole()
	color := s.color
	for y, span := range s.spans[:s.rows] {
		losses := s.losses[:span.end]
		row := s.first + y*s.stride
		end := row + len(losses)
		r, g, b := red[row:end], green[row:end], blue[row:end]
		var arrives []float32
		if len(s.shadow) > 0 {
			arrives = s.shadow[y*s.shadowStride:]
		}
		dx, dy := s.left+float32(int(span.first)-1), s.top+float32(2*y)
		dySquared, dyAlong := float32(dy*dy), float32(dy*s.cone.y)
		for x := int(span.first); x < len(losses); x++ {
			dx++
			squared := float32(dx*dx) + dySquared
			along := float32(dx*s.cone.x) + dyAlong
			alongSquared := signedSquare(along)
			if alongSquared < s.cone.dark*squared {
				continue
			}
			weight := losses[x] - span.peak
			weight *= weight
			if alongSquared <= s.cone.bright*squared {
				weight *= s.cone.share(along, squared)
			}
			if x < len(arrives) {
				weight *= arrives[x]
			}
			r[x] += float32(color.r * weight)
			g[x] += float32(color.g * weight)
			b[x] += float32(color.b * weight)
		}
	}
}
