package mesh

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/obj"
)

// cube is laid out as Blender writes one.
const cube = `# Blender 4.2.0
mtllib cube.mtl
o Cube
v 1.000000 1.000000 -1.000000
v 1.000000 -1.000000 -1.000000
v 1.000000 1.000000 1.000000
v 1.000000 -1.000000 1.000000
v -1.000000 1.000000 -1.000000
v -1.000000 -1.000000 -1.000000
v -1.000000 1.000000 1.000000
v -1.000000 -1.000000 1.000000
vn -0.0000 1.0000 -0.0000
vt 0.625000 0.500000
s 0
usemtl Material.001
f 1/1/1 5/1/1 7/1/1 3/1/1
f 4/1/1 3/1/1 7/1/1 8/1/1
f 8//1 7//1 5//1 6//1
f 6/1 2/1 4/1 8/1
f 2 1 3 4
f -3 -4 -8 -7
`

func draw(t *testing.T, text string, yaw, pitch int) grid.Grid {
	t.Helper()
	m, err := obj.Parse("m.obj", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	view := &obj.View{Mesh: m, Width: 28, Color: grid.White}
	art := grid.New(view.Size().X, view.Size().Y)
	new(Painter).Draw(art, view, obj.Angles{grid.Int(yaw), grid.Int(pitch)})
	return art
}

// onDots shows which cells are opaque.
func onDots(art grid.Grid) string {
	g := grid.New(art.Size().X, art.Size().Y)
	g.Fill(grid.Cell{Glyph: ':'})
	g.Draw(0, 0, art)
	return g.String()
}

func TestCubeShowsNineEdgesAndHidesWhatIsBehind(t *testing.T) {
	const want = `
:::::::::::::::::::::::::::::
:::::::::::::__.-_:::::::::::
:::::__..--''     '-._:::::::
:::|._                '-._:::
:::|  '-._        __..--'|:::
:::|      --_.---'       |:::
:::|        |            |:::
:::|        |            |:::
:::|        |            |:::
:::|        |            |:::
:::|        |            |:::
::::'-._    |         __.|:::
::::::::'-._| __..--'':::::::
::::::::::::-':::::::::::::::
:::::::::::::::::::::::::::::`
	got := "\n" + onDots(draw(t, cube, 35, 22))
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func TestHowAMeshWasExportedChangesNothing(t *testing.T) {
	// Triangles, each with its own three vertices.
	var soup strings.Builder
	quads, _ := obj.Parse("m.obj", []byte(cube))
	for _, f := range quads.Faces {
		for _, corner := range []int{0, 1, 2, 0, 2, 3} {
			p := quads.Points[f.Corners[corner]]
			fmt.Fprintf(&soup, "v %g %g %g 0.5 0.5 0.5\n", p[0]*50+7, p[1]*50, p[2]*50)
		}
		soup.WriteString("f -6 -5 -4\nf -3 -2 -1\n")
	}
	want := onDots(draw(t, cube, 35, 22))
	for name, text := range map[string]string{"triangles": soup.String(), "CRLF": "\ufeff" + strings.ReplaceAll(cube, "\n", "\r\n")} {
		got := onDots(draw(t, text, 35, 22))
		if got != want {
			t.Errorf("with %s the cube is\n%s", name, got)
		}
	}
}

func TestFacesHideLinesAndMaterialsColourThem(t *testing.T) {
	rod := cube + "usemtl ff0000\nv -3 0 -2\nv 3 0 -2\nl -1 -2\n"
	for yaw, want := range map[int]bool{0: false, 180: true} {
		art := draw(t, rod, yaw, 0)
		middle, end := art.At(14, 7), art.At(4, 7)
		if (middle.Glyph == '-') != want || end.Glyph != '-' || end.FG != grid.Hex(0xff0000) {
			t.Errorf("at a yaw of %d, with the end in %v:\n%s", yaw, end.FG, onDots(art))
		}
	}
}

func FuzzParseAndDraw(f *testing.F) {
	f.Add(cube, 35)
	f.Add("v 0 0 0\nf 1 1 1\nl 1 1", 0)
	f.Fuzz(func(t *testing.T, text string, yaw int) {
		_, err := obj.Parse("m.obj", []byte(text))
		if err == nil {
			art := draw(t, text, yaw%360, 20).String()
			if strings.Trim(art, " \n|/\\-_.'") != "" {
				t.Errorf("a glyph that is no edge:\n%s", art)
			}
		}
	})
}

func TestAPartIsAsThatPartOfTheWhole(t *testing.T) {
	m, err := obj.Parse("m.obj", []byte(cube))
	if err != nil {
		t.Fatal(err)
	}
	view := &obj.View{Mesh: m, Width: 28, Color: grid.White}
	rng := rand.New(rand.NewPCG(1, 2))
	var p Painter
	for range 300 {
		angles := obj.Angles{grid.Fixed(rng.IntN(360 << 16)), grid.Fixed(rng.IntN(360 << 16))}
		whole, part := grid.New(29, 15), grid.New(29, 15)
		p.Draw(whole, view, angles)
		wanted := grid.Area(rng.IntN(30)-5, rng.IntN(16)-3, rng.IntN(30), rng.IntN(16))
		drawn := p.DrawPart(part, view, angles, wanted)
		if !drawn.In(wanted) || onDots(part.View(wanted)) != onDots(whole.View(wanted)) {
			t.Fatalf("%v of %v has\n%s\nwant\n%s", drawn, wanted, onDots(part.View(wanted)), onDots(whole.View(wanted)))
		}
	}
}
