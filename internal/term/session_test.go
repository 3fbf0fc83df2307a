package term

import (
	"errors"
	"io"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/ansi"
)

// pipeLink is a terminal that answers nothing.
type pipeLink struct {
	net.Conn
	size grid.Point
}

func (l pipeLink) Size() (columns, rows int) { return l.size.X, l.size.Y }

// newPipeLink returns a link, and the terminal's own end of it.
func newPipeLink(t *testing.T, size grid.Point) (Link, net.Conn) {
	near, far := net.Pipe()
	t.Cleanup(func() { near.Close() })
	go io.Copy(io.Discard, near)
	return pipeLink{Conn: far, size: size}, near
}

// TestDescriptionsCanBeLookedUpAtOnce is for the race detector. tcell writes to a shared entry only
// at the first look-up with COLORTERM set, so each name is one chance to see a race.
func TestDescriptionsCanBeLookedUpAtOnce(t *testing.T) {
	t.Setenv("COLORTERM", "truecolor")
	for _, name := range []string{commonTerminal, "xterm", "screen", "linux", "vt100", "vt220", "ansi", "rxvt"} {
		var lookUps sync.WaitGroup
		for i := range 4 {
			lookUps.Go(func() {
				info := describeTerminal(name, i%2 == 0)
				if info.Name != name {
					t.Errorf("%s is described as %s", name, info.Name)
				}
				info.XTermLike = true // as a tcell screen does
			})
		}
		lookUps.Wait()
	}
}

func TestEachLinkHasItsOwnEnvironmentAndSize(t *testing.T) {
	t.Setenv("COLORTERM", "truecolor") // the process's, which is no link's
	var sessions sync.WaitGroup
	for i, c := range []struct {
		env  map[string]string
		want ansi.Depth
	}{
		{map[string]string{"TERM": "linux"}, ansi.Colors16},
		{map[string]string{"TERM": "vt100"}, ansi.NoColor},
		{map[string]string{"TERM": "unheard-of"}, ansi.Colors256},
		{map[string]string{"TERM": "xterm", "COLORTERM": "24bit"}, ansi.TrueColor},
	} {
		size := grid.Pt(80+i, 24)
		link, _ := newPipeLink(t, size)
		sessions.Go(func() {
			s, err := Open(Config{Link: link, Getenv: func(name string) string { return c.env[name] }})
			if err != nil {
				t.Error(err)
				return
			}
			defer s.Close()
			features := s.Features()
			if features.Depth != c.want || features.Size != size {
				t.Errorf("%v: got %+v", c.env, features)
			}
		})
	}
	sessions.Wait()
}

func TestATickThatWasSleptThroughGetsOnlyTheKeysThatCameBeforeIt(t *testing.T) {
	link, _ := newPipeLink(t, grid.Pt(80, 24))
	s, err := Open(Config{Link: link})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for i, key := range "abcd" {
		s.device.arrivals <- arrival{at: s.start.Add(time.Duration(i+1) * time.Hour), data: []byte{byte(key)}}
	}
	typedBy := func(minutes time.Duration) (typed string) {
		for _, event := range s.Input(minutes*time.Minute, backend.KeyMap{}).Events {
			typed += event.Key.String()
		}
		return typed
	}
	got := [...]string{typedBy(30), typedBy(150), typedBy(160), ""}
	err = s.Poll()
	got[3] = typedBy(170)
	if err != nil || got != [...]string{"", "ab", "", "cd"} {
		t.Errorf("the ticks got %q, and Poll %v", got, err)
	}
}

func TestPollFailsOnceTheLinkIsClosed(t *testing.T) {
	link, near := newPipeLink(t, grid.Pt(80, 24))
	near.Close()
	s, err := Open(Config{Link: link})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	err = s.Poll()
	if !errors.Is(err, backend.ErrGone) {
		t.Errorf("Poll returned %v", err)
	}
}

func TestChoiceOfDisplay(t *testing.T) {
	both := Features{Size: grid.Pt(80, 25), Cell: grid.Pt(8, 16), Kitty: true, Sixel: true}
	lowSixel := Features{Size: grid.Pt(80, 24), Cell: grid.Pt(8, 16), Sixel: true}
	colorless := both
	colorless.Depth = ansi.NoColor
	for name, c := range map[string]struct {
		features    Features
		asked, want backend.Display
		shortfall   backend.Shortfall
	}{
		"the best":                 {both, backend.Auto, Kitty, backend.NoShortfall},
		"a lesser one":             {both, Sixel, Sixel, backend.NoShortfall},
		"text":                     {both, backend.Text, backend.Text, backend.NoShortfall},
		"no colour":                {colorless, backend.Auto, backend.Text, backend.NoShortfall},
		"no colour, but by name":   {colorless, Kitty, Kitty, backend.NoShortfall},
		"no room, and not by name": {lowSixel, backend.Auto, backend.Text, backend.NoShortfall},
		"no room":                  {lowSixel, Sixel, backend.Text, backend.NoRoom},
		"one that it lacks":        {lowSixel, Kitty, backend.Text, backend.NoSuchDisplay},
		"another back end's":       {both, "canvas", backend.Text, backend.NoSuchDisplay},
	} {
		layout := c.features.Choose(backend.Request{Display: c.asked, Limits: backend.Limits{Min: grid.Pt(80, 24)}})
		shortfall := c.features.shortfall(c.asked, layout.Display)
		if layout.Display != c.want || shortfall != c.shortfall {
			t.Errorf("%s: got %s with shortfall %d", name, layout.Display, shortfall)
		}
	}
}
