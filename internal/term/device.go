package term

import (
	"io"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// flushWait is how long leaving waits for a terminal that has stopped reading.
const flushWait = 3 * time.Second

const (
	readSize    = 128  // bytes
	maxArrivals = 1024 // reads that can wait for the game
)

// arrival is what one read of the terminal returned. Its data lasts until the next is taken.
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
	stirred  chan struct{} // holds a token once there has been input or a resize
	draining chan struct{} // closed when tcell lets go of the terminal

	buffers [maxArrivals + 2][readSize]byte // used in turn: the arrivals', the next read's, and the last taken
	reads   int                             // so far

	mu      sync.Mutex
	queued  []byte        // waits to be written
	spare   []byte        // is being written, and is the next queue
	writing bool          // writeQueue is running
	writer  func()        // writeQueue, bound once so that starting it allocates nothing
	written chan struct{} // if anyone waits, closed when the queue has been written
	err     error         // from the first write that failed
}

func newDevice(tty tcell.Tty) *device {
	d := &device{Tty: tty, arrivals: make(chan arrival, maxArrivals), stirred: make(chan struct{}, 1)}
	d.writer = d.writeQueue
	return d
}

// WindowSize keeps tcell's buffer of cells, which is never used, from taking megabytes.
func (d *device) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 1, Height: 1}, nil
}

// stir ends a doze.
func (d *device) stir() {
	select {
	case d.stirred <- struct{}{}:
	default:
	}
}

// Start is called by tcell when it takes the terminal.
func (d *device) Start() error {
	err := d.Tty.Start()
	if err != nil {
		return err
	}
	d.draining = make(chan struct{})
	return nil
}

// Read is called by tcell's input goroutine. It passes all input to arrivals and none to tcell, and
// returns only when the terminal is let go or fails.
func (d *device) Read([]byte) (int, error) {
	for {
		buffer := d.buffers[d.reads%len(d.buffers)][:]
		n, err := d.Tty.Read(buffer)
		// Draining is checked first, since a select with both cases ready picks either.
		select {
		case <-d.draining:
			return 0, nil
		default:
		}
		select {
		case <-d.draining:
			return 0, nil
		case d.arrivals <- arrival{at: time.Now(), data: buffer[:n], err: err}:
			d.reads++
			d.stir()
		}
		if err != nil {
			return 0, io.EOF
		}
	}
}

// NotifyResize keeps resizes from tcell.
func (d *device) NotifyResize(func()) {}

// Drain is called by tcell to make Read return.
func (d *device) Drain() error {
	close(d.draining)
	return d.Tty.Drain()
}

// Stop waits for the queue to be written, for flushWait at most, and restores the line settings.
func (d *device) Stop() error {
	d.mu.Lock()
	if d.writing && d.written == nil {
		d.written = make(chan struct{})
	}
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

// Write queues what tcell writes.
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
	if !d.writing && len(d.queued) > 0 {
		d.writing = true
		go d.writer()
	}
}

// writeQueue runs on a goroutine of its own until the queue is empty.
func (d *device) writeQueue() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for len(d.queued) > 0 {
		data := d.queued
		d.queued = d.spare[:0]
		d.spare = data
		d.mu.Unlock()
		_, err := d.Tty.Write(data)
		d.mu.Lock()
		if d.err == nil {
			d.err = err
		}
	}
	if d.written != nil {
		close(d.written)
	}
	d.writing = false
	d.written = nil
}

// busy reports whether a write is under way.
func (d *device) busy() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.writing
}

// backlog reports whether anything waits behind the write that is under way.
func (d *device) backlog() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.queued) > 0
}

// failure returns the error of the first write that failed, or nil.
func (d *device) failure() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.err
}
