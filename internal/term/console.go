package term

import (
	"runtime"
	"time"

	"github.com/gdamore/tcell/v2"
)

// gatherWait is how long after its first byte a read of the console ends. That is long enough for
// what was sent together to be read together, which is how a paste is told from typing.
const gatherWait = 2 * time.Millisecond

// openOwnTerminal returns the process's controlling terminal or, on Windows, its console.
func openOwnTerminal() (tcell.Tty, error) {
	tty, err := tcell.NewDevTty()
	if err != nil || runtime.GOOS != "windows" {
		return tty, err
	}
	return &promptConsole{Tty: tty}, nil
}

// promptConsole is tcell's Windows console with a Read that does not lag. tcell's own goes on until
// the buffer is full or input pauses for 10 ms, so a moving mouse holds back the keys. Only a read
// of one byte returns at once, so promptConsole makes those, and gathers them itself.
type promptConsole struct {
	tcell.Tty
	input   chan consoleByte
	drained chan struct{} // closed by Drain
}

// consoleByte is what one read of the console returned.
type consoleByte struct {
	value byte
	err   error
}

// Start takes the console and starts reading it.
func (c *promptConsole) Start() error {
	err := c.Tty.Start()
	if err != nil {
		return err
	}
	c.input = make(chan consoleByte, readSize)
	c.drained = make(chan struct{})
	go c.pump()
	return nil
}

// pump passes on the console's bytes until it is drained.
func (c *promptConsole) pump() {
	defer close(c.input)
	var one [1]byte
	for {
		n, err := c.Tty.Read(one[:])
		if n == 0 && err == nil { // only a drained console gives nothing
			return
		}
		select {
		case c.input <- consoleByte{value: one[0], err: err}:
		case <-c.drained:
			return
		}
	}
}

// Read waits for a byte, and returns it with those that come within gatherWait.
func (c *promptConsole) Read(buffer []byte) (int, error) {
	var timeUp <-chan time.Time
	for n := range buffer {
		select {
		case <-timeUp:
			return n, nil
		case got, open := <-c.input:
			if !open || got.err != nil {
				return n, got.err
			}
			buffer[n] = got.value
		}
		if n == 0 {
			timeUp = time.After(gatherWait)
		}
	}
	return len(buffer), nil
}

// Drain makes Read return, and waits until nothing reads the console.
func (c *promptConsole) Drain() error {
	close(c.drained)
	err := c.Tty.Drain()
	for range c.input {
	}
	return err
}
