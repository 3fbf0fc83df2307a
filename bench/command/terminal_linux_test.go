package command

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit"
)

const endOfFrame = "\x1b[?2026l"

// terminal runs a program under a 24-bit terminal that answers queries at once and draws nothing.
type terminal struct {
	b       *testing.B
	cmd     *exec.Cmd
	near    *os.File
	started time.Time
	frames  chan frame // the oldest are dropped if nobody takes them

	bytes, frameCount atomic.Int64
}

type frame struct {
	at   time.Time // when its last byte was read
	text []byte
}

// launch starts a program, and ends it with the benchmark if quit has not.
func launch(b *testing.B, size grid.Point, program string, args ...string) *terminal {
	t := spawn(b, size, program, args...)
	go t.read()
	return t
}

// spawn is launch, but leaves the reading of the program's output to the caller.
func spawn(b *testing.B, size grid.Point, program string, args ...string) *terminal {
	home := b.TempDir()
	t := &terminal{b: b, cmd: exec.Command(program, args...), frames: make(chan frame, 64)}
	t.cmd.Dir, t.cmd.Env = home, []string{
		"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=en_US.UTF-8", "HOME=" + home, "HALFCELL_HOME=" + home,
		"PULSE_SERVER=unix:" + filepath.Join(home, "no-sound-server"),
	}
	var err error
	t.started = time.Now()
	t.near, err = pty.StartWithSize(t.cmd, &pty.Winsize{Cols: uint16(size.X), Rows: uint16(size.Y)})
	testkit.Check(b, err)
	b.Cleanup(t.quit)
	return t
}

func (t *terminal) read() {
	queries := regexp.MustCompile(`\x1b\[(c|5n)`)
	replies := map[string]string{"\x1b[c": "\x1b[?62;22c", "\x1b[5n": "\x1b[0n"}
	var pending []byte // since the last frame
	answered := 0      // how much of it
	for buffer := make([]byte, 1<<16); ; {
		n, err := t.near.Read(buffer)
		if err != nil {
			return
		}
		now := time.Now()
		t.bytes.Add(int64(n))
		for pending = append(pending, buffer[:n]...); ; {
			text, rest, whole := bytes.Cut(pending, []byte(endOfFrame))
			outside, _, _ := bytes.Cut(text, []byte("\x1b[?2026h"))
			for _, query := range queries.FindAll(outside, -1)[answered:] {
				t.near.WriteString(replies[string(query)])
				answered++
			}
			if !whole {
				break
			}
			t.frameCount.Add(1)
			if len(t.frames) == cap(t.frames) {
				t.skipFrames()
			}
			t.frames <- frame{now, text}
			pending, answered = rest, 0
		}
	}
}

func (t *terminal) skipFrames() {
	for {
		select {
		case <-t.frames:
		default:
			return
		}
	}
}

// await returns when the next frame with the given text in it was read.
func (t *terminal) await(text string) time.Time {
	for timeout := time.After(30 * time.Second); ; {
		select {
		case f := <-t.frames:
			if bytes.Contains(f.text, []byte(text)) {
				return f.at
			}
		case <-timeout:
			t.b.Fatalf("no frame has shown %q", text)
		}
	}
}

// press returns the time from a key to the end of the first frame with the given text.
func (t *terminal) press(key, text string) time.Duration {
	t.skipFrames()
	start := time.Now()
	_, err := t.near.WriteString(key)
	testkit.Check(t.b, err)
	return t.await(text).Sub(start)
}

func (t *terminal) quit() {
	if t.cmd.ProcessState == nil {
		testkit.Check(t.b, t.cmd.Process.Signal(syscall.SIGTERM))
		testkit.Check(t.b, t.cmd.Wait())
		t.near.Close()
	}
}

// cpu returns the processor time that the program's threads have had.
func (t *terminal) cpu() (total time.Duration) {
	files, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", t.cmd.Process.Pid))
	testkit.Check(t.b, err)
	for _, file := range files {
		total += time.Duration(t.numberAfter("", file))
	}
	return total
}

// peakMegabytes returns the most memory that the program has had resident.
func (t *terminal) peakMegabytes() float64 {
	return float64(t.numberAfter("VmHWM:", fmt.Sprintf("/proc/%d/status", t.cmd.Process.Pid))) * 1024 / 1e6
}

func (t *terminal) numberAfter(label, file string) int {
	text, err := os.ReadFile(file)
	testkit.Check(t.b, err)
	_, rest, _ := strings.Cut(string(text), label)
	n, err := strconv.Atoi(strings.Fields(rest)[0])
	testkit.Check(t.b, err)
	return n
}
