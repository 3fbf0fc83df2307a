package tmx

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"io"
	"strconv"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/klauspost/compress/zstd"
)

const (
	bytesPerGID = 4

	// maxZstdWindow is what zstd's strongest level asks for when it is not told the size of its input.
	maxZstdWindow = 128 << 20
)

// decodeGIDs returns the tiles of a layer or a chunk, of which there must be count.
func decodeGIDs(text []byte, encoding, compression string, count int) ([]GID, *syntax.Diagnostic) {
	var gids []GID
	var problem *syntax.Diagnostic
	switch encoding {
	case "", "csv":
		gids, problem = decodeCSV(text, count)
	case "base64":
		gids, problem = decodeBase64(text, compression, count)
	default:
		problem = syntax.Invalid("unknown encoding %s", syntax.Quote(encoding))
		problem.Offer(encoding, []string{"csv", "base64"})
	}
	switch {
	case problem != nil:
		return nil, problem
	case len(gids) > count:
		return nil, syntax.Invalid("the layer has more tiles than the %d of its size", count)
	case len(gids) < count:
		return nil, syntax.Invalid("the layer has only %d of the %d tiles of its size", len(gids), count)
	}
	return gids, nil
}

// decodeCSV stops at the first tile past count.
func decodeCSV(text []byte, count int) ([]GID, *syntax.Diagnostic) {
	var gids []GID
	isSeparator := func(c rune) bool { return c == ',' || c <= ' ' }
	for word := range bytes.FieldsFuncSeq(text, isSeparator) {
		gid, problem := parseGID(string(word))
		if problem != nil {
			return nil, problem
		}
		gids = append(gids, gid)
		if len(gids) > count {
			break
		}
	}
	return gids, nil
}

func parseGID(word string) (GID, *syntax.Diagnostic) {
	number, err := strconv.ParseUint(word, 10, 32)
	if err != nil {
		return 0, syntax.Invalid("%s is not the number of a tile", syntax.Quote(word))
	}
	return GID(number), nil
}

// decodeBase64 stops at the first tile past count, however much more the text would unpack to.
func decodeBase64(text []byte, compression string, count int) ([]GID, *syntax.Diagnostic) {
	var packed []byte
	for word := range bytes.FieldsSeq(text) {
		packed = append(packed, word...)
	}
	unpack, isKnown := unpackers[compression]
	if !isKnown {
		unknown := syntax.Invalid("unknown compression %s", syntax.Quote(compression))
		return nil, unknown.Offer(compression, []string{"gzip", "zlib", "zstd"})
	}
	stream, err := unpack(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed)))
	if err != nil {
		return nil, damagedTiles(err)
	}
	defer stream.Close()
	plain, err := io.ReadAll(io.LimitReader(stream, int64(count+1)*bytesPerGID))
	if err == nil && len(plain)%bytesPerGID != 0 {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return nil, damagedTiles(err)
	}
	gids := make([]GID, len(plain)/bytesPerGID)
	for i := range gids {
		gids[i] = GID(binary.LittleEndian.Uint32(plain[i*bytesPerGID:]))
	}
	return gids, nil
}

func damagedTiles(cause error) *syntax.Diagnostic {
	return syntax.Span{}.Errorf(syntax.Unreadable, "the layer's tiles are damaged (%v)", cause)
}

// unpackers has a reader for each compression.
var unpackers = map[string]func(io.Reader) (io.ReadCloser, error){
	"":     func(r io.Reader) (io.ReadCloser, error) { return io.NopCloser(r), nil },
	"gzip": func(r io.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) },
	"zlib": zlib.NewReader,
	"zstd": func(r io.Reader) (io.ReadCloser, error) {
		decoder, err := zstd.NewReader(r,
			zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(maxZstdWindow))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	},
}
