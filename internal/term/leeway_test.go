package term

import (
	"bytes"
	"image/color"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/testkit/linktest"
)

const ms = time.Millisecond

// The scene takes more than the slow line has, unless it is given leeway.
var (
	fastLine = linktest.Line{BytesPerSecond: 20 * linktest.Megabit, RoundTrip: 20 * ms}
	slowLine = linktest.Line{BytesPerSecond: linktest.Megabit, RoundTrip: 20 * ms}
)

// showing is a session that shows a lamp going round a room, over a link on the fake clock.
type showing struct {
	*Session
	t          *testing.T
	far        *linktest.Terminal
	request    backend.Request
	frame      grid.Grid
	lamp       int // how far it has gone
	isStill    bool
	plain      *ansi.Encoder // is given the same frames, and never any leeway
	hasStrayed bool          // the session has sent other bytes than that
}

func show(t *testing.T, line linktest.Line, config Config, test func(s *showing)) {
	synctest.Test(t, func(t *testing.T) {
		size := grid.Pt(60, 12)
		s := &showing{t: t, far: linktest.New(size, line), frame: grid.New(size.X, size.Y)}
		s.request = backend.Request{Display: backend.Text, Colors: backend.TrueColor}
		s.plain = ansi.NewEncoder(ansi.TrueColor, false)
		config.Link = s.far
		var err error
		s.Session, err = Open(config)
		if err != nil {
			t.Fatal(err)
		}
		defer time.Sleep(time.Minute) // for the link to empty
		defer s.far.Close()
		defer s.Close()
		test(s)
	})
}

func (s *showing) draw() {
	for y := range s.frame.Size().Y {
		for x := range s.frame.Row(y) {
			away := (6*x+s.lamp+17*y)%360 - 180
			light := uint8(max(0, 200-away*away/20))
			fg, bg := grid.RGB(light, light/2+uint8(9*y), 90), grid.RGB(light/4, light/5, 9)
			s.frame.Set(x, y, grid.Cell{Glyph: rune("# . "[(x*x/3+y)%4]), FG: fg, BG: bg})
		}
	}
}

// outcome is how a stretch of play went.
type outcome struct {
	dropped int
	leeways []ansi.Leeway // after each tick
	lag     time.Duration // the longest that a frame took to reach the terminal
}

// play does as the loop does, for some seconds.
func (s *showing) play(seconds int) (o outcome) {
	start, before := s.Now(), len(s.far.Frames())
	for tick := range seconds * grid.TickRate {
		err := s.Poll()
		if err != nil {
			s.t.Fatal(err)
		}
		s.Arrange(s.request)
		if !s.isStill {
			s.lamp++
		}
		next := start + grid.Elapsed(tick+1)
		if s.AwaitReady(next) {
			s.draw()
			s.ShowText(s.frame, nil)
			isPlain := bytes.Equal(s.plain.Encode(s.frame), s.painter.out)
			s.hasStrayed = s.hasStrayed || !isPlain
		} else {
			o.dropped++
		}
		o.leeways = append(o.leeways, s.easer.leeway)
		s.Sleep(next)
	}
	for _, f := range s.far.Frames()[before:] {
		o.lag = max(o.lag, f.Shown.Sub(f.Sent))
	}
	return o
}

// worstError returns the most by which the terminal's screen is off the last frame, in any channel.
func (s *showing) worstError() (worst int) {
	synctest.Wait()
	screen := vt.NewEmulator(s.far.Size())
	for _, f := range s.far.Frames() {
		start := bytes.Index(f.Bytes, []byte(beginFrame)) // the emulator would block on a query
		screen.Write(f.Bytes[start:])
	}
	compare := func(got color.Color, want grid.Color) {
		have := color.RGBAModel.Convert(got).(color.RGBA)
		r, g, b := want.RGB()
		for _, off := range []int{int(have.R) - int(r), int(have.G) - int(g), int(have.B) - int(b)} {
			worst = max(worst, off, -off)
		}
	}
	for y := range s.frame.Size().Y {
		for x, want := range s.frame.Row(y) {
			style := screen.CellAt(x, y).Style
			compare(style.Bg, want.BG)
			if want.Glyph != ' ' {
				compare(style.Fg, want.FG)
			}
		}
	}
	return worst
}

// eachPacer runs a test for a player's own terminal and for a server's client.
func eachPacer(t *testing.T, line linktest.Line, test func(s *showing)) {
	t.Run("own", func(t *testing.T) { show(t, line, Config{}, test) })
	t.Run("thrifty", func(t *testing.T) { show(t, line, Config{IsThrifty: true}, test) })
}

