package convert

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"time"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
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
	Delay    float64      // in seconds; 0 leaves it to the frame rate
	Contents []string     // by row
	ColorMap [][][2]int16 // by column, then row: the colour and the background
}

const (
	durVersion   = 7 // the first with today's colour numbers
	durFramerate = 8 // Durdraw's default
)

// checkLists refuses JSON with a longer list than any sprite needs. It takes one quick pass,
// where decoding would first take many times the file's size in memory.
func checkLists(data []byte) error {
	const framesDepth = 3 // the file, the movie, its frames
	var commas [32]int    // in each list or object that is open
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch b := data[i]; {
		case b == '"':
			quoted = !quoted
		case b == '\\':
			i++
		case quoted:
		case b == '[' || b == '{':
			if depth++; depth == len(commas) {
				return errors.New("this is not a Durdraw file: it nests too deep")
			}
			commas[depth] = 0
		case b == ']' || b == '}':
			depth = max(depth-1, 0)
		case b == ',':
			if commas[depth]++; depth == framesDepth && commas[depth] >= sprites.MaxFrames {
				return errFrames
			} else if depth > framesDepth && commas[depth] >= sprites.MaxSide {
				return errSide
			}
		}
	}
	return nil
}

// decodeDur reads JSON into target, and explains a failure.
func decodeDur[T any](data []byte, target *T) error {
	err := json.NewDecoder(bytes.NewReader(data)).Decode(target)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("this is not a Durdraw file: %s cannot be a JSON %.40s", cmp.Or(mismatch.Field, "it"), mismatch.Value)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return errCutShort
	}
	return fmt.Errorf("this is not a Durdraw file: %w", err)
}

func readDur(_ string, data []byte, _ Options) (s *sprites.Sprite, err error) {
	if isGzip(data) {
		if data, err = gunzip(data); err != nil {
			return nil, err
		}
	}
	if len(data) > 0 && bytes.IndexByte([]byte("\x80(ic"), data[0]) >= 0 {
		return nil, errors.New("this looks like a very old Durdraw file, a Python pickle; open it in Durdraw and save it again")
	}
	if err := checkLists(data); err != nil {
		return nil, err
	}
	var file struct{ DurMovie durMovie }
	if err := decodeDur(bytes.TrimPrefix(data, []byte("\ufeff")), &file); err != nil {
		return nil, err
	}
	movie := &file.DurMovie
	frames, size, err := movie.decodeFrames()
	if err != nil {
		return nil, err
	}
	s = sprites.FromGrid(grid.New(size.X, size.Y))
	s.Credits, s.Anims[0].Frames = credits(movie.Artist, "", movie.Name), nil
	palette := movie.palette(frames)
	for _, f := range frames {
		seconds := cmp.Or(max(f.Delay, 0), 1/cmp.Or(max(movie.Framerate, 0), durFramerate))
		milliseconds := math.Round(min(max(seconds, 0.001), time.Hour.Seconds()) * 1000)
		s.Anims[0].Frames = append(s.Anims[0].Frames, sprites.Frame{Duration: time.Duration(milliseconds) * time.Millisecond, Art: f.art(size, palette)})
	}
	return s, nil
}

// decodeFrames returns the frames and their size, which a file that gives none leaves to them.
func (m *durMovie) decodeFrames() ([]durFrame, grid.Point, error) {
	size, frames := grid.Pt(cmp.Or(m.SizeX, 1), cmp.Or(m.SizeY, 1)), make([]durFrame, len(m.Frames))
	if len(frames) == 0 {
		return nil, size, errors.New("this is not a Durdraw file: it has no DurMovie with frames")
	}
	for i, data := range m.Frames {
		if err := checkSize(size, len(frames)); err != nil {
			return nil, size, err
		}
		if err := decodeDur(data, &frames[i]); err != nil {
			return nil, size, fmt.Errorf("frame %d: %w", i+1, err)
		}
		for y, row := range frames[i].Contents {
			size = grid.Pt(cmp.Or(m.SizeX, max(size.X, utf8.RuneCountInString(row))), cmp.Or(m.SizeY, max(size.Y, y+1)))
		}
	}
	return frames, size, checkSize(size, len(frames))
}

// durPalette gives a file's numbers their colours. The rest are light grey on nothing.
type durPalette struct{ fg, bg map[int16]grid.Color }

func (m *durMovie) palette(frames []durFrame) durPalette {
	var highest int16
	for _, f := range frames {
		for _, column := range f.ColorMap {
			for _, pair := range column {
				highest = max(highest, pair[0])
			}
		}
	}
	p := durPalette{map[int16]grid.Color{}, map[int16]grid.Color{}}
	// number gives consecutive numbers the colours of a PC.
	number := func(table map[int16]grid.Color, first int16, indices ...int) {
		for i, index := range indices {
			table[first+int16(i)] = dosColor(index)
		}
	}
	for n := 16; n < 256; n++ {
		p.fg[int16(n)] = xtermColor(n)
	}
	sixteen := !bytes.Contains(m.ColorFormat, []byte("256")) && highest <= 16
	switch old := m.FormatVersion > 0 && m.FormatVersion < durVersion; {
	case old && highest <= 16:
		number(p.fg, 1, 7, 3, 5, 1, 6, 2, 4, 0, 15, 11, 13, 9, 14, 10, 12, 8)
		if sixteen {
			number(p.bg, 1, 7, 3, 5, 1, 6, 2, 4)
		}
	case old:
		number(p.fg, 1, 7, 3, 5, 1, 6, 2, 4, 0, 12, 10, 14, 9, 13, 11, 15, 8)
	case sixteen:
		number(p.fg, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
		number(p.bg, 1, 1, 2, 3, 4, 5, 6, 7)
		number(p.bg, 9, 9, 10, 11, 12, 13, 14, 15)
	default:
		number(p.fg, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
	}
	return p
}

// art returns the frame's cells. Black is the page, so a space on it is transparent.
func (f *durFrame) art(size grid.Point, p durPalette) grid.Grid {
	g := grid.New(size.X, size.Y)
	for y, row := range f.Contents {
		x := -1
		for _, glyph := range row {
			if x++; x == size.X {
				break
			}
			c := grid.Cell{Glyph: glyph, FG: dosColor(7)}
			if x < len(f.ColorMap) && y < len(f.ColorMap[x]) {
				pair := f.ColorMap[x][y]
				c.FG, c.BG = p.fg[pair[0]].Or(c.FG), p.bg[pair[1]]
			}
			if art.Unfit(glyph) != "" {
				c.Glyph = ' '
			}
			if c.Glyph != ' ' || c.BG != grid.None && g.At(x, y).Glyph != grid.Tail {
				g.Put(x, y, c)
			}
		}
	}
	return g
}
