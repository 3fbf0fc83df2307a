package main

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const floorRules = `halfcell rules 1
counter steps
counter sightings
array xs
array ys
tile wall solid glyph "#"
tile floor empty glyph "."
tile water empty glyph "~" cost 3
tile fungus empty glyph "," light 20e0a0 5 shadows
tile brazier empty glyph "&" light ffa040 14 shadows
`

// floorLevel is one cave of 200x200, with monsters all over it.
const floorLevel = `halfcell level 1
size 200x200
ambient 080810
sight 60
FUNC scatter count kind
  FOR i 1 count
    PICK x y floor
    TILE x y 1 1 (kind)
  LOOP
END
generate:
  CAVE 0 0 200 200 wall floor 40 4
  CONNECT floor
  CALL scatter 1000 @water
  CALL scatter 400 @fungus
  CALL scatter 60 @brazier
  PLACE $hero 100 100
  FOR i 1 500
    PICK x y floor
    MAKE monster x y
  LOOP
`

// explorer goes to a new cell on every tick, even through a crowd, so that no search of the last turn
// is of any use.
const explorer = `halfcell actor 1
body 1x1
solid
state explore
  enter: SHINE 0xffd090 12
  when 1:
    FRONTIER x y
    PATH $xs $ys $col $row x y
    PLACE $hero $xs[0] $ys[0]
    PASS
`

// monster looks for the hero, and then seeks it from wherever it is. Some lines can go before its step.
const monster = `halfcell actor 1
body 1x1
solid
state hunt
  on act:
    SET x (PEEK($hero, $col))
    SET y (PEEK($hero, $row))
    ADD $sightings (SIGHT($col, $row, x, y) * BRIGHTNESS(x, y) + $seen)
    TOWARDS dx dy x y
%s
    STEP dx dy
    ADD $steps $stepped
`

// glowAndFlee has every monster carry a light, and flee from the hero where the light is strong.
const glowAndFlee = `    SHINE 0x302050 5
    IF (BRIGHTNESS($col, $row) > 150 AND $distance < 12)
      AWAY dx dy x y
    END`

const timedTurns = 30

// framesPerZone is how many scrolling frames each level of the built-in game gives.
const framesPerZone = 25

// scrollingFrames returns, for each level of the built-in game at 80x25, the middle ones of its scrolling frames.
func scrollingFrames(b *testing.B) (clips [][]grid.Grid) {
	size := grid.Pt(80, 25)
	survey, err := zones.Survey(size)
	testkit.Check(b, err)
	run, err := zones.Start(size)
	testkit.Check(b, err)
	for _, zone := range survey {
		var clip []grid.Grid
		for _, tick := range zone.Scrolling[len(zone.Scrolling)/2:][:framesPerZone] {
			for run.Tick < tick {
				testkit.Check(b, run.Next())
			}
			clip = append(clip, run.Screen().Clone())
		}
		clips = append(clips, clip)
	}
	return clips
}

// timeFrames has tcell show each clip, and times all but its first frame, which follows no other.
func timeFrames(b *testing.B, tcell writer, clips [][]grid.Grid, times []stopwatch.Best) {
	show := func() { testkit.Check(b, tcell.show()) }
	for _, clip := range clips {
		tcell.load(clip[0])
		show()
		for _, frame := range clip[1:] {
			tcell.load(frame)
			times[0].Time(show)
			times = times[1:]
		}
	}
}

// BenchmarkTurn times the ticks in which the hero steps and 500 monsters act, against tcell's
// output of a frame. It fails if a turn in which they see and seek takes as long as four frames.
func BenchmarkTurn(b *testing.B) {
	clips := scrollingFrames(b)
	for name, lines := range map[string]string{"seek": "", "seek-glow-flee": glowAndFlee} {
		b.Run(name, func(b *testing.B) {
			pack := packtest.Load(b, map[string]string{
				"game.rules":           floorRules,
				"levels/hall.level":    floorLevel,
				"actors/hero.actor":    explorer,
				"actors/monster.actor": fmt.Sprintf(monster, lines),
			})
			start, err := sim.New(pack.Compiled, "", 1)
			testkit.Check(b, err)
			tcell, err := openTcell(new(counter), clips[0][0].Size())
			testkit.Check(b, err)
			defer tcell.close()

			turns := make([]stopwatch.Best, timedTurns)
			shows := make([]stopwatch.Best, len(clips)*(framesPerZone-1))
			for b.Loop() {
				timeTurns(b, start.Clone(), turns)
				timeFrames(b, tcell, clips, shows)
			}
			turn := stopwatch.Mean(turns)
			frame := stopwatch.Mean(shows)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(turn, "us/turn")
			b.ReportMetric(frame, "us/tcell-frame")
			b.ReportMetric(turn/frame, "frames/turn")
			if lines == "" && turn >= 4*frame {
				b.Errorf("a turn takes %.0f us, and a frame of tcell's %.0f", turn, frame)
			}
		})
	}
}

// timeTurns plays a turn for each of some times, and checks that the monsters have been at work.
func timeTurns(b *testing.B, w *sim.World, turns []stopwatch.Best) {
	moves := 0
	for i := range turns {
		before := w.Hero().Pos
		turns[i].Time(func() { w.Tick(input.Buttons{}) })
		if w.Hero().Pos != before {
			moves++
		}
	}
	steps, _ := w.Counter("steps")
	sightings, _ := w.Counter("sightings")
	if len(w.Faults()) > 0 || moves < len(turns)*9/10 || int(steps) < 400*len(turns) || sightings == 0 {
		b.Fatalf("the hero took %d steps, and the monsters %d with %d sightings: %v", moves, steps, sightings, w.Faults())
	}
}
