// Package mesh draws meshes as ASCII line art with opaque faces, as docs/meshes.md describes.
package mesh

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/obj"
)

// Painter draws meshes. The zero Painter is ready, and reuses its memory.
//
// A depth is a distance in columns towards the viewer, so a greater depth is nearer.
type Painter struct {
	cells      grid.Rect // those of the grid that are being drawn
	samples    grid.Rect // those that are in these cells and in the ones round them
	points     []point   // the mesh's points as they are seen
	facing     []bool    // for each face, whether its outside is towards the viewer
	depths     []float64 // of the nearest face, at each of the samples
	edgeDepths []float64 // for each of the cells, the depth of the edge whose glyph it shows
}

// point is a place as it is seen, or the way between two: x and y in cells, and a depth. It is no
// obj.Vec since the compiler keeps a struct in registers, and an array in memory.
type point struct{ x, y, depth float64 }

func (a point) minus(b point) point { return point{a.x - b.x, a.y - b.y, a.depth - b.depth} }

// Draw fills dst, which has the view's Size, with the mesh at the given angles: a glyph
// along each edge that can be seen, and opaque spaces over its faces. There is no perspective.
func (p *Painter) Draw(dst grid.Grid, view *obj.View, angles obj.Angles) {
	dst.Fill(grid.Cell{})
	p.DrawPart(dst, view, angles, dst.Bounds())
}

// DrawPart is Draw for the cells of dst that are wanted and that the mesh comes near, which it returns.
// It leaves the others as they are. However it is turned, a mesh fills far less than its Size.
func (p *Painter) DrawPart(dst grid.Grid, view *obj.View, angles obj.Angles, wanted grid.Rect) grid.Rect {
	turn := rotationOf(angles)
	p.project(view, &turn, dst.Size())
	p.cells = p.reach().Intersect(wanted).Intersect(dst.Bounds())
	if p.cells.Empty() {
		return grid.Rect{}
	}
	sampled := p.cells.Inset(-1).Intersect(dst.Bounds())
	p.samples = grid.Area(sampled.Min.X*samplesX, sampled.Min.Y*samplesY, sampled.Dx()*samplesX, sampled.Dy()*samplesY)
	p.measureFaces(view.Mesh, &turn)
	p.drawFaces(dst, view.Color)
	p.drawEdges(dst, view)
	return p.cells
}

// reach returns the cells that the projected mesh can be drawn in.
func (p *Painter) reach() (cells grid.Rect) {
	for _, at := range p.points {
		// A line near the top of a row is drawn in the row above.
		cells = cells.Union(grid.Area(int(at.x), int(at.y)-1, 1, 2))
	}
	return cells
}

// project turns the mesh's points, and scales them to the view's width about the middle of a grid of a size.
func (p *Painter) project(view *obj.View, turn *rotation, size grid.Point) {
	radius := float64(view.Width) / 2
	p.points = p.points[:0]
	for _, corner := range view.Mesh.Points {
		turned := turn.apply(corner).Scale(radius)
		x := float64(size.X)/2 + turned[0]
		y := float64(size.Y)/2 - turned[1]/2 // rows count downwards, and each is two columns tall
		p.points = append(p.points, point{x, y, turned[2]})
	}
}

// measureFaces finds which faces are towards the viewer, and the depth of the nearest at each sample.
func (p *Painter) measureFaces(mesh *obj.Mesh, turn *rotation) {
	const edgeOn = 1e-6 // a face that is turned no further than this towards the viewer does not show
	p.facing = p.facing[:0]
	p.depths = farDepths(p.depths, p.samples.Dx()*p.samples.Dy())
	for _, face := range mesh.Faces {
		p.facing = append(p.facing, turn[2].Dot(face.Normal) > edgeOn)
		corners := face.Corners
		for i := 2; i < len(corners); i++ {
			p.fillTriangle(p.points[corners[0]], p.points[corners[i-1]], p.points[corners[i]])
		}
	}
}

// drawFaces puts an opaque space in each cell that has a face over its middle, and clears the others.
func (p *Painter) drawFaces(dst grid.Grid, color grid.Color) {
	for y := p.cells.Min.Y; y < p.cells.Max.Y; y++ {
		row := dst.Row(y)[p.cells.Min.X:p.cells.Max.X]
		middleSamples := p.depths[p.sampleIndex(p.cells.Min.X*samplesX, y*samplesY+samplesY/2):]
		for x := range row {
			row[x] = grid.Cell{}
			if middleSamples[x*samplesX+samplesX/2] > -math.MaxFloat64 {
				row[x] = grid.Cell{Glyph: ' ', FG: color}
			}
		}
	}
}
