package picturetest

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"image"
	"image/color"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	kittyCommand = regexp.MustCompile("^\x1b_G([^;]*);([^\x1b]*)\x1b\\\\")
	sixelImage   = regexp.MustCompile("^\x1bP0;1q\"1;1;(\\d+);(\\d+)([^\x1b]*)\x1b\\\\$")
)

// DecodeKitty does what a terminal does with the commands that transmit one 24-bit image,
// which includes removing its shared memory.
func DecodeKitty(t testing.TB, data []byte) *image.RGBA {
	t.Helper()
	keys := map[string]string{}
	var payload []byte
	for len(data) > 0 {
		command := kittyCommand.FindSubmatch(data)
		if command == nil || len(command[2]) > 4096 || len(payload) > 0 && keys["m"] != "1" {
			t.Fatalf("bad kitty command %.80q", data)
		}
		for pair := range strings.SplitSeq(string(command[1]), ",") {
			key, value, _ := strings.Cut(pair, "=")
			keys[key] = value
		}
		payload, data = append(payload, command[2]...), data[len(command[0]):]
	}
	pixels, err := kittyPixels(keys, string(payload))
	width, _ := strconv.Atoi(keys["s"])
	height, _ := strconv.Atoi(keys["v"])
	if err != nil || keys["f"] != "24" || keys["m"] == "1" || len(pixels) != 3*width*height {
		t.Fatalf("bad kitty image %v of %d bytes: %v", keys, len(pixels), err)
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, color.RGBA{pixels[3*i], pixels[3*i+1], pixels[3*i+2], 0xff})
	}
	return img
}

func kittyPixels(keys map[string]string, payload string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(payload)
	if err != nil {
		return nil, err
	}
	if keys["t"] == "s" {
		path := "/dev/shm" + string(data)
		if data, err = os.ReadFile(path); err != nil {
			return nil, err
		}
		defer os.Remove(path)
	}
	if keys["o"] != "z" {
		return data, nil
	}
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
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
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	registers := map[int]color.RGBA{}
	var pen color.RGBA
	x, y, repeat := 0, 0, 1
	for body := parts[3]; len(body) > 0; {
		command := body[0]
		var args []int
		args, body = sixelArguments(body[1:])
		switch {
		case command == '#' && len(args) == 5 && args[1] == 2:
			registers[args[0]] = color.RGBA{fromPercent(args[2]), fromPercent(args[3]), fromPercent(args[4]), 0xff}
		case command == '#' && len(args) == 1:
			pen = registers[args[0]]
		case command == '!' && len(args) == 1:
			repeat = args[0]
		case command == '$':
			x = 0
		case command == '-':
			x, y = 0, y+6
		case command >= '?' && command <= '~' && args == nil:
			for i := range repeat * 6 {
				if at := image.Pt(x+i/6, y+i%6); (command-'?')>>(i%6)&1 != 0 {
					if !at.In(img.Rect) {
						t.Fatalf("sixel paints %v, outside %v", at, img.Rect)
					}
					img.SetRGBA(at.X, at.Y, pen)
				}
			}
			x, repeat = x+repeat, 1
		default:
			t.Fatalf("bad sixel command %q %v", command, args)
		}
	}
	return img
}

func sixelArguments(body []byte) (args []int, rest []byte) {
	rest = bytes.TrimLeft(body, "0123456789;")
	for field := range strings.FieldsFuncSeq(string(body[:len(body)-len(rest)]), func(r rune) bool { return r == ';' }) {
		n, _ := strconv.Atoi(field)
		args = append(args, n)
	}
	return args, rest
}

func fromPercent(percent int) uint8 { return uint8((percent*255 + 50) / 100) }

// LargestDifference returns the most by which a channel of a differs from the same one of b,
// or 256 if their sizes differ. Sixel's whole percents account for a difference of 1.
func LargestDifference(a, b *image.RGBA) int {
	if a.Rect != b.Rect {
		return 256
	}
	largest := 0
	for i := range a.Pix {
		largest = max(largest, int(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])))
	}
	return largest
}
