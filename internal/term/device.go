package term

import (
	"io"
	"slices"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// flushWait is how long leaving waits for a terminal that has stopped reading.
const flushWait = 3 * time.Second

// arrival is what one read of the terminal returned.
type arrival struct {
	at   time.Time
	data []byte
	err  error
}

// device stands between tcell and the terminal. tcell switches modes through it but is given
// no input, since it would misread key releases and replies, and hears of no resize, since it
// would redraw. Writes are queued, so that a slow terminal blocks nobody.
type device struct {
	tcell.Tty
	arrivals chan arrival
	draining chan struct{} // closed when tcell lets go of the terminal

	mu      sync.Mutex
	queued  []byte
	spare   []byte
	written chan struct{} // closed when the queue has been written; nil while it is
	err     error         // from the first write that failed
}

func newDevice(tty tcell.Tty) *device {
	return &device{Tty: tty, arrivals: make(chan arrival, 1024)}
}

func (d *device) Start() error {
	if err := d.Tty.Start(); err != nil {
		return err
	}
	d.draining = make(chan struct{})
	return nil
}

// Read is where tcell's input goroutine spends its life: it passes input to arrivals, and
// returns none.
func (d *device) Read(buffer []byte) (int, error) {
	for {
		n, err := d.Tty.Read(buffer)
		select {
		case <-d.draining:
			return 0, nil
		default:
		}
		select {
		case <-d.draining:
			return 0, nil
		case d.arrivals <- arrival{time.Now(), slices.Clone(buffer[:n]), err}:
		}
		if err != nil {
			return 0, io.EOF
		}
	}
}

func (d *device) NotifyResize(func()) {}

func (d *device) Drain() error {
	close(d.draining)
	return d.Tty.Drain()
}

func (d *device) Stop() error {
	d.mu.Lock()
	written := d.written
	d.mu.Unlock()
	if written != nil {
		select {
		case <-written:
		case <-time.After(flushWait):
		}
	}
	return d.Tty.Stop()
}

func (d *device) Write(data []byte) (int, error) {
	d.queue(data)
	return len(data), nil
}

// queue has the parts written, in one piece.
func (d *device) queue(parts ...[]byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, part := range parts {
		d.queued = append(d.queued, part...)
	}
	if d.written == nil && len(d.queued) > 0 {
		d.written = make(chan struct{})
		go d.writeQueue()
	}
}

func (d *device) writeQueue() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for len(d.queued) > 0 {
		data := d.queued
		d.queued, d.spare = d.spare[:0], data
		d.mu.Unlock()
		_, err := d.Tty.Write(data)
		d.mu.Lock()
		if d.err == nil {
			d.err = err
		}
	}
	close(d.written)
	d.written = nil
}

// busy reports whether a write is under way.
func (d *device) busy() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.written != nil
}

// backlog reports whether anything waits behind the write that is under way.
func (d *device) backlog() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.queued) > 0
}

func (d *device) failure() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.err
}
