package images

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

var red, blue = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}

// flag is 32x16 and blue, with a red quarter at its top left.
func flag() image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, 32, 16))
	draw.Draw(img, img.Rect, image.NewUniform(blue), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, 16, 8), image.NewUniform(red), image.Point{}, draw.Src)
	return img
}

func pngOf(img image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, img)
	return file.Bytes()
}

// photo returns the flag as a JPEG with an EXIF orientation. That holds an end mark, as a thumbnail would.
func photo(orientation byte) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, flag(), nil)
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
		string(orientation) + "\x00\x00\x00\x00\x00\x00\xff\xd9"
	segment := append([]byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif...)
	return slices.Insert(file.Bytes(), 2, segment...)
}

// film returns a GIF of one row, whose nth frame makes the nth pixel red.
func film(width int, delays []int, disposals []byte) []byte {
	file := &gif.GIF{Delay: delays, Disposal: disposals, LoopCount: -1}
	file.Config = image.Config{ColorModel: color.Palette{red, blue}, Width: width, Height: 1}
	for i := range delays {
		file.Image = append(file.Image, image.NewPaletted(image.Rect(i, 0, i+1, 1), color.Palette{red, blue}))
	}
	var data bytes.Buffer
	_ = gif.EncodeAll(&data, file)
	return data.Bytes()
}

func mustRead(t *testing.T, name string, data []byte) *Picture {
	t.Helper()
	picture, err := Read(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestAPhotographIsTurnedAsItsCameraWasHeld(t *testing.T) {
	for orientation, redAt := range map[byte]image.Point{1: {2, 2}, 3: {29, 13}, 6: {13, 2}, 8: {2, 29}} {
		got := mustRead(t, "a.JPG", photo(orientation)).Frames[0].Image.NRGBAAt(redAt.X, redAt.Y)
		if got.R < 200 || got.B > 60 {
			t.Errorf("orientation %d has %v at %v", orientation, got, redAt)
		}
	}
}

func TestAGIFsFramesAreWholeAndTimed(t *testing.T) {
	disposals := []byte{gif.DisposalNone, gif.DisposalBackground, gif.DisposalPrevious, gif.DisposalNone}
	picture := mustRead(t, "a.gif", film(4, []int{0, 5, 1, 20}, disposals))
	var shown []string
	var lengths []time.Duration
	for _, frame := range picture.Frames {
		row := []byte("....")
		for x := range row {
			if frame.Image.NRGBAAt(x, 0) == red {
				row[x] = '#'
			}
		}
		shown, lengths = append(shown, string(row)), append(lengths, frame.Duration/time.Millisecond)
	}
	if strings.Join(shown, " ") != "#... ##.. #.#. #..#" || !slices.Equal(lengths, []time.Duration{100, 50, 100, 200}) {
		t.Errorf("frames %v, of %d ms", shown, lengths)
	}
	if !picture.Once || picture.FrameAt(7) != 1 || picture.FrameAt(26) != 3 || picture.FrameAt(28) != 0 {
		t.Errorf("once is %v; frames %d, %d, %d", picture.Once, picture.FrameAt(7), picture.FrameAt(26), picture.FrameAt(28))
	}
}

func TestALargePictureIsScaledDown(t *testing.T) {
	size := mustRead(t, "a.png", pngOf(image.NewGray(image.Rect(0, 0, 2*keptSide, 10)))).Size()
	if size != image.Pt(keptSide, 5) {
		t.Errorf("it is %v", size)
	}
}

func samples() map[string][]byte {
	return map[string][]byte{"a.png": pngOf(flag()), "a.jpg": photo(1), "a.gif": film(2, []int{5, 5}, nil)}
}

func TestEveryShorterFileIsCutShort(t *testing.T) {
	for name, data := range samples() {
		for length := 1; length < len(data); length++ {
			_, err := Read(name, data[:length])
			if err == nil || err.Error() != name+": the file is cut short" {
				t.Fatalf("%d bytes of %d: %v", length, len(data), err)
			}
		}
	}
}

// claiming returns a PNG whose header gives another size than it has.
func claiming(width, height uint32) []byte {
	data := pngOf(flag())
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func TestBadFilesAreRefusedBeforeTheyTakeMemory(t *testing.T) {
	tall := film(4000, make([]int, 9), nil)
	binary.LittleEndian.PutUint16(tall[8:], 4000)
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"a.png", nil, "the file is empty"},
		{"a.bmp", []byte("BM"), "must end in one of .png"},
		{"a.png", photo(1), "this is a JPEG file, not a PNG; make its name end in .jpg"},
		{"a.gif", []byte("<html>"), "this is not a GIF file"},
		{"a.png", claiming(20000, 1), "past the limit of 16384 a side"},
		{"a.png", claiming(8000, 8000), "past the limit of 32 million"},
		{"a.png", claiming(5000, 5000)[:60], "cut short"},
		{"a.png", claiming(33, 16), "cannot read the picture"},
		{"a.gif", film(1025, make([]int, 1025), nil), "1025 frames is past the limit of 1024"},
		{"a.jpg", []byte("\xff\xd8" + strings.Repeat("\xff\xda", 65) + "\xff\xd9"), "65 scans is past the limit"},
		{"a.gif", tall, "9 frames of 4000x4000 is past the limit of 128 million pixels"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(c.name, c.data)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.HasPrefix(err.Error(), c.name+": ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v, want %s", err, c.want)
		}
		if after.TotalAlloc-before.TotalAlloc > 1<<20 {
			t.Errorf("%s took %d bytes", c.want, after.TotalAlloc-before.TotalAlloc)
		}
	}
}

func FuzzRead(f *testing.F) {
	for name, data := range samples() {
		f.Add(name, data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		picture, err := Read(name, data)
		if err != nil {
			if syntax.DiagnosticOf(err).File != name {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		for _, frame := range picture.Frames {
			if frame.Image.Rect.Empty() || frame.Image.Rect.Max != picture.Size() || frame.Duration <= 0 {
				t.Fatalf("a frame of %v and %v, in a picture of %v", frame.Image.Rect, frame.Duration, picture.Size())
			}
		}
	})
}
