package term

import (
	"context"
	"io"
	"log"
	"log/slog"
	"math"
	"os"
	"reflect"
	"runtime"
	"strings"
	"sync"

	xterm "golang.org/x/term"
)

// heldLog keeps what the standard logger and slog's default one print from reaching the screen while
// a game has it, and prints it all afterwards. It holds that in a file, so that memory does not fill
// and the guard can print it if the process dies.
type heldLog struct {
	screen  *os.File          // where it was going
	onPrint func(text string) // may be nil
	onFile  func(path string) // hears of the file, once there is one
	restore func()            // gives the loggers back

	mu     sync.Mutex
	file   *os.File
	isOver bool
}

// holdLog takes over the default loggers if they print to a terminal. Otherwise it returns nil.
func holdLog(onPrint, onFile func(string)) *heldLog {
	h := &heldLog{onPrint: onPrint, onFile: onFile}
	output, flags, logger := log.Writer(), log.Flags(), slog.Default()
	switch {
	case isTerminalFile(outputOf(logger.Handler())):
		h.screen = outputOf(logger.Handler()).(*os.File)
		standIn := slog.New(slog.NewTextHandler(h, &slog.HandlerOptions{Level: leastLevel(logger)}))
		slog.SetDefault(standIn) // which takes the standard logger with it
		h.restore = func() {
			if slog.Default() == standIn {
				slog.SetDefault(logger)
				log.SetOutput(output)
				log.SetFlags(flags)
			}
		}
	case isTerminalFile(output):
		h.screen = output.(*os.File)
		log.SetOutput(h) // slog's first default prints through the standard logger
		h.restore = func() {
			if log.Writer() == io.Writer(h) {
				log.SetOutput(output)
			}
		}
	default:
		return nil
	}
	return h
}

func isTerminalFile(w io.Writer) bool {
	return (w == io.Writer(os.Stderr) || w == io.Writer(os.Stdout)) && xterm.IsTerminal(int(w.(*os.File).Fd()))
}

// outputOf returns standard error or standard output if a handler is one of slog's own two and writes
// there, and otherwise nil. A handler has no method that tells, so this looks at its fields.
func outputOf(handler slog.Handler) io.Writer {
	switch handler.(type) {
	case *slog.TextHandler, *slog.JSONHandler:
	default:
		return nil
	}
	writer := reflect.ValueOf(handler).Elem().FieldByName("w")
	if writer.Kind() != reflect.Interface || writer.Elem().Kind() != reflect.Pointer {
		return nil
	}
	for _, file := range []*os.File{os.Stderr, os.Stdout} {
		if writer.Elem().Pointer() == reflect.ValueOf(file).Pointer() {
			return file
		}
	}
	return nil
}

// leastLevel returns the lowest of the usual levels that a logger prints.
func leastLevel(logger *slog.Logger) slog.Level {
	level := slog.LevelDebug
	for level < slog.LevelError && !logger.Enabled(context.Background(), level) {
		level++
	}
	return level
}

// Write takes one entry of a logger.
func (h *heldLog) Write(entry []byte) (int, error) {
	if h.onPrint != nil {
		h.onPrint(string(entry))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	isKept := !h.isOver && h.keep(entry)
	// A spoilt screen is better than a lost line, and not every system has a guard.
	if !isKept || isInLogFatal() {
		return h.screen.Write(entry)
	}
	return len(entry), nil
}

// keep adds an entry to the file, and reports whether it could.
func (h *heldLog) keep(entry []byte) bool {
	if h.file == nil {
		file, err := os.CreateTemp("", "halfcell-*.log")
		if err != nil {
			return false
		}
		h.file = file
		h.onFile(file.Name())
	}
	_, err := h.file.Write(entry)
	return err == nil
}

// isInLogFatal reports whether log.Fatal or one like it is among the callers, so that the process is about to end.
func isInLogFatal() bool {
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "log.") && strings.Contains(frame.Function, ".Fatal") {
			return true
		}
	}
	return false
}

// release gives the loggers back, and prints what was held. If that fails the file stays. A nil
// heldLog does nothing.
func (h *heldLog) release() {
	if h == nil {
		return
	}
	defer h.restore() // last, so that no new line gets ahead of those that were held
	h.mu.Lock()
	defer h.mu.Unlock()
	h.isOver = true
	if h.file == nil {
		return
	}
	_, err := io.Copy(h.screen, io.NewSectionReader(h.file, 0, math.MaxInt64))
	h.file.Close()
	if err == nil {
		_ = os.Remove(h.file.Name()) // it is only a temporary file
	}
}
