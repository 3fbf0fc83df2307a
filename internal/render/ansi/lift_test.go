package ansi

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// rowOfCamera is how far the camera of a landscape moves for one row down.
const rowOfCamera = 1000

// withHUD draws a landscape between a first and a last row that never move.
func withHUD(frame grid.Grid, camera int) {
	landscape(frame, camera)
	for _, y := range []int{0, frame.Size().Y - 1} {
		frame.Print(0, y, strings.Repeat("HUD ", 20), grid.White, grid.Hex(0x004000))
	}
}

func TestScrollingEveryWay(t *testing.T) {
	eachEncoder(t, func(t *testing.T, term terminal) {
		random := rand.New(rand.NewPCG(15, 16))
		lifts := 0
		for _, size := range []grid.Point{{X: 9, Y: 10}, {X: 33, Y: 17}} {
			frame, camera := blank(size.X, size.Y), 500*rowOfCamera
			for range 60 {
				camera += random.IntN(5) - 2 + rowOfCamera*(random.IntN(9)-4)
				[]func(grid.Grid, int){landscape, withHUD}[random.IntN(2)](frame, camera)
				scribble(random, frame)
				if bytes.Contains(term.show(frame), []byte("\x1b[2M")) {
					lifts++
				}
			}
		}
		if lifts == 0 {
			t.Error("no rows were lifted by two")
		}
	})
}

func TestClimbingSendsLittleMoreThanTheNewRowsAndLeavesTheHUD(t *testing.T) {
	term, frame, camera := newTerminal(t, TrueColor, true), blank(80, 24), 500*rowOfCamera
	withHUD(frame, camera)
	full := len(term.show(frame))
	for _, step := range []grid.Point{{Y: 1}, {Y: -1}, {Y: 3}, {X: 1, Y: -2}, {X: -1, Y: 1}} {
		camera += step.X + step.Y*rowOfCamera
		withHUD(frame, camera)
		sent := term.show(frame)
		if len(sent) > full/4 || bytes.Contains(sent, []byte("HUD")) {
			t.Errorf("a step of %v took %d bytes, and a whole frame %d: %.200q", step, len(sent), full, sent)
		}
	}
}

func TestClimbingStaysInsideTheFrameOnATallerScreen(t *testing.T) {
	term, frame := newTerminal(t, TrueColor, false), blank(40, 12)
	term.Resize(40, 13)
	term.WriteString("\x1b[13Hprompt")
	for i, row := range []int{500, 501, 499, 502, 501} {
		landscape(frame, row*rowOfCamera)
		sent := term.Encode(frame)
		if i > 0 && !bytes.ContainsRune(sent, insertLines) {
			t.Errorf("step %d lifted no rows", i)
		}
		term.Write(sent)
		got := term.String()
		if got != frame.String()+"\nprompt" {
			t.Fatalf("shows\n%s\nwant\n%v", got, frame)
		}
	}
}
