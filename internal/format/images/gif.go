package images

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"time"

	"github.com/halfcell/halfcell/sprites"
)

func readGIF(data []byte) (*Picture, error) {
	count, isWhole := countGIFFrames(data)
	if !isWhole {
		return nil, errCutShort
	}
	size, err := checkSize(data)
	switch {
	case err != nil:
		return nil, err
	case count > sprites.MaxFrames:
		return nil, limitError{fmt.Errorf("%d frames is past the limit of %d", count, sprites.MaxFrames)}
	case count > MaxPlayedPixels/(size.X*size.Y):
		const problem = "%d frames of %dx%d is past the limit of %d million pixels"
		return nil, limitError{fmt.Errorf(problem, count, size.X, size.Y, MaxPlayedPixels/1_000_000)}
	}
	file, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return play(file, size), nil
}

// play lays each of a file's patches over what the ones before it have left. As in a browser, the
// background is transparent whatever colour the file names.
func play(file *gif.GIF, size image.Point) *Picture {
	picture := &Picture{Once: file.LoopCount < 0 && len(file.Image) > 1}
	screen := image.NewRGBA(image.Rectangle{Max: size})
	for i, patch := range file.Image {
		var left image.Image // what takes the patch's place afterwards; nil if it stays
		switch file.Disposal[i] {
		case gif.DisposalBackground:
			left = image.Transparent
		case gif.DisposalPrevious:
			before := image.NewRGBA(patch.Rect)
			draw.Draw(before, patch.Rect, screen, patch.Rect.Min, draw.Src)
			left = before
		}
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		picture.Frames = append(picture.Frames, Frame{reduced(screen, len(file.Image)), lengthOf(file.Delay[i])})
		if left != nil {
			draw.Draw(screen, patch.Rect, left, patch.Rect.Min, draw.Src)
		}
	}
	return picture
}

// lengthOf returns how long a frame shows, given its delay in hundredths of a second. Browsers
// take 0 and 1 to mean a tenth of a second, and files rely on that.
func lengthOf(delay int) time.Duration {
	if delay <= 1 {
		return 100 * time.Millisecond
	}
	return time.Duration(delay) * 10 * time.Millisecond
}

// countGIFFrames steps over a file's blocks. It stops at the trailer, or at any other byte that starts
// no block, which the decoder will refuse.
func countGIFFrames(data []byte) (count int, isWhole bool) {
	const extension, frame = 0x21, 0x2c
	const header, descriptor = 13, 10 // their lengths
	const headerFlags, descriptorFlags = 10, 9
	if len(data) < header {
		return 0, false
	}
	at := header + colourTableLength(data[headerFlags])
	for at < len(data) {
		switch {
		case data[at] == extension:
			at += 2 // and its label
		case data[at] != frame:
			return count, true
		case at+descriptor > len(data):
			return count, false
		default:
			count++
			at += descriptor + colourTableLength(data[at+descriptorFlags]) + 1 // and the size of its codes
		}
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
		at++
	}
	return count, false
}

func colourTableLength(flags byte) int {
	const isPresent, sizeBits = 0x80, 0x07
	if flags&isPresent == 0 {
		return 0
	}
	return 3 * (2 << (flags & sizeBits))
}
