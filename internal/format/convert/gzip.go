package convert

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte{0x1f, 0x8b}) }

// gunzip unpacks data. It measures the result first, so that a small file that would unpack to
// a huge one is refused without taking any memory.
func gunzip(data []byte) ([]byte, error) {
	size, err := unpackTo(io.Discard, data)
	switch {
	case size > syntax.MaxFileSize:
		return nil, fmt.Errorf("unpacked, it is %w", syntax.ErrTooLarge)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	case err != nil:
		return nil, fmt.Errorf("the file is damaged (%w)", err)
	}
	plain := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = unpackTo(plain, data)
	return plain.Bytes(), err
}

// unpackTo unpacks the first gzip stream in data, and stops one byte past the limit for a file.
func unpackTo(w io.Writer, data []byte) (size int64, err error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return 0, err
	}
	reader.Multistream(false)
	return io.Copy(w, io.LimitReader(reader, syntax.MaxFileSize+1))
}
