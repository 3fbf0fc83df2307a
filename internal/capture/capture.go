// Package capture remembers the last ten seconds of a game, and saves screenshots and GIFs of them
// in the background.
package capture

import (
	"errors"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/palettes"
)

// Kind is a kind of file. One of each kind is written at a time.
type Kind uint8

// The kinds of file.
const (
	Screenshot Kind = iota // the last frame, as a PNG
	GIF                    // the last ten seconds
)

// Result is what became of a file.
type Result struct {
	Kind Kind
	Path string
	Err  error
}

// Recorder is one game's recent frames and the files that are being made of them. It is for use
// by one goroutine. The zero Recorder is turned off.
type Recorder struct {
	Files store.Store // nil turns the recorder off
	Dir   string      // the folder of Files in which pictures are saved

	clip export.Clip
	text picture.Picture // a frame of the text display on its way to the clip
	jobs [GIF + 1]job
}

// job is the saving of one kind of file.
type job struct {
	wanted bool
	done   chan Result // nil unless a file is being written
}

func (j *job) canStart() bool { return j.wanted && j.done == nil }

// On reports whether the recorder saves anything.
func (r *Recorder) On() bool { return r.Files != nil }

// Want asks the next Start for a file.
func (r *Recorder) Want(kind Kind) { r.jobs[kind].wanted = true }

// Needs reports whether the frame of a tick is to be added.
func (r *Recorder) Needs(tick int) bool {
	return r.On() && (r.clip.Due(tick) || r.jobs[Screenshot].wanted)
}

// Add remembers the frame of a tick.
func (r *Recorder) Add(tick int, frame *picture.Picture) { r.clip.Add(tick, frame) }

// AddText is Add for the view of the text display, which is saved in the pixel font.
func (r *Recorder) AddText(tick int, view grid.Grid) {
	r.text.SetText(view)
	r.Add(tick, &r.text)
}

// Start begins to save the files that are wanted, and reports whether it began a GIF. If a file of
// the same kind is still being written, a screenshot stays wanted and a GIF is forgotten.
func (r *Recorder) Start(mode palettes.Mode, style raster.Style) (beganGIF bool) {
	if r.clip.Empty() {
		return false
	}
	if r.jobs[Screenshot].canStart() {
		options := export.Options{Palette: mode.Entries(), Font: style.Font, Scale: style.Scale}
		r.begin(Screenshot, r.clip.Last(), ".png", options)
	}
	beganGIF = r.jobs[GIF].canStart()
	if beganGIF {
		options := export.Options{Palette: mode.Entries(), Font: style.Font}
		r.begin(GIF, r.clip.Clone(), ".gif", options)
	}
	r.jobs[GIF].wanted = false
	return beganGIF
}

func (r *Recorder) begin(kind Kind, clip *export.Clip, extension string, options export.Options) {
	file := newFile{files: r.Files, dir: r.Dir, stem: time.Now().Format(stemLayout), extension: extension}
	done := make(chan Result, 1)
	r.jobs[kind] = job{done: done}
	go func() {
		path, err := file.save(clip, options)
		done <- Result{Kind: kind, Path: path, Err: err}
	}()
}

// TakeResult returns the result of a file that has been finished, if there is one. It does not wait.
func (r *Recorder) TakeResult() (Result, bool) {
	for i := range r.jobs {
		select {
		case result := <-r.jobs[i].done:
			r.jobs[i].done = nil
			return result, true
		default:
		}
	}
	return Result{}, false
}

// Wait waits for the files that are being written, and returns their errors.
func (r *Recorder) Wait() error {
	var err error
	for i := range r.jobs {
		if r.jobs[i].done != nil {
			result := <-r.jobs[i].done
			r.jobs[i].done = nil
			err = errors.Join(err, result.Err)
		}
	}
	return err
}
