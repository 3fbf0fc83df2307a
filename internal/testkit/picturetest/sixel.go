package picturetest

import (
	"bytes"
	"image"
	"image/color"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// sixelImage matches one image: its width, its height, and its commands.
var sixelImage = regexp.MustCompile("^\x1bP0;1q\"1;1;(\\d+);(\\d+)([^\x1b]*)\x1b\\\\$")

// bandHeight is the number of pixels that one character paints, in a column.
const bandHeight = 6

// sixelPainter is the part of a terminal that obeys sixel commands.
type sixelPainter struct {
	t         testing.TB
	img       *image.RGBA
	registers map[int]color.RGBA
	pen       color.RGBA
	at        image.Point // the top of the next column to paint
	repeat    int         // how many columns the next character paints
}

// DecodeSixel returns the pixels of one sixel image. Those that it leaves unpainted are transparent.
func DecodeSixel(t testing.TB, data []byte) *image.RGBA {
	t.Helper()
	parts := sixelImage.FindSubmatch(data)
	if parts == nil {
		t.Fatalf("bad sixel image %.80q", data)
	}
	width, _ := strconv.Atoi(string(parts[1]))
	height, _ := strconv.Atoi(string(parts[2]))
	painter := sixelPainter{
		t:         t,
		img:       image.NewRGBA(image.Rect(0, 0, width, height)),
		registers: map[int]color.RGBA{},
		repeat:    1,
	}
	body := parts[3]
	for len(body) > 0 {
		args, rest := sixelArguments(body[1:])
		painter.obey(body[0], args)
		body = rest
	}
	return painter.img
}

func (p *sixelPainter) obey(command byte, args []int) {
	const rgbSpace = 2
	switch {
	case command == '#' && len(args) == 5 && args[1] == rgbSpace: // set a register
		p.registers[args[0]] = color.RGBA{fromPercent(args[2]), fromPercent(args[3]), fromPercent(args[4]), 0xff}
	case command == '#' && len(args) == 1: // choose a register
		p.pen = p.registers[args[0]]
	case command == '!' && len(args) == 1:
		p.repeat = args[0]
	case command == '$': // back to the start of the band
		p.at.X = 0
	case command == '-': // on to the next band
		p.at = image.Pt(0, p.at.Y+bandHeight)
	case command >= '?' && command <= '~' && args == nil:
		for range p.repeat {
			p.paintColumn(command - '?')
		}
		p.repeat = 1
	default:
		p.t.Fatalf("bad sixel command %q %v", command, args)
	}
}

// paintColumn paints a pixel for each bit that is set, the lowest at the top, and moves right.
func (p *sixelPainter) paintColumn(bits byte) {
	for row := range bandHeight {
		if bits>>row&1 == 0 {
			continue
		}
		pixel := p.at.Add(image.Pt(0, row))
		if !pixel.In(p.img.Rect) {
			p.t.Fatalf("sixel paints %v, outside %v", pixel, p.img.Rect)
		}
		p.img.SetRGBA(pixel.X, pixel.Y, p.pen)
	}
	p.at.X++
}

// sixelArguments reads the numbers at the start of body.
func sixelArguments(body []byte) (args []int, rest []byte) {
	rest = bytes.TrimLeft(body, "0123456789;")
	numbers := string(body[:len(body)-len(rest)])
	for field := range strings.FieldsFuncSeq(numbers, func(r rune) bool { return r == ';' }) {
		n, _ := strconv.Atoi(field)
		args = append(args, n)
	}
	return args, rest
}

func fromPercent(percent int) uint8 { return uint8((percent*255 + 50) / 100) }
