package lightmap

import "math"

// lanes is the number of cells that a processor can light in one step.
const lanes = 8

// splat is the work of adding one light to a rectangle of cells. A cell that is dx and dy from the light gains
//
//	color * max(1 - dy*dy*falloff - dx*dx*falloff, 0)^2 * cone * shadow
//
// Every way of doing it gives the same bits. So each product is converted before it goes into a sum,
// or some compilers would fuse the two, which rounds differently.
type splat struct {
	first         int // the index in the planes of the top-left cell
	stride        int // cells in a row of the planes
	columns, rows int // at least one of each

	left, top float32 // from the light to the centre of the top-left cell, in columns
	radius    float32
	falloff   float32 // 1 / (radius * radius)
	color     rgb
	cone      cone
	coned     bool // false for a light that shines all round

	shadow       []float32 // what arrives at each cell from the top-left one; empty for no shadows
	shadowStride int

	losses []float32 // for addByRows: dx*dx*falloff in each column
}

// addByRows adds the light in Go. It works out what it can once for each column and each row, and
// visits only the cells in the light's circle.
func (s *splat) addByRows(to *planes) {
	s.findLosses()
	for y := range s.rows {
		dy := s.top + float32(2*y)
		peak := 1 - float32(dy*dy*s.falloff)
		if peak <= 0 {
			continue
		}
		from, end := s.span(peak)
		if from >= end {
			continue
		}
		at := s.first + y*s.stride + from
		switch {
		case s.coned:
			s.addConedRow(to, at, from, end, y, peak)
		case len(s.shadow) > 0:
			addShadowedRow(to, at, s.losses[from:end], s.shadow[y*s.shadowStride+from:], peak, s.color)
		default:
			addOpenRow(to, at, s.losses[from:end], peak, s.color)
		}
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

// span returns the columns, from the first up to the end, that lose less than a row's peak.
func (s *splat) span(peak float32) (first, end int) {
	// The root finds them without a search, whose branches no processor could predict. It is made a
	// little too wide, since it is rounded, and then the column at each end is checked.
	const slack = 1.0 / 256
	half := float32(float32(math.Sqrt(float64(peak)))*s.radius) + slack
	first = max(int(1-s.left-half), 0)
	end = min(int(1-s.left+half), len(s.losses))
	if first < end && s.losses[first] >= peak {
		first++
	}
	if first < end && s.losses[end-1] >= peak {
		end--
	}
	return first, end
}

// run returns n cells of each plane, from the given index.
func (p *planes) run(at, n int) (r, g, b []float32) {
	return p.r[at : at+n], p.g[at : at+n], p.b[at : at+n]
}

// addOpenRow adds a light that has no cone or shadow to the cells from index at.
func addOpenRow(to *planes, at int, losses []float32, peak float32, color rgb) {
	r, g, b := to.run(at, len(losses))
	for x, loss := range losses {
		weight := peak - loss
		weight *= weight
		r[x] += float32(color.r * weight)
		g[x] += float32(color.g * weight)
		b[x] += float32(color.b * weight)
	}
}

// addShadowedRow is addOpenRow for a light of which only a share arrives at each cell.
func addShadowedRow(to *planes, at int, losses, arrives []float32, peak float32, color rgb) {
	r, g, b := to.run(at, len(losses))
	arrives = arrives[:len(losses)]
	for x, loss := range losses {
		weight := peak - loss
		weight = weight * weight * arrives[x]
		r[x] += float32(color.r * weight)
		g[x] += float32(color.g * weight)
		b[x] += float32(color.b * weight)
	}
}

// addConedRow adds a light that has a cone to some columns of row y.
func (s *splat) addConedRow(to *planes, at, from, end, y int, peak float32) {
	losses := s.losses[from:end]
	r, g, b := to.run(at, len(losses))
	var arrives []float32
	if len(s.shadow) > 0 {
		arrives = s.shadow[y*s.shadowStride+from:]
	}
	dx, dy := s.left+float32(from-1), s.top+float32(2*y)
	dySquared, dyAlong := float32(dy*dy), float32(dy*s.cone.y)
	for x, loss := range losses {
		dx++
		squared := float32(dx*dx) + dySquared
		along := float32(dx*s.cone.x) + dyAlong
		alongSquared := signedSquare(along)
		if alongSquared < s.cone.dark*squared {
			continue
		}
		weight := peak - loss
		weight *= weight
		if alongSquared <= s.cone.bright*squared {
			weight *= s.cone.share(along, squared)
		}
		if x < len(arrives) {
			weight *= arrives[x]
		}
		r[x] += float32(s.color.r * weight)
		g[x] += float32(s.color.g * weight)
		b[x] += float32(s.color.b * weight)
	}
}
