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
	size       grid.Point // of the grid that is being drawn on
	points     []obj.Vec  // the mesh's points as they are seen: x and y in cells, and a depth
	facing     []bool     // for each face, whether its outside is towards the viewer
	depths     []float64  // of the nearest face, at samplesX by samplesY places in each cell
	edgeDepths []float64  // for each cell, the depth of the edge whose glyph it shows
}

// Draw fills dst, which has the view's Size, with the mesh at the given angles: a glyph
// along each edge that can be seen, and opaque spaces over its faces. There is no perspective.
func (p *Painter) Draw(dst grid.Grid, view *obj.View, angles obj.Angles) {
	p.size = dst.Size()
	turn := rotationOf(angles)
	p.project(view, &turn)
	p.measureFaces(view.Mesh, &turn)
	p.drawFaces(dst, view.Color)
	p.drawEdges(dst, view)
}

// project turns the mesh's points, and scales them to the view's width about the middle of the grid.
func (p *Painter) project(view *obj.View, turn *rotation) {
	radius := float64(view.Width) / 2
	p.points = p.points[:0]
	for _, point := range view.Mesh.Points {
		turned := turn.apply(point).Scale(radius)
		x := float64(p.size.X)/2 + turned[0]
		y := float64(p.size.Y)/2 - turned[1]/2 // rows count downwards, and each is two columns tall
		p.points = append(p.points, obj.Vec{x, y, turned[2]})
	}
}

// measureFaces finds which faces are towards the viewer, and the depth of the nearest at each sample.
func (p *Painter) measureFaces(mesh *obj.Mesh, turn *rotation) {
	const edgeOn = 1e-6 // a face that is turned no further than this towards the viewer does not show
	p.facing = p.facing[:0]
	p.depths = farDepths(p.depths, p.size.X*p.size.Y*samplesX*samplesY)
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
	for y := range p.size.Y {
		row := dst.Row(y)
		middleSamples := p.depths[(y*samplesY+samplesY/2)*p.size.X*samplesX:]
		for x := range row {
			row[x] = grid.Cell{}
			if middleSamples[x*samplesX+samplesX/2] > -math.MaxFloat64 {
				row[x] = grid.Cell{Glyph: ' ', FG: color}
			}
		}
	}
}
