package term

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// patientConsole reads as tcell's Windows console does: until the buffer is full or input pauses.
type patientConsole struct {
	tcell.Tty
	typed   chan byte
	drained chan struct{}
}

func (c *patientConsole) Start() error {
	c.drained = make(chan struct{})
	return nil
}

func (c *patientConsole) Drain() error {
	close(c.drained)
	return nil
}

func (c *patientConsole) Read(buffer []byte) (int, error) {
	var pause <-chan time.Time
	for n := range buffer {
		select {
		case buffer[n] = <-c.typed:
		case <-pause:
			return n, nil
		case <-c.drained:
			return n, nil
		}
		pause = time.After(10 * time.Millisecond)
	}
	return len(buffer), nil
}

func (c *patientConsole) send(text string) {
	for _, b := range []byte(text) {
		c.typed <- b
	}
}

func TestAMovingMouseDoesNotHoldBackAKeyOnTheConsole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // its clock is simulated
		const motion = "\x1b[<35;9;9M"
		patient := &patientConsole{typed: make(chan byte, 1000)}
		console := &promptConsole{Tty: patient}
		console.Start()
		start := time.Now()
		go func() {
			patient.send("\x1b[C")
			for range 20 {
				time.Sleep(8 * time.Millisecond)
				patient.send(motion)
			}
		}()
		buffer := make([]byte, readSize)
		n, _ := console.Read(buffer)
		if string(buffer[:n]) != "\x1b[C" || time.Since(start) > gatherWait {
			t.Errorf("read %q after %v", buffer[:n], time.Since(start))
		}
		for range 20 {
			n, _ = console.Read(buffer)
			if string(buffer[:n]) != motion {
				t.Errorf("read %q", buffer[:n])
			}
		}
		console.Drain()
	})
}

func TestTheConsoleCanBeLeftWithInputUnreadAndTakenAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		patient := &patientConsole{typed: make(chan byte, 1000)}
		console := &promptConsole{Tty: patient}
		buffer := make([]byte, readSize)
		for _, unread := range []int{0, readSize + 1} {
			console.Start()
			patient.send(strings.Repeat("x", readSize+unread))
			n, err := console.Read(buffer)
			if n != readSize || err != nil {
				t.Errorf("a paste gives %d bytes (%v)", n, err)
			}
			synctest.Wait()
			console.Drain()
			n, err = console.Read(buffer)
			if n != 0 || err != nil {
				t.Errorf("a drained console gives %d bytes (%v)", n, err)
			}
		}
	})
}
