package logbook

import (
	"bytes"
	"context"
	"log/slog"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

// Logger returns a logger that adds the records of every level to the book. It also passes them on
// to next, with their tick.
func (b *Book) Logger(next *slog.Logger) *slog.Logger {
	h := handler{book: b, next: next.Handler(), scratch: &scratch{}}
	h.attrs = slog.NewTextHandler(&h.scratch.text, nil)
	return slog.New(h)
}

type handler struct {
	book    *Book
	next    slog.Handler
	attrs   slog.Handler // writes a record's attributes to scratch
	scratch *scratch
}

// scratch is shared by a handler and those that are derived from it.
type scratch struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (handler) Enabled(context.Context, slog.Level) bool { return true }

func (h handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	h.next = h.next.WithAttrs(attrs)
	h.attrs = h.attrs.WithAttrs(attrs)
	return h
}

func (h handler) WithGroup(name string) slog.Handler {
	h.next = h.next.WithGroup(name)
	h.attrs = h.attrs.WithGroup(name)
	return h
}

func (h handler) Handle(ctx context.Context, record slog.Record) error {
	text := record.Message + h.attrText(ctx, record)
	if record.Level != slog.LevelInfo {
		text = record.Level.String() + " " + text
	}
	caller, _ := runtime.CallersFrames([]uintptr{record.PC}).Next()
	at := duhasm.Pos{File: caller.File, Line: caller.Line}
	h.book.Add(scriptlog.Line{At: at, Text: text, IsWarning: record.Level >= slog.LevelWarn})
	if !h.next.Enabled(ctx, record.Level) {
		return nil
	}
	record = record.Clone()
	record.AddAttrs(slog.Int64("tick", h.book.tick.Load()))
	return h.next.Handle(ctx, record)
}

// attrText returns the attributes of a record and of the handler, each as " key=value".
func (h handler) attrText(ctx context.Context, record slog.Record) string {
	const beforeAttrs = `level=INFO msg=""`
	record.Time = time.Time{}
	record.Level = slog.LevelInfo
	record.Message = ""
	h.scratch.mu.Lock()
	defer h.scratch.mu.Unlock()
	h.scratch.text.Reset()
	_ = h.attrs.Handle(ctx, record) // a buffer cannot fail
	return strings.TrimPrefix(h.scratch.text.String(), beforeAttrs)
}

// clockTime matches the date and time with which the standard logger, or slog as text, starts a line.
var clockTime = regexp.MustCompile(`^(\d{4}/\d\d/\d\d |\d\d:\d\d:\d\d(\.\d+)? |time=\S+ )+`)

// AddPrinted adds what the standard logger has printed. It also passes that on to next, if next has
// one of slog's own two handlers. Any other might lead back to the standard logger, which is locked.
func (b *Book) AddPrinted(text string, next *slog.Logger) {
	text = strings.TrimSuffix(clockTime.ReplaceAllString(text, ""), "\n")
	b.Add(scriptlog.Line{Text: text})
	switch next.Handler().(type) {
	case *slog.TextHandler, *slog.JSONHandler:
		next.Info(text, "tick", b.tick.Load())
	}
}
