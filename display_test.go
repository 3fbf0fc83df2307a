//go:build unix

package halfcell_test

import (
	"context"
	"errors"
	"image"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/term/kitty"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// pixelDisplay is how to ask for a pixel display, and how to read its images.
type pixelDisplay struct {
	number     string
	replies    func(ptytest.Replies) ptytest.Replies
	start, end string // of an image; end is not part of it
	removal    string
	decode     func(testing.TB, []byte) *image.RGBA
}

var pixelDisplays = map[string]pixelDisplay{
	"kitty": {"2", ptytest.Replies.WithKitty, "\x1b_Ga=T", "\x1b[?2026l", kitty.Delete, picturetest.DecodeKitty},
	"sixel": {"3", ptytest.Replies.WithSixel, "\x1bP0;1q", "\x1b[?2026l", "\x1b[2J", picturetest.DecodeSixel},
}

func (d pixelDisplay) config() ptytest.Config {
	return ptytest.Config{Size: grid.Pt(100, 25), Cell: grid.Pt(8, 16), Replies: d.replies(ptytest.Xterm())}
}

// waitForImage waits until the latest image has the given size.
func (d pixelDisplay) waitForImage(t *testing.T, term *ptytest.Terminal, width int) {
	t.Helper()
	term.WaitUntil("an image", func() bool {
		out := term.Output()
		data, _, whole := strings.Cut(out[max(strings.LastIndex(out, d.start), 0):], d.end)
		return whole && strings.HasPrefix(data, d.start) && d.decode(t, []byte(data)).Rect.Dx() == width
	})
}

// removed reports whether the latest image has been taken off the screen.
func (d pixelDisplay) removed(term *ptytest.Terminal) bool {
	out := term.Output()
	return strings.LastIndex(out, d.removal) > strings.LastIndex(out, d.start)
}

func TestPixelDisplays(t *testing.T) {
	t.Parallel()
	for name, d := range pixelDisplays {
		t.Run(name, func(t *testing.T) {
			term := startGauge(t, d.config(), "-still", "-columns", "90", "-display", d.number)
			d.waitForImage(t, term, 720)
			_, bg := term.Colors(0, 24)
			if bg == grid.None {
				t.Error("the margin is not painted")
			}

			term.Resize(200, 51)
			d.waitForImage(t, term, 1440)
			term.Send(ptytest.Click(10+2*7, 7)) // the view is 180 columns wide, from column 10
			waitForEvent(term, "at=(7,3)")

			term.Send("1")
			term.WaitFor("showing=text")
			if !d.removed(term) {
				t.Error("the image is still over the text")
			}

			term.Send(d.number)
			term.WaitUntil("pixels again", func() bool { return !d.removed(term) })
			term.Send(ptytest.Ctrl('c'))
			term.Wait()
			term.CheckRestored()
			if !d.removed(term) {
				t.Error("the image was left behind")
			}
		})
	}
}

func TestLargerFontRaisesTheScaleAndTheMouseStaysExact(t *testing.T) {
	d := pixelDisplays["kitty"]
	config := d.config()
	config.Replies["\x1b[?1016$p"] = "\x1b[?1016;2$y"
	term := startGauge(t, config, "-still", "-columns", "90", "-display", d.number)
	d.waitForImage(t, term, 720)
	term.Cell = grid.Pt(20, 40)
	term.Resize(100, 25)
	d.waitForImage(t, term, 1440)
	term.Send(ptytest.Click(14*20+3*16+15, 2*32)) // in pixels, from a margin of 14 columns
	waitForEvent(term, "at=(3,2)")
	term.Send(ptytest.Esc)
	term.Wait()
	term.CheckRestored()
}

func waitForEvent(term *ptytest.Terminal, text string) {
	term.WaitUntil("the event "+text, func() bool {
		events, _ := os.ReadFile(filepath.Join(term.Dir, "events"))
		return strings.Contains(string(events), text)
	})
}

func TestAutoDisplayFallsBackOnASlowLink(t *testing.T) {
	d := pixelDisplays["kitty"]
	config := d.config()
	config.BytesPerSecond = 30_000
	term := startGauge(t, config)
	d.waitForImage(t, term, 800)
	term.WaitFor("too slow for pixels")
	term.WaitFor("showing=text")
}

func TestLateRepliesAreUsedAndNeverTyped(t *testing.T) {
	term := startGauge(t, ptytest.Config{Replies: ptytest.Silent(), Cell: grid.Pt(8, 16)}, "-still", "-display", "3")
	term.WaitFor("no sixel graphics")
	term.Send("\x1b[?31u\x1bP>|Slow 1.0\x1b\\\x1b[?62;4c")
	pixelDisplays["sixel"].waitForImage(t, term, 640)
	events, err := os.ReadFile(filepath.Join(term.Dir, "events"))
	if err != nil || len(events) > 0 {
		t.Errorf("the game heard %q, %v", events, err)
	}
}

func TestLEDFontSaysWhatItNeeds(t *testing.T) {
	term := startGauge(t, ptytest.Config{})
	term.Send("l")
	term.WaitFor("The LED font needs kitty or sixel graphics and 1280x768 pixels.")
}

// remote is a terminal at the other end of a connection.
type remote struct{ net.Conn }

func (remote) Size() (columns, rows int) { return 90, 30 }

// listener hands on what is typed.
type listener chan string

func (l listener) Draw(*halfcell.Scene) {}

func (l listener) Tick(h *halfcell.Host, in input.State) error {
	for _, e := range in.Events {
		l <- string(rune(e.Key)) + h.Size().String()
	}
	return nil
}

func TestTwoGamesOnTerminalsOfTheCallers(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	results := make(chan error)
	for _, key := range []string{"a", "b"} {
		near, far := net.Pipe()
		defer near.Close()
		heard := make(listener, 1)
		go io.Copy(io.Discard, near)
		go func() { results <- halfcell.Run(ctx, heard, halfcell.Options{Terminal: remote{far}}) }()
		io.WriteString(near, key)
		got, want := <-heard, key+"(90,30)"
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	cancel()
	for range 2 {
		err := <-results
		if !errors.Is(err, context.Canceled) {
			t.Errorf("Run returned %v", err)
		}
	}
}
