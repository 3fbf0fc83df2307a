package export

import (
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"math/bits"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

const (
	centisecond = second / 100
	// Browsers stretch a delay below this to a tenth of a second.
	shortestDelay = 2 * centisecond
)

const (
	gifDefaultFPS = 30
	gifMaxColors  = 255          // one more index is left to mean "unchanged"
	gifClearIndex = gifMaxColors // stands for a transparent pixel, until its image is encoded
)

// The parts of a GIF file.
const (
	gifSignature    = "GIF89a"
	gifScreenFlags  = "\x70\x00\x00" // eight bits a channel, and no global colours
	gifLoopForEver  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifControlStart = "\x21\xf9\x04\x05" // the next image is left in place, and has a transparent index
	gifClearedStart = "\x21\xf9\x04\x09" // the same, but the image is taken away after its time
	gifImageStart   = ','
	gifLocalColors  = 0x80 // the flag of an image that has its own table of colours
	gifMaxBlock     = 255  // bytes of an image's data
	gifTrailer      = ";"
)

// gifWriter streams a looping GIF, which image/gif cannot: it wants all frames at once.
// Each image covers only what changed, and is held back until the next gives it its delay.
// With transparency each is whole, since no image can make a pixel transparent again.
type gifWriter struct {
	w          io.Writer
	style      raster.Style
	clear      grid.Color // as in Options
	timeline   timeline
	rasteriser raster.Rasteriser
	quantiser  *raster.Quantiser
	compressor lzwEncoder

	size   image.Point
	last   picture.Picture
	screen []grid.Color // what a viewer shows, by pixel; nil before the first frame
	same   []bool       // scratch: whether each pixel is as it was

	held            []byte  // an image descriptor with its colours and data
	heldAt          instant // when it starts to show
	heldTransparent uint8   // its index that means "unchanged"
}

func newGIF(w io.Writer, o Options) Writer {
	return &gifWriter{
		w:         w,
		style:     o.style(),
		clear:     o.Clear,
		timeline:  newTimeline(o.fps(gifDefaultFPS), shortestDelay),
		quantiser: raster.NewQuantiser(gifMaxColors, o.Palette),
	}
}

func (g *gifWriter) Needs() Needs { return Needs{Picture: true, EveryTick: true} }

func (g *gifWriter) Frame(f Frame) error {
	if g.screen == nil {
		err := g.start(g.style.Size(f.Picture.Size))
		if err != nil {
			return err
		}
	} else if f.Picture.Size != g.last.Size {
		return errors.New("the frames of a GIF must all be one size")
	}
	at, shown := g.timeline.add(f)
	if !shown || f.Picture.Equal(&g.last) {
		return nil
	}
	g.last.CopyFrom(f.Picture)
	g.quantiser.Fit(f.Picture)
	pixels := g.rasteriser.Indexed(f.Picture, g.style, g.indexOf)
	changed := g.update(pixels)
	if changed.Empty() {
		return nil
	}
	if g.clear != grid.None {
		changed = g.makeWhole(pixels)
	}
	err := g.release(at)
	if err != nil {
		return err
	}
	g.hold(at, pixels, changed)
	return nil
}

func (g *gifWriter) indexOf(c grid.Color) uint8 {
	if c == g.clear && c != grid.None {
		return gifClearIndex
	}
	return g.quantiser.Index(c)
}

// makeWhole readies pixels to be an image that owes nothing to the last, and returns its area.
func (g *gifWriter) makeWhole(pixels []uint8) image.Rectangle {
	clear(g.same)
	for i, index := range pixels {
		if index == gifClearIndex {
			pixels[i] = uint8(g.quantiser.Len())
		}
	}
	return image.Rectangle{Max: g.size}
}

func (g *gifWriter) Close() error {
	if g.screen == nil {
		return errNoFrames
	}
	err := g.release(max(g.timeline.now, g.heldAt+shortestDelay))
	if err != nil {
		return err
	}
	_, err = io.WriteString(g.w, gifTrailer)
	return err
}

// start writes the file's header.
func (g *gifWriter) start(size image.Point) error {
	err := checkImageSize(size)
	if err != nil {
		return err
	}
	g.size = size
	g.screen = make([]grid.Color, size.X*size.Y)
	g.same = make([]bool, size.X*size.Y)
	header := appendWords([]byte(gifSignature), size.X, size.Y)
	header = append(header, gifScreenFlags+gifLoopForEver...)
	_, err = g.w.Write(header)
	return err
}

// update brings screen and same up to date, and returns the bounds of the change.
func (g *gifWriter) update(pixels []uint8) (changed image.Rectangle) {
	var colors [256]grid.Color
	colors[gifClearIndex] = g.clear
	for i := range g.quantiser.Len() {
		colors[i] = g.quantiser.Color(uint8(i))
	}
	for y := range g.size.Y {
		start := y * g.size.X
		screen := g.screen[start:][:g.size.X]
		same := g.same[start:][:g.size.X]
		for x, index := range pixels[start:][:g.size.X] {
			same[x] = screen[x] == colors[index]
			screen[x] = colors[index]
		}
		left := slices.Index(same, false)
		if left >= 0 {
			right := len(same)
			for same[right-1] {
				right--
			}
			changed = changed.Union(image.Rect(left, y, right, y+1))
		}
	}
	return changed
}

// hold encodes an area of pixels as the next image.
func (g *gifWriter) hold(at instant, pixels []uint8, area image.Rectangle) {
	transparent := uint8(g.quantiser.Len())
	depth := max(bits.Len8(transparent), 2) // bits a pixel
	g.heldAt = at
	g.heldTransparent = transparent

	g.held = append(g.held[:0], gifImageStart)
	g.held = appendWords(g.held, area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	g.held = append(g.held, gifLocalColors|byte(depth-1)) // a local table of 1<<depth colours
	for i := range 1 << depth {
		var red, green, blue uint8
		if i < int(transparent) {
			red, green, blue = g.quantiser.Color(uint8(i)).RGB()
		}
		g.held = append(g.held, red, green, blue)
	}

	// Pack the area to the front of both buffers, which are not needed again.
	n := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := y*g.size.X + area.Min.X
		copy(g.same[n:], g.same[start:][:area.Dx()])
		n += copy(pixels[n:], pixels[start:][:area.Dx()])
	}
	g.held = append(g.held, byte(depth))
	compressed := g.compressor.smallest(pixels[:n], g.same[:n], transparent, depth)
	for block := range slices.Chunk(compressed, gifMaxBlock) {
		g.held = append(g.held, byte(len(block)))
		g.held = append(g.held, block...)
	}
	g.held = append(g.held, 0) // an empty block ends the image
}

// release writes the held image, if there is one, to show until the given time.
func (g *gifWriter) release(until instant) error {
	if len(g.held) == 0 {
		return nil
	}
	start := gifControlStart
	if g.clear != grid.None {
		start = gifClearedStart
	}
	centiseconds := func(t instant) int { return int((t + centisecond/2) / centisecond) }
	// A wait too long for the 16-bit delay repeats the image, which changes nothing.
	for left := centiseconds(until) - centiseconds(g.heldAt); left > 0; {
		delay := left
		if delay > math.MaxUint16 {
			delay = math.MaxUint16 / 2
		}
		left -= delay
		control := appendWords([]byte(start), delay)
		control = append(control, g.heldTransparent, 0)
		_, err := g.w.Write(slices.Concat(control, g.held))
		if err != nil {
			return err
		}
	}
	return nil
}

// appendWords appends numbers of 16 bits, low byte first.
func appendWords(b []byte, words ...int) []byte {
	for _, w := range words {
		b = binary.LittleEndian.AppendUint16(b, uint16(w))
	}
	return b
}
