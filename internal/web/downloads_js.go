package web

import (
	"io"
	"path"
	"time"

	"github.com/halfcell/halfcell/internal/store"
)

// downloads is the store for screenshots and GIFs. Package capture writes a draft and then gives it
// its name, at which the file leaves as a download.
type downloads struct{ store.Memory }

// Replace lets the game go on while a file is being encoded.
func (d *downloads) Replace(name string, write func(io.Writer) error) error {
	return d.Memory.Replace(name, func(out io.Writer) error { return write(&yielding{out: out}) })
}

func (d *downloads) Rename(from, to string) error {
	data, err := d.contents(from)
	if err != nil {
		return err
	}
	Download(path.Base(to), data)
	return d.Remove(from)
}

// contents is store.ReadFile with no limit, since a GIF can be larger than any file of a pack.
func (d *downloads) contents(name string) ([]byte, error) {
	file, err := d.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// yielding is a writer that now and then gives the page's one thread back, which nothing else
// would take from a busy goroutine.
type yielding struct {
	out   io.Writer
	since time.Time
}

func (y *yielding) Write(data []byte) (int, error) {
	const turn = tickLength / 4
	if time.Since(y.since) > turn {
		time.Sleep(turn)
		y.since = time.Now()
	}
	return y.out.Write(data)
}
