// Package obj reads Wavefront .obj files into meshes, and reads the words with which a level or
// a behaviour says how to show one. docs/meshes.md describes both.
package obj

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// Mesh is a shape that is centred on the origin and fits a sphere of radius 1.
// X is right, Y is up and Z is towards the viewer.
type Mesh struct {
	Points []Vec
	Faces  []Face
	Edges  []Edge
}

// Face is a flat polygon of a mesh.
type Face struct {
	Corners []int32 // indexes into Mesh.Points, anticlockwise as seen from outside
	Normal  Vec     // of length 1, pointing outwards
}

// Edge is a side of one or more faces, or a piece of a free line.
type Edge struct {
	From, To int32      // indexes into Mesh.Points
	Faces    []int32    // indexes into Mesh.Faces; empty for a free line
	Color    grid.Color // of the first material on it that is named after a colour, or None
	Crease   bool       // false only where exactly two faces meet and are nearly flat
}

// creaseCosine is the cosine of the least angle between two faces that counts as a crease. The
// diagonals of flat faces and the facets of a smooth curve are below that angle.
const creaseCosine = 0.9

// fitToSphere moves the middle of the mesh's bounding box to the origin, and scales the mesh
// so that its furthest point is at a distance of 1.
func (m *Mesh) fitToSphere() {
	low, high := m.Points[0], m.Points[0]
	for _, point := range m.Points {
		for axis := range point {
			low[axis] = min(low[axis], point[axis])
			high[axis] = max(high[axis], point[axis])
		}
	}
	centre := low.Add(high).Scale(0.5)
	radius := math.SmallestNonzeroFloat32
	for _, point := range m.Points {
		radius = max(radius, point.Sub(centre).length())
	}
	for i, point := range m.Points {
		m.Points[i] = point.Sub(centre).Scale(1 / radius)
	}
}

// findNormals sets the normal of each face. Summing over all of its sides gives a sound answer
// for a face that is concave or not quite flat.
func (m *Mesh) findNormals() {
	for i := range m.Faces {
		face := &m.Faces[i]
		var sum Vec
		for j, corner := range face.Corners {
			next := face.Corners[(j+1)%len(face.Corners)]
			sum = sum.Add(m.Points[corner].Cross(m.Points[next]))
		}
		face.Normal = sum.Scale(1 / max(sum.length(), math.SmallestNonzeroFloat32))
	}
}

// findCreases sets Crease on each edge. It needs the faces' normals.
func (m *Mesh) findCreases() {
	for i := range m.Edges {
		edge := &m.Edges[i]
		if len(edge.Faces) != 2 {
			edge.Crease = true
			continue
		}
		first, second := m.Faces[edge.Faces[0]], m.Faces[edge.Faces[1]]
		edge.Crease = first.Normal.Dot(second.Normal) < creaseCosine
	}
}
