package images

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/disintegration/imaging"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

func readPNG(data []byte) (*Picture, error) {
	if !isWholePNG(data) {
		return nil, errCutShort
	}
	return readStill(data)
}

func readJPEG(data []byte) (*Picture, error) {
	scans, isWhole := countJPEGScans(data)
	switch {
	case !isWhole:
		return nil, errCutShort
	case scans > MaxScans:
		return nil, limitError{fmt.Errorf("%d scans is past the limit of %d", scans, MaxScans)}
	}
	return readStill(data)
}

// readStill decodes a file of one frame, and turns a photograph the way that its camera was held.
func readStill(data []byte) (*Picture, error) {
	_, err := checkSize(data)
	if err != nil {
		return nil, err
	}
	img, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, err
	}
	return Still(img), nil
}

// isWholePNG reports whether a file's chunks lead to the one that ends it.
func isWholePNG(data []byte) bool {
	const lengthTypeAndSum = 12
	rest := data[len(pngSignature):]
	for len(rest) >= lengthTypeAndSum {
		if string(rest[4:8]) == "IEND" {
			return true
		}
		length := uint64(binary.BigEndian.Uint32(rest)) + lengthTypeAndSum
		rest = rest[min(length, uint64(len(rest))):]
	}
	return false
}

// countJPEGScans counts from a file's first scan to the mark that ends it. The segments before
// that scan are stepped over, since one of them may hold a thumbnail with an end of its own.
func countJPEGScans(data []byte) (count int, isWhole bool) {
	const mark, startOfScan, endOfImage = 0xff, 0xda, 0xd9
	rest := data[2:]
	for len(rest) >= 4 && (rest[0] != mark || rest[1] != startOfScan) {
		length := 1 // of a stray byte or of padding, which decoders pass over
		if rest[0] == mark && rest[1] != mark && rest[1] != 0 {
			length = 2 + int(binary.BigEndian.Uint16(rest[2:]))
		}
		rest = rest[min(length, len(rest)):]
	}
	scans, _, isWhole := bytes.Cut(rest, []byte{mark, endOfImage})
	return bytes.Count(scans, []byte{mark, startOfScan}), isWhole
}
