package layers_test

import (
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

func TestRiderNeverMovesAgainstItsCarrier(t *testing.T) {
	seat := grid.Vec{X: grid.One * 13 / 10, Y: -grid.One * 27 / 10}
	for step := range grid.Fixed(200) {
		carrier := layers.Spot{At: grid.Vec{X: step * 3001, Y: step * 1777}}
		rider := layers.Spot{At: carrier.At.Add(seat), Carrier: carrier.At}
		got := rider.Cell().Sub(carrier.Cell())
		if got != grid.Pt(1, -3) {
			t.Fatalf("step %d: the rider is at %v from its carrier", step, got)
		}
	}
}

// turns counts the changes of direction in a series of positions.
func turns(series []int) (count int) {
	heading := 0
	for i := 1; i < len(series); i++ {
		step := series[i] - series[i-1]
		if step != 0 {
			if step*heading < 0 {
				count++
			}
			heading = step
		}
	}
	return count
}

func TestFollowedSubjectDoesNotWobble(t *testing.T) {
	view, bounds := grid.Pt(80, 25), grid.Area(0, 0, 2000, 25)
	rng := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		speed := (grid.One/10 + grid.Fixed(rng.IntN(int(grid.One)))) * grid.Fixed(1-2*rng.IntN(2))
		s := layers.Subject{Spot: layers.Spot{At: grid.Vec{X: grid.Int(1000) + grid.Fixed(rng.IntN(1<<16))}}, Speed: speed}
		var camera layers.Camera
		camera.Snap(s, view, bounds)
		var cameraCells, subjectCells, subjectPixels []int
		for range 600 {
			s.At.X += speed
			camera.Follow(s, view, bounds)
			cameraCells = append(cameraCells, camera.Cell().X)
			subjectCells = append(subjectCells, s.Cell().X-camera.Cell().X)
			subjectPixels = append(subjectPixels, s.Pixel().X-camera.Pixel().X)
		}
		// The subject crosses the slack and then drops back as the camera takes the lead: one turn.
		if turns(cameraCells) > 0 || turns(subjectCells) > 1 || turns(subjectPixels) > 1 {
			t.Fatalf("at speed %v the subject's column in the view is %v", speed, subjectCells)
		}
		lead := (40 - subjectCells[599]) * int(speed/speed.Abs())
		if lead < 6 {
			t.Fatalf("at speed %v the camera leads by %d columns", speed, lead)
		}
		rest := camera
		for range 60 {
			camera.Follow(layers.Subject{Spot: s.Spot}, view, bounds)
		}
		if camera.Cell() != rest.Cell() {
			t.Fatalf("the camera crept from %v to %v while the subject stood", rest.Cell(), camera.Cell())
		}
	}
}

func TestCameraIgnoresAJumpAndSettlesAfterALanding(t *testing.T) {
	view, bounds := grid.Pt(80, 24), grid.Area(0, 0, 60, 100)
	s := layers.Subject{Spot: layers.Spot{At: grid.At(30, 50)}}
	var camera layers.Camera
	camera.Snap(s, view, bounds)
	for range 24 {
		s.At.Y -= grid.One / 4
		camera.Follow(s, view, bounds)
	}
	got := camera.Cell()
	if got != grid.Pt(-10, 38) {
		t.Errorf("after a jump of six rows in a narrow level the camera is at %v", got)
	}
	s.Steady = true
	for range 60 {
		camera.Follow(s, view, bounds)
	}
	if camera.Cell().Y != 32 || camera.Pixel().Y != 32*16 {
		t.Errorf("a second after landing the camera is at %v, pixel %v", camera.Cell(), camera.Pixel())
	}
}
