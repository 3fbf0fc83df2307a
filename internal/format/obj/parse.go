package obj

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

// maxCoordinate bounds the size of a coordinate, so that products of coordinates stay finite.
const maxCoordinate = 1e30

// noFace stands in for the index of a face when an edge belongs to a free line.
const noFace = -1

// Table is the part of the OBJ format that a mesh uses.
var Table = &syntax.Table{Rules: []syntax.Rule{
	{
		Word: "v",
		Help: "A vertex. A weight or a colour may follow, and is not used",
		Fields: []syntax.Field{
			syntax.Arg("at", syntax.Word("X Y Z", "a coordinate").Checked(checkCoordinate)),
			syntax.Arg("unused", syntax.Text("...")),
		},
	},
	{Word: "f", Help: "A face: the numbers of three vertices or more"},
	{Word: "l", Help: "A line: the numbers of two vertices or more"},
	{
		Word:   "usemtl",
		Help:   "A material. If its name is a colour, the edges after it have that colour",
		Fields: []syntax.Field{syntax.Arg("name", syntax.Text("NAME"))},
	},
	{
		Word:    "vt",
		Aliases: []string{"vn", "vp", "o", "g", "s", "p", "mtllib", "usemap", "maplib"},
		Help:    "Textures, normals, groups and points are passed over",
		Fields:  []syntax.Field{syntax.Arg("unused", syntax.Text("..."))},
	},
}}

func checkCoordinate(word string) *syntax.Diagnostic {
	value, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) >= maxCoordinate {
		return syntax.Invalid("%s is not a coordinate", syntax.Quote(word))
	}
	return nil
}

// Parse reads an OBJ file: its vertices, faces and lines. A material whose name is a colour,
// such as ff8040, colours its edges. Texture coordinates, normals and groups are passed over.
func Parse(file string, data []byte) (*Mesh, error) {
	p := parser{
		reader:     Table.NewReader(file, syntax.Decode(data)).ReuseMemory(),
		mesh:       &Mesh{},
		edgeIndex:  map[[2]int32]int{},
		pointIndex: map[Vec]int32{},
	}
	p.reader.Read(syntax.Meanings{
		"v":      p.vertex,
		"f":      p.face,
		"l":      p.line,
		"usemtl": p.material,
		"vt":     func(*syntax.Statement) {},
	})
	if p.reader.Failed() {
		return nil, syntax.BlameEncoding(file, data, p.reader.Err())
	}
	if len(p.mesh.Edges) == 0 {
		return nil, syntax.Span{File: file}.Errorf(syntax.Missing, "the mesh has no faces or lines")
	}
	p.mesh.fitToSphere()
	p.mesh.findNormals()
	p.mesh.findCreases()
	return p.mesh, nil
}

// parser builds a mesh, one statement at a time.
//
// Some exporters repeat a vertex for each face that uses it. Such faces would share no edges,
// and every one would be outlined, so vertices at the same place become one point.
type parser struct {
	reader      *syntax.Reader
	mesh        *Mesh
	edgeIndex   map[[2]int32]int // from an edge's two points, lower first, to its index in mesh.Edges
	pointIndex  map[Vec]int32    // from a place to its index in mesh.Points
	vertices    []int32          // for each vertex in the file, its index in mesh.Points
	color       grid.Color       // of the material in use, or None
	cornerCount int              // of all the faces and lines so far
}

// withinLimit reports whether count is at most MaxElements. If it is not, the parse fails at the
// given value and stops.
func (p *parser) withinLimit(at syntax.Value, count int, what string) bool {
	if count > MaxElements {
		at.Fail(syntax.OverLimit, "the mesh is past the limit of %d %s", MaxElements, what)
		p.reader.Stop()
		return false
	}
	return true
}

func (p *parser) vertex(st *syntax.Statement) {
	var place Vec
	for axis, token := range st.Get("at").Tokens {
		place[axis], _ = strconv.ParseFloat(token.Text, 64) // the table has checked it
	}
	if !p.withinLimit(st.Get("unused"), len(p.vertices)+1, "vertices") {
		return
	}
	index, known := p.pointIndex[place]
	if !known {
		index = int32(len(p.mesh.Points))
		p.pointIndex[place] = index
		p.mesh.Points = append(p.mesh.Points, place)
	}
	p.vertices = append(p.vertices, index)
}

func (p *parser) material(st *syntax.Statement) {
	p.color, _ = grid.ParseColor(st.Get("name").Word()) // any other name leaves the mesh's own colour
}

func (p *parser) face(st *syntax.Statement) {
	corners := p.corners(st, 3)
	if corners == nil {
		return
	}
	outline := append(slices.Clone(corners), corners[0])
	p.addEdges(outline, int32(len(p.mesh.Faces)))
	p.mesh.Faces = append(p.mesh.Faces, Face{Corners: corners})
}

func (p *parser) line(st *syntax.Statement) {
	p.addEdges(p.corners(st, 2), noFace)
}

// corners reads at least the given number of references to vertices, such as 7, 7/2/5, 7//5 and
// -1 (the latest). It returns their indexes in mesh.Points, or nil if the statement has failed.
func (p *parser) corners(st *syntax.Statement, least int) []int32 {
	var corners []int32
	for len(corners) < least || st.Rest().More() {
		corner := st.Rest().Read(syntax.Word("VERTEX", "a vertex's number"))
		digits, _, _ := strings.Cut(corner.Word(), "/")
		number, err := strconv.Atoi(digits)
		if number < 0 {
			number += len(p.vertices) + 1
		}
		if err != nil || number < 1 || number > len(p.vertices) {
			quoted := syntax.Quote(corner.Word())
			corner.Fail(syntax.BadValue, "%s is not one of the %d vertices above", quoted, len(p.vertices))
		}
		p.cornerCount++
		fits := p.withinLimit(corner, p.cornerCount, "corners of faces")
		if !fits || st.Failed() {
			return nil
		}
		corners = append(corners, p.vertices[number-1])
	}
	return corners
}

// addEdges adds the edges along a series of points, as sides of the given face or of noFace.
func (p *parser) addEdges(points []int32, face int32) {
	for i := 1; i < len(points); i++ {
		edge := p.edgeBetween(points[i-1], points[i])
		if face != noFace {
			edge.Faces = append(edge.Faces, face)
			edge.Color = edge.Color.Or(p.color)
		}
	}
}

// edgeBetween returns the edge that joins two points, and adds it to the mesh if it is new.
func (p *parser) edgeBetween(a, b int32) *Edge {
	ends := [2]int32{min(a, b), max(a, b)}
	index, known := p.edgeIndex[ends]
	if !known {
		index = len(p.mesh.Edges)
		p.edgeIndex[ends] = index
		p.mesh.Edges = append(p.mesh.Edges, Edge{From: ends[0], To: ends[1], Color: p.color})
	}
	return &p.mesh.Edges[index]
}