func TestAGoodLinkGetsNoLeewayThoughItIsFarOrHiccups(t *testing.T) {
	for _, trip := range []time.Duration{ms / 10, 30 * ms, 180 * ms} {
		eachPacer(t, linktest.Line{BytesPerSecond: fastLine.BytesPerSecond, RoundTrip: trip}, func(s *showing) {
			for second := range 4 {
				s.play(1)
				s.far.Stall(time.Duration(second+1) * 20 * ms)
			}
			if s.hasStrayed {
				s.t.Errorf("with a round trip of %v, the frames were given leeway", trip)
			}
		})
	}
}

func TestASlowLinkGetsEveryFrameWithSteadyLeeway(t *testing.T) {
	for _, trip := range []time.Duration{ms / 10, 20 * ms, 100 * ms} {
		eachPacer(t, linktest.Line{BytesPerSecond: linktest.Megabit, RoundTrip: trip}, func(s *showing) {
			s.play(3)
			o := s.play(8)
			least, most := slices.Min(o.leeways), slices.Max(o.leeways)
			if o.dropped > 0 || o.lag > trip/2+maxQueue || least == 0 || most > least+2 {
				s.t.Errorf("%v: %d dropped, a lag of %v, leeway from %d to %d", trip, o.dropped, o.lag, least, most)
			}
		})
	}
}

func TestExactColoursStayExactAndLoseFrames(t *testing.T) {
	show(t, slowLine, Config{}, func(s *showing) {
		s.request.Exact = true
		s.plain = ansi.NewEncoder(ansi.TrueColor, true)
		o := s.play(2)
		if s.hasStrayed || o.dropped < grid.TickRate {
			t.Errorf("%d dropped; given leeway: %v", o.dropped, s.hasStrayed)
		}
	})
}

func TestThePictureSettles(t *testing.T) {
	for name, rest := range map[string]func(s *showing){
		"when the scene is still": func(s *showing) { s.isStill = true; s.play(1) },
		"before a doze":           func(s *showing) { s.Doze(time.Hour, nil) },
	} {
		show(t, slowLine, Config{}, func(s *showing) {
			s.play(2)
			moving := s.worstError()
			rest(s)
			atRest := s.worstError()
			if moving <= 3 || atRest > 3 {
				t.Errorf("%s: the error went from %d to %d", name, moving, atRest)
			}
		})
	}
}

func TestLeewayFollowsALinkThatSlowsAndRecovers(t *testing.T) {
	eachPacer(t, fastLine, func(s *showing) {
		s.play(2)
		s.far.SetLine(slowLine)
		s.play(1)
		slow := s.play(2)
		s.far.SetLine(fastLine)
		recovery := s.play(2).leeways
		slices.Reverse(recovery)
		if slow.dropped > 0 || slices.Min(slow.leeways) == 0 || recovery[0] != 0 || !slices.IsSorted(recovery) {
			s.t.Errorf("while slow %v; back from now %v", slow, recovery)
		}
	})
}

func TestALongerRouteIsNotTakenForASlowLinkForLong(t *testing.T) {
	eachPacer(t, fastLine, func(s *showing) {
		s.play(1)
		s.far.SetLine(linktest.Line{BytesPerSecond: fastLine.BytesPerSecond, RoundTrip: 100 * ms})
		s.play(18)
		o := s.play(1)
		if slices.Max(o.leeways) > 0 {
			s.t.Errorf("the leeway is still %v", o.leeways)
		}
	})
}

func TestAHopelessLinkKeepsTheWidestLeewayAndAShortQueue(t *testing.T) {
	eachPacer(t, linktest.Line{BytesPerSecond: linktest.Megabit / 8, RoundTrip: 20 * ms}, func(s *showing) {
		s.play(4)
		o := s.play(30)
		if o.dropped == 0 || slices.Min(o.leeways) < ansi.MaxLeeway-1 || o.lag > 250*ms {
			s.t.Errorf("%d dropped, a lag of %v, leeway down to %d", o.dropped, o.lag, slices.Min(o.leeways))
		}
	})
}

func TestATerminalThatAnswersNothingIsJudgedByItsWrites(t *testing.T) {
	show(t, linktest.Line{BytesPerSecond: linktest.Megabit / 2, IsSilent: true}, Config{}, func(s *showing) {
		moving := s.play(4).leeways
		s.isStill = true
		still := s.play(5).leeways
		if slices.Max(moving) == 0 || still[len(still)-1] != 0 {
			t.Errorf("the leeway was %v, and then %v", moving, still)
		}
	})
}

func TestXtermGetsLeewayButNoQueue(t *testing.T) {
	show(t, slowLine, Config{}, func(s *showing) {
		s.probe.Name = "XTerm(379)"
		s.play(3)
		o := s.play(5)
		if slices.Min(o.leeways) == 0 || o.dropped > len(o.leeways)/10 || o.lag > 60*ms {
			t.Errorf("%d dropped, a lag of %v, leeways %v", o.dropped, o.lag, slices.Compact(o.leeways))
		}
	})
}
