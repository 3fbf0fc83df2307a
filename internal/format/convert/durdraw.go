package convert

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// durMovie is the JSON of a Durdraw file. Any key can be missing.
type durMovie struct {
	FormatVersion int
	ColorFormat   json.RawMessage // 256, "256", "xterm-256color" and so on
	Name, Artist  string
	Framerate     float64
	SizeX, SizeY  int
	Frames        []json.RawMessage // read once the size has been checked
}

type durFrame struct {
	Delay    float64      `json:"delay"`    // in seconds; 0 leaves it to the frame rate
	Contents []string     `json:"contents"` // by row
	ColorMap [][][2]int16 `json:"colorMap"` // by column, then row: the colour and the background
}

// durDefaultFramerate is Durdraw's own default, in frames a second.
const durDefaultFramerate = 8

// pickleStarts has the bytes that a Python pickle can start with.
const pickleStarts = "\x80(ic"

// readDur reads a Durdraw file, which is JSON, and may be packed with gzip.
func readDur(name string, data []byte, _ Options) (*sprites.Sprite, error) {
	movie, err := decodeMovie(name, data)
	if err != nil {
		return nil, err
	}
	frames, size, err := movie.decodeFrames()
	if err != nil {
		return nil, err
	}
	s := sprites.FromGrid(grid.New(size.X, size.Y))
	s.Credits = creditsFor(movie.Artist, "", movie.Name)
	palette := movie.palette(frames)
	anim := &s.Anims[0]
	anim.Frames = make([]sprites.Frame, len(frames))
	for i, frame := range frames {
		anim.Frames[i] = sprites.Frame{Duration: movie.durationOf(frame), Art: frame.cells(size, palette)}
	}
	return s, nil
}

func decodeMovie(name string, data []byte) (*durMovie, error) {
	if isGzip(data) {
		unpacked, err := gunzip(data)
		if err != nil {
			return nil, err
		}
		data = unpacked
	}
	if len(data) > 0 && strings.IndexByte(pickleStarts, data[0]) >= 0 {
		file := syntax.Span{File: name}
		refusal := file.Errorf(syntax.Unreadable, "this looks like a very old Durdraw file, a Python pickle")
		return nil, refusal.Advise("open it in Durdraw and save it again")
	}
	err := checkListLengths(data)
	if err != nil {
		return nil, err
	}
	var whole struct{ DurMovie durMovie }
	err = decodeDurJSON(bytes.TrimPrefix(data, []byte("\ufeff")), &whole)
	return &whole.DurMovie, err
}

// checkListLengths refuses JSON with a longer list than any sprite needs. It takes one quick pass,
// where decoding would first take many times the file's size in memory.
func checkListLengths(data []byte) error {
	const framesDepth = 3 // the file, the movie, its frames
	var commas [32]int    // in each list or object that is open
	depth := 0
	quoted := false
	for i := 0; i < len(data); i++ {
		b := data[i]
		switch {
		case b == '"':
			quoted = !quoted
		case b == '\\':
			i++
		case quoted:
		case b == '[' || b == '{':
			depth++
			if depth == len(commas) {
				return errors.New("this is not a Durdraw file: it nests too deep")
			}
			commas[depth] = 0
		case b == ']' || b == '}':
			depth = max(depth-1, 0)
		case b == ',':
			commas[depth]++
			if depth == framesDepth && commas[depth] >= sprites.MaxFrames {
				return errTooManyFrames
			}
			if depth > framesDepth && commas[depth] >= sprites.MaxSide {
				return errSideTooLong
			}
		}
	}
	return nil
}

// decodeDurJSON reads JSON into target, and explains a failure.
func decodeDurJSON[T any](data []byte, target *T) error {
	err := json.NewDecoder(bytes.NewReader(data)).Decode(target)
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil:
		return nil
	case isMismatch:
		field := cmp.Or(mismatch.Field, "it")
		return fmt.Errorf("this is not a Durdraw file: %s cannot be a JSON %.40s", field, mismatch.Value)
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return errCutShort
	}
	return fmt.Errorf("this is not a Durdraw file: %w", err)
}

// decodeFrames returns the frames and their size. A side that the movie does not state is
// taken from the largest frame.
func (m *durMovie) decodeFrames() ([]durFrame, grid.Point, error) {
	size := grid.Pt(cmp.Or(m.SizeX, 1), cmp.Or(m.SizeY, 1))
	if len(m.Frames) == 0 {
		return nil, size, errors.New("this is not a Durdraw file: it has no DurMovie with frames")
	}
	frames := make([]durFrame, len(m.Frames))
	for i, data := range m.Frames {
		err := checkSize(size, len(frames))
		if err != nil {
			return nil, size, err
		}
		err = decodeDurJSON(data, &frames[i])
		if err != nil {
			return nil, size, fmt.Errorf("frame %d: %w", i+1, err)
		}
		for y, row := range frames[i].Contents {
			size.X = cmp.Or(m.SizeX, max(size.X, utf8.RuneCountInString(row)))
			size.Y = cmp.Or(m.SizeY, max(size.Y, y+1))
		}
	}
	return frames, size, checkSize(size, len(frames))
}

// durationOf returns how long a frame shows, in whole milliseconds from one up to an hour.
func (m *durMovie) durationOf(frame durFrame) time.Duration {
	seconds := frame.Delay
	if seconds <= 0 {
		seconds = 1 / cmp.Or(max(m.Framerate, 0), durDefaultFramerate)
	}
	seconds = min(max(seconds, time.Millisecond.Seconds()), time.Hour.Seconds())
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

// cells returns the frame as a grid. Black is the page, so a space on it is transparent.
func (f *durFrame) cells(size grid.Point, palette durPalette) grid.Grid {
	sheet := grid.New(size.X, size.Y)
	for y, row := range f.Contents {
		x := 0
		for _, glyph := range row {
			if x == size.X {
				break
			}
			cell := f.cellAt(x, y, glyph, palette)
			// The file has a space for the right half of a wide glyph.
			opaqueSpace := cell.BG != grid.None && sheet.At(x, y).Glyph != grid.Tail
			if cell.Glyph != ' ' || opaqueSpace {
				sheet.Put(x, y, cell)
			}
			x++
		}
	}
	return sheet
}

// cellAt returns a glyph in the colours of its place. One that cannot be drawn becomes a space.
func (f *durFrame) cellAt(x, y int, glyph rune, palette durPalette) grid.Cell {
	cell := grid.Cell{Glyph: glyph, FG: gridkit.DOSColor(lightGrey)}
	if x < len(f.ColorMap) && y < len(f.ColorMap[x]) {
		pair := f.ColorMap[x][y]
		cell.FG = palette.fg[pair[0]].Or(cell.FG)
		cell.BG = palette.bg[pair[1]]
	}
	if art.Unfit(glyph) != "" {
		cell.Glyph = ' '
	}
	return cell
}
