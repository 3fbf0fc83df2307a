package convert

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"slices"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/credits"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// writtenMovie is durMovie with every key that Durdraw itself writes, in its spelling.
type writtenMovie struct {
	FormatVersion int            `json:"formatVersion"`
	ColorFormat   string         `json:"colorFormat"`
	PreferredFont string         `json:"preferredFont"`
	Encoding      string         `json:"encoding"`
	Name          string         `json:"name"`
	Artist        string         `json:"artist"`
	Framerate     float64        `json:"framerate"`
	SizeX         int            `json:"sizeX"`
	SizeY         int            `json:"sizeY"`
	Extra         *struct{}      `json:"extra"`
	Frames        []writtenFrame `json:"frames"`
}

type writtenFrame struct {
	FrameNumber int `json:"frameNumber"`
	durFrame
}

// durMode is one of Durdraw's two ways of colouring.
type durMode struct {
	name string
	fewColours
	firstFG int // the number that the file has for the first colour of glyphs
}

// durModeFor returns the mode that keeps the most of some frames. That of 256 colours has no backgrounds.
func durModeFor(frames []sprites.Frame) durMode {
	dos := numberColours(dosColourCount, gridkit.DOSColor)
	dim := numberColours(brightOffset, gridkit.DOSColor)
	sixteen := durMode{"16", fewColours{fg: dos, bg: dim}, 1}
	needsMore := false
	for _, frame := range frames {
		for cell := range OpaqueCells(frame.Art) {
			_, bg := sixteen.fit(cell)
			if bg != 0 {
				return sixteen
			}
			needsMore = needsMore || cell.Glyph != ' ' && !slices.Contains(dos.colours, cell.FG)
		}
	}
	if !needsMore {
		return sixteen
	}
	colourOf := func(index int) grid.Color {
		if index < dosColourCount {
			return gridkit.DOSColor(index)
		}
		return gridkit.TerminalColor(index)
	}
	black := numberColours(1, gridkit.DOSColor)
	return durMode{"256", fewColours{fg: numberColours(xtermColourCount, colourOf), bg: black}, 0}
}

// writeDur writes the first animation as Durdraw's JSON, packed with gzip.
func writeDur(w io.Writer, s *sprites.Sprite) error {
	frames := s.Anims[0].Frames
	mode, usual, credit := durModeFor(frames), commonestDuration(frames), credits.Parse(s.Credits)
	movie := writtenMovie{
		FormatVersion: durRenumbered,
		ColorFormat:   mode.name,
		PreferredFont: "fixed",
		Encoding:      "utf-8",
		Name:          credit.Title,
		Artist:        credit.Makers(),
		Framerate:     float64(time.Second) / float64(usual),
		SizeX:         s.Size.X,
		SizeY:         s.Size.Y,
	}
	for i, frame := range frames {
		written := writtenFrame{i + 1, mode.frameOf(AsStored(s, frame.Art))}
		if frame.Duration != usual {
			written.Delay = frame.Duration.Seconds()
		}
		movie.Frames = append(movie.Frames, written)
	}
	packer := gzip.NewWriter(w)
	err := json.NewEncoder(packer).Encode(map[string]writtenMovie{"DurMovie": movie})
	if err != nil {
		return err
	}
	return packer.Close()
}

// commonestDuration returns the length that the most frames have, which Durdraw's speed control then changes.
func commonestDuration(frames []sprites.Frame) time.Duration {
	commonest := time.Second / durDefaultFramerate
	counts := map[time.Duration]int{}
	for _, frame := range frames {
		counts[frame.Duration]++
		if frame.Duration > 0 && counts[frame.Duration] > counts[commonest] {
			commonest = frame.Duration
		}
	}
	return commonest
}

func (m durMode) frameOf(sheet grid.Grid) durFrame {
	frame := durFrame{ColorMap: make([][][2]int16, sheet.Size().X)}
	for y := range sheet.Size().Y {
		var row []rune
		for x, cell := range sheet.Row(y) {
			fg, bg := m.fit(cell)
			row = append(row, max(cell.Glyph, ' '))
			frame.ColorMap[x] = append(frame.ColorMap[x], [2]int16{int16(m.firstFG + fg), int16(bg)})
		}
		frame.Contents = append(frame.Contents, string(row))
	}
	return frame
}

func durLosses(s *sprites.Sprite) LossSet {
	lost, anim, credit := FlatLosses(s), s.Anims[0], credits.Parse(s.Credits)
	lost[Credits] = !slices.Equal(creditsFor(credit.Makers(), "", credit.Title), s.Credits)
	mode := durModeFor(anim.Frames)
	for _, frame := range anim.Frames {
		mode.addLosses(lost, frame.Art)
		lost.AddIf(Timing, len(anim.Frames) > 1 && (anim.Once || frame.Duration%time.Millisecond != 0))
	}
	return lost
}
