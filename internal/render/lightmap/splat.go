package lightmap

import "github.com/halfcell/halfcell/lighting"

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

	// These are the memory of addByRows, with room for the widest light.
	losses [2 * lighting.MaxRadius]float32 // dx*dx*falloff in each column
	spans  [lighting.MaxRadius]span        // of each row
}
