// Package mesh reads Wavefront .obj files and draws them as ASCII line art with opaque
// faces. docs/meshes.md describes both.
package mesh

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// MaxElements bounds a mesh's vertices, and also the corners of all its faces and lines.
const MaxElements = 100_000

// Mesh is a shape that is centred on the origin and fits a sphere of radius 1.
// X is right, Y is up and Z is towards the viewer.
type Mesh struct {
	points []vec3
	faces  []face
	edges  []edge
}

type face struct {
	corners []int32 // anticlockwise, seen from outside
	normal  vec3
}

// edge is a line that is drawn where it is a crease, a border or the outline.
type edge struct {
	from, to int32
	faces    []int32    // none for a free line
	color    grid.Color // of its first face's material, or None
	crease   bool
}

// creaseCos is the cosine of the least angle between two faces that shows as a line, so that
// the diagonals of flat faces and the facets of a smooth curve do not.
const creaseCos = 0.9

// Parse reads an OBJ file: its vertices, faces and lines. A material whose name is a colour,
// such as ff8040, colours its edges. Texture coordinates, normals and groups are passed over.
func Parse(file string, data []byte) (*Mesh, error) {
	p := parser{mesh: &Mesh{}, edges: map[[2]int32]int{}}
	scanner := syntax.NewPlainScanner(file, syntax.Decode(data))
	handlers := syntax.Handlers{
		"v":      p.vertex,
		"f":      p.face,
		"l":      func(st *syntax.OldStatement) { p.join(p.corners(st, 2), -1) },
		"usemtl": p.material,
	}
	for _, word := range []string{"vt", "vn", "vp", "o", "g", "s", "p", "mtllib", "usemap", "maplib"} {
		handlers[word] = func(st *syntax.OldStatement) { st.Rest() }
	}
	p.stop = scanner.Stop
	scanner.Dispatch(handlers)
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	if len(p.mesh.edges) == 0 {
		return nil, syntax.Span{File: file}.OldErrorf("the mesh has no faces or lines")
	}
	p.mesh.finish()
	return p.mesh, nil
}

type parser struct {
	mesh  *Mesh
	edges map[[2]int32]int
	same  map[vec3]int32 // exporters repeat a vertex for each face, which would make every edge a border
	index []int32        // in mesh.points, of each vertex in the file
	color grid.Color
	used  int // corners so far
	stop  func()
}

func (p *parser) withinLimit(st *syntax.OldStatement, count int, what string) bool {
	if count > MaxElements {
		st.Fail("the mesh is past the limit of %d %s", MaxElements, what)
		p.stop()
	}
	return count <= MaxElements
}

func (p *parser) vertex(st *syntax.OldStatement) {
	var v vec3
	for i := range v {
		word := st.Word("a coordinate")
		f, err := strconv.ParseFloat(word, 64)
		if err != nil || !(math.Abs(f) < 1e30) {
			st.Fail("%s is not a coordinate", syntax.Quote(word))
		}
		v[i] = f
	}
	st.Rest() // a weight, or a colour
	if !p.withinLimit(st, len(p.index)+1, "vertices") {
		return
	}
	if _, known := p.same[v]; !known {
		if p.same == nil {
			p.same = map[vec3]int32{}
		}
		p.same[v], p.mesh.points = int32(len(p.mesh.points)), append(p.mesh.points, v)
	}
	p.index = append(p.index, p.same[v])
}

func (p *parser) material(st *syntax.OldStatement) {
	name, _ := st.Rest()
	p.color, _ = grid.ParseColor(name) // any other name leaves the mesh's own colour
}

// corners reads references such as 7, 7/2/5, 7//5 and -1.
func (p *parser) corners(st *syntax.OldStatement, least int) []int32 {
	var corners []int32
	for len(corners) < least || st.More() {
		word := st.Word("a vertex's number")
		number, _, _ := strings.Cut(word, "/")
		n, err := strconv.Atoi(number)
		if n < 0 {
			n += len(p.index) + 1
		}
		if err != nil || n < 1 || n > len(p.index) {
			st.Fail("%s is not one of the %d vertices above", syntax.Quote(word), len(p.index))
		}
		if p.used++; !p.withinLimit(st, p.used, "corners of faces") || st.Failed() {
			return nil
		}
		corners = append(corners, p.index[n-1])
	}
	return corners
}

func (p *parser) face(st *syntax.OldStatement) {
	if corners := p.corners(st, 3); corners != nil {
		p.join(append(slices.Clone(corners), corners[0]), int32(len(p.mesh.faces)))
		p.mesh.faces = append(p.mesh.faces, face{corners: corners})
	}
}

// join adds the edges along a series of points, as part of a face, or of none if it is -1.
func (p *parser) join(points []int32, face int32) {
	for i := 1; i < len(points); i++ {
		key := [2]int32{min(points[i-1], points[i]), max(points[i-1], points[i])}
		if _, known := p.edges[key]; !known {
			p.edges[key] = len(p.mesh.edges)
			p.mesh.edges = append(p.mesh.edges, edge{from: key[0], to: key[1], color: p.color})
		}
		if e := &p.mesh.edges[p.edges[key]]; face >= 0 {
			e.faces, e.color = append(e.faces, face), e.color.Or(p.color)
		}
	}
}

// finish centres and scales the mesh, and finds its normals and creases.
func (m *Mesh) finish() {
	low, high := m.points[0], m.points[0]
	for _, p := range m.points {
		for i := range p {
			low[i], high[i] = min(low[i], p[i]), max(high[i], p[i])
		}
	}
	centre, radius := low.add(high).scale(0.5), math.SmallestNonzeroFloat32
	for _, p := range m.points {
		radius = max(radius, p.sub(centre).length())
	}
	for i, p := range m.points {
		m.points[i] = p.sub(centre).scale(1 / radius)
	}
	for i := range m.faces {
		f := &m.faces[i]
		for j, corner := range f.corners {
			f.normal = f.normal.add(m.points[corner].cross(m.points[f.corners[(j+1)%len(f.corners)]]))
		}
		f.normal = f.normal.scale(1 / max(f.normal.length(), math.SmallestNonzeroFloat32))
	}
	for i := range m.edges {
		e := &m.edges[i]
		e.crease = len(e.faces) != 2 || m.faces[e.faces[0]].normal.dot(m.faces[e.faces[1]].normal) < creaseCos
	}
}
