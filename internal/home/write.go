package home

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Stream replaces a file with what write produces, in one step: a failure or a crash leaves
// the old file whole. The file keeps its permissions, and a link keeps pointing to it.
func Stream(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".halfcell-"+rand.Text()[:8]+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return CannotWrite(path, err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	buffered := bufio.NewWriter(draft)
	if err := write(buffered); err != nil {
		if buffered.Flush() == nil {
			return err // not the disk's doing
		}
		return CannotWrite(path, err)
	}
	if old, err := os.Stat(path); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	for _, step := range []func() error{buffered.Flush, draft.Sync, draft.Close} {
		if err := step(); err != nil {
			return CannotWrite(path, err)
		}
	}
	return CannotWrite(path, atomic.ReplaceFile(draft.Name(), path))
}

// CannotWrite gives an error the name of the file that was meant, in place of its draft. Nil stays nil.
func CannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// WriteFile is Stream for data that is at hand. It makes the file's folder if need be.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return CannotWrite(path, err)
	}
	return Stream(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
