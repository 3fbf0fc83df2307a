package lightmap

// lanes is the number of cells in a block, which a processor can light in one step.
const lanes = 8

// block is the light at some neighbouring cells of a row; 1 leaves a channel as it is.
type block struct{ r, g, b [lanes]float32 }

// splat is the work of adding one light to a rectangle of blocks.
type splat struct {
	samples      []block // from the top-left one
	stride       int     // blocks in a row of samples
	blocks, rows int     // at least one of each

	left, top float32 // from the light to the centre of the top-left cell, in columns
	falloff   float32 // 1 / (radius * radius)
	color     rgb
	cone      cone
	coned     bool // false for a light that shines all round

	shadow       []float32 // what arrives at each cell from the top-left one; empty for no shadows
	shadowStride int
}

// addPlainly adds the light a cell at a time. Any faster way gives the same bits.
func (s *splat) addPlainly() {
	for y := range s.rows {
		dy := s.top + float32(2*y)
		dySquared := float32(dy * dy)
		row := s.samples[y*s.stride:][:s.blocks]
		for x := range s.blocks * lanes {
			dx := s.left + float32(x)
			squared := float32(dx*dx) + dySquared
			weight := 1 - float32(squared*s.falloff)
			if weight <= 0 {
				if dx > 0 {
					break // the rest of the row is out of reach too
				}
				continue
			}
			weight *= weight
			if s.coned {
				weight *= s.cone.share(dx, dy, squared)
			}
			if len(s.shadow) > 0 {
				weight *= s.shadow[y*s.shadowStride+x]
			}
			b := &row[x/lanes]
			lane := x % lanes
			b.r[lane] += float32(s.color.r * weight)
			b.g[lane] += float32(s.color.g * weight)
			b.b[lane] += float32(s.color.b * weight)
		}
	}
}
