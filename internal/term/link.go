package term

import (
	"io"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/halfcell/halfcell/grid"
)

// Link is a terminal other than the process's own, which is in raw mode already.
type Link interface {
	io.ReadWriter
	Size() (columns, rows int)
}

// windowed is a Link that knows more of its window than its size in cells.
type windowed interface {
	// CellSize returns the size of a cell in pixels, or zero.
	CellSize() grid.Point
	// NotifyResize has a function called after each change of the window.
	NotifyResize(func())
}

// xtermEnvironment stands in for the environment of a Link, if that is not known.
func xtermEnvironment(name string) string {
	if name == "TERM" {
		return commonTerminal
	}
	return ""
}

// linkTty makes a Link look like a terminal device. It cannot be suspended.
type linkTty struct {
	Link
	drained chan struct{}
}

func (l *linkTty) Start() error { return nil }
func (l *linkTty) Stop() error  { return nil }
func (l *linkTty) Close() error { return nil }

func (l *linkTty) NotifyResize(notify func()) {
	link, ok := l.Link.(windowed)
	if ok {
		link.NotifyResize(notify)
	}
}

func (l *linkTty) WindowSize() (tcell.WindowSize, error) {
	columns, rows := l.Size()
	size := tcell.WindowSize{Width: columns, Height: rows}
	link, ok := l.Link.(windowed)
	if ok {
		cell := link.CellSize()
		size.PixelWidth, size.PixelHeight = columns*cell.X, rows*cell.Y
	}
	return size, nil
}

func (l *linkTty) Drain() error {
	close(l.drained)
	return nil
}

// deadliner is a Link whose pending Read can be ended, as a net.Conn's can.
type deadliner interface {
	SetReadDeadline(time.Time) error
}

// Read returns after Drain even if the link's own Read does not.
func (l *linkTty) Read(buffer []byte) (int, error) {
	done := make(chan arrival, 1)
	go func() {
		data := make([]byte, len(buffer))
		n, err := l.Link.Read(data)
		done <- arrival{data: data[:n], err: err}
	}()
	select {
	case a := <-done:
		return copy(buffer, a.data), a.err
	case <-l.drained:
	}
	link, ok := l.Link.(deadliner)
	if !ok {
		return 0, io.EOF
	}
	err := link.SetReadDeadline(time.Now())
	if err != nil {
		return 0, io.EOF
	}
	<-done
	return 0, link.SetReadDeadline(time.Time{})
}
