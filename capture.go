package halfcell

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// SaveScreenshot saves the next frame as a PNG in Options.PictureDir, as F9 does. The game
// does not wait for it, and a notice names the file. Only Run saves anything.
func (h *Host) SaveScreenshot() { h.screenshot.wanted, h.notices = true, nil }

// SaveGIF is SaveScreenshot for the last ten seconds, as F10 does.
func (h *Host) SaveGIF() { h.gif.wanted = true }

// capture is the saving of one kind of file, of which one is written at a time.
type capture struct {
	wanted bool
	done   chan savedFile // nil unless a file is being written
}

type savedFile struct {
	path string
	err  error
}

// savesPictures is false where a stranger at a far terminal could otherwise fill the disk.
func (o *Options) savesPictures() bool { return o.Terminal == nil || o.PictureDir != "" }

// takeCaptureKey acts on F9 and F10, and reports whether e was one of them.
func (h *Host) takeCaptureKey(e input.Event) bool {
	screenshot, gif := e.Is(input.KeyF9, 0), e.Is(input.KeyF10, 0)
	switch {
	case h.captured || !h.options.savesPictures():
		return false
	case screenshot && !e.Repeat:
		h.SaveScreenshot()
	case gif && !e.Repeat:
		h.SaveGIF()
	}
	return screenshot || gif
}

// filming reports whether film needs the frame that is being drawn.
func (l *loop) filming() bool {
	h := l.host
	return h.options.savesPictures() && !l.paused && (l.clip.Due(h.ticks) || h.screenshot.wanted)
}

// film remembers a frame, and starts to save what has been asked for.
func (l *loop) film(frame *picture.Picture) {
	l.clip.Add(l.host.ticks, frame)
	l.startCaptures()
}

// filmText is film for the text display, whose view it draws in the pixel font.
func (l *loop) filmText(view grid.Grid) {
	l.snapped.SetText(view)
	l.film(&l.snapped)
}

func (l *loop) startCaptures() {
	h := l.host
	if h.screenshot.wanted && h.screenshot.done == nil {
		h.screenshot.start(l.clip.Last(), ".png", &h.options, l.layout.Style)
	}
	if h.gif.wanted && h.gif.done == nil {
		h.gif.start(l.clip.Clone(), ".gif", &h.options, raster.Style{Font: l.layout.Style.Font})
		h.Notify(h.catalog().Text("capture.saving"))
	}
	h.gif.wanted = false
}

func (c *capture) start(clip *export.Clip, ext string, o *Options, style raster.Style) {
	dir, done := cmp.Or(o.PictureDir, "."), make(chan savedFile, 1)
	options := export.Options{Palette: o.Mode.Entries(), Font: style.Font, Scale: style.Scale}
	stem := time.Now().Format("halfcell-20060102-150405")
	*c = capture{done: done}
	go func() {
		path, err := saveClip(clip, dir, stem, ext, options)
		done <- savedFile{path, err}
	}()
}

// announceCaptures says what became of each file that is finished.
func (h *Host) announceCaptures() {
	for _, c := range [...]*capture{&h.screenshot, &h.gif} {
		select {
		case file := <-c.done:
			if c.done = nil; c == &h.gif {
				h.withdraw(h.catalog().Text("capture.saving"))
			}
			if file.err != nil {
				h.Notify(h.catalog().Format("capture.failed", "error", file.err.Error()))
			} else {
				h.Notify(h.catalog().Format("capture.saved", "file", file.path))
			}
		default:
		}
	}
}

// finishCaptures saves what was asked for before the game ended.
func (l *loop) finishCaptures() (err error) {
	h := l.host
	if !l.clip.Empty() {
		l.startCaptures()
	}
	for _, done := range [...]chan savedFile{h.screenshot.done, h.gif.done} {
		if done != nil {
			err = errors.Join(err, (<-done).err)
		}
	}
	return err
}

// saveClip writes a new file in dir, which appears whole or not at all, and returns its path.
func saveClip(clip *export.Clip, dir, stem, ext string, options export.Options) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	draft := filepath.Join(dir, "."+stem+"-"+rand.Text()[:8]+ext)
	defer os.Remove(draft)
	err := home.Stream(draft, func(out io.Writer) error {
		w, err := export.New(ext, out, options)
		if err != nil {
			return err
		}
		return clip.Play(w)
	})
	if err != nil {
		return "", err
	}
	path, err := claimName(filepath.Join(dir, stem), ext)
	if err != nil {
		return "", err
	}
	return path, atomic.ReplaceFile(draft, path)
}

// claimName creates an empty file, numbered if its name is taken, and returns its path.
func claimName(stem, ext string) (string, error) {
	for path, n := stem+ext, 2; ; path, n = fmt.Sprintf("%s-%d%s", stem, n, ext), n+1 {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return path, f.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
