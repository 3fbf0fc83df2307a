package convert_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

func xbin(width, height int32, flags byte) string {
	return "XBIN\x1a" + words(height<<16|width) + "\x10" + string([]byte{flags})
}

// binRecord returns the SAUCE record of a .bin file.
func binRecord(length, width int32, flags byte) string {
	data := []byte(record{author: "Ann", length: length, flags: flags}.String())
	data[94], data[95] = 5, byte(width/2)
	return string(data)
}

func readWith(t *testing.T, name, data string, options convert.Options) (s *sprites.Sprite, warned string) {
	t.Helper()
	options.Warn = func(err error) { warned += err.Error() + "\n" }
	s, err := convert.Read(name, []byte(data), options)
	if err != nil {
		t.Fatal(err)
	}
	return s, warned
}

// fontWith returns a font of dots, in which some glyphs have other rows.
func fontWith(count int, glyphs map[int]string) string {
	font := []byte(strings.Repeat("\x18", 16*count))
	for number, rows := range glyphs {
		copy(font[16*number:], rows)
	}
	return string(font)
}

const compressedXBin = "\x01a\x07b\x07" + "\x41c\x01\x02" + "\x81\x03de" + "\xc1f\x04"

func TestBinaryText(t *testing.T) {
	upper, left := strings.Repeat("\xff", 7)+strings.Repeat("\x00", 9), strings.Repeat("\xf0", 16)
	for _, c := range []struct {
		name, data            string
		options               convert.Options
		shape, paints, warned string
	}{
		{name: "controls.bin", data: "\x1a\x07\x1b\x1b\n\x07\x00\x07\x1a" + binRecord(8, 2, 0), shape: "2x2 →←/◙", paints: "aaaaaa 55ffff/0000aa aaaaaa"},
		{name: "unmarked.bin", data: "a\x07b\x1b" + binRecord(4, 2, 0), shape: "2x1 ab", paints: "aaaaaa 55ffff/0000aa"},
		{name: "ice.bin", data: "a\x9f \x00\x1a" + binRecord(4, 2, 1), shape: "2x1 a", paints: "ffffff/5555ff"},
		{name: "blink.bin", data: "a\x9f \x00\x1a" + binRecord(4, 2, 0), shape: "2x1 a", paints: "ffffff/0000aa", warned: "blink"},
		{name: "usual.bin", data: "a\x07" + strings.Repeat(" \x07", 159), shape: "160x1 a", paints: "aaaaaa"},
		{name: "screen.bin", data: "a\x07" + strings.Repeat(" \x07", 79), shape: "80x1 a", paints: "aaaaaa"},
		{name: "given.bin", data: "\x80\x07b\x07c\x07", options: convert.Options{Width: 2, Charset: "866"}, shape: "2x2 Аb/c", paints: "aaaaaa aaaaaa aaaaaa", warned: "only 1 of its 2"},
		{name: "rows.bin", data: "a\x07b\x07c\x07", options: convert.Options{Width: 1, Rows: convert.RowRange{First: 2, Last: 2}}, shape: "1x1 b", paints: "aaaaaa"},
		{name: "runs.xb", data: xbin(4, 2, 4) + compressedXBin, shape: "4x2 abcc/deff", paints: "aaaaaa aaaaaa 0000aa 00aa00 00aaaa 00aaaa aa0000 aa0000"},
		{name: "rows.xb", data: xbin(1, 8, 4) + compressedXBin, options: convert.Options{Rows: convert.RowRange{First: 4, Last: 5}}, shape: "1x2 c/d", paints: "00aa00 00aaaa"},
		{name: "palette.xb", data: xbin(2, 1, 1) + "\x01\x02\x03\x3f\x20\x00" + strings.Repeat("\x00", 42) + "a\x01 \x01", shape: "2x1 a", paints: "ff8200/04080c ff8200/04080c"},
		{name: "sauce.xb", data: xbin(1, 1, 8) + "a\x9b" + record{length: 1}.String(), shape: "1x1 a", paints: "55ffff/5555ff"},
		{name: "blocks.xb", data: xbin(2, 1, 2) + fontWith(256, map[int]string{'a': upper, 'b': left}) + "a\x07b\x0f", shape: "2x1 ▀▌", paints: "aaaaaa ffffff"},
		{name: "two.xb", data: xbin(3, 1, 18) + fontWith(512, map[int]string{256 + 'a': left}) + "a\x07a\x0fa\x07", shape: "3x1 a▌a", paints: "aaaaaa ffffff aaaaaa", warned: "so 1 of its glyphs"},
	} {
		s, warned := readWith(t, c.name, c.data, c.options)
		if shape(s) != c.shape || paints(s) != c.paints || !strings.Contains(warned, c.warned) || c.warned == "" && warned != "" {
			t.Errorf("%s: got %q in %s, and the warnings %q", c.name, shape(s), paints(s), warned)
		}
	}
	s := read(t, "a.bin", "a\x07b\x07\x1a"+binRecord(4, 2, 0))
	if len(s.Credits) != 1 || s.Credits[0] != "Ann" {
		t.Errorf("the credits are %q", s.Credits)
	}
}

func TestBadBinaryTextIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"odd.bin", "a\x07b", "cut short"},
		{"uneven.bin", "a\x07b\x07", "--width"},
		{"short.bin", "a\x07b\x07\x1a" + binRecord(900, 2, 0), "counts 900 bytes"},
		{"program.bin", "\x7fELF" + strings.Repeat("\x00", 316), "it is a program"},
		{"other.bin", xbin(1, 1, 0) + "a\x07", "name it .xb"},
		{"tall.bin", strings.Repeat("a\x07", 160*1025), "--rows 1..1024"},
		{"text.xb", "hello", "not an XBin"},
		{"wide.xb", xbin(1025, 1, 4), "1024 cells a side"},
		{"tall.xb", xbin(1024, 30000, 4), "1024 cells a side"},
		{"hollow.xb", xbin(1024, 1024, 4), "cut short, in its art"},
		{"font.xb", xbin(0, 0, 2) + fontWith(256, nil), "no art"},
		{"giant.xb", "XBIN\x1a\x01\x00\x01\x00\x21\x02", "past the limit of 32"},
	} {
		_, err := convert.Read(c[0], []byte(c[1]), convert.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), c[0]+":") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want a refusal with %q", c[0], err, c[2])
		}
	}
	whole := xbin(4, 2, 7) + strings.Repeat("\x10", 48) + fontWith(256, nil) + compressedXBin
	for length := 1; length < len(whole); length++ {
		_, err := convert.Read("a.xb", []byte(whole[:length]), convert.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), "a.xb: the file is cut short") {
			t.Fatalf("cut to %d bytes: %v", length, err)
		}
	}
}

func FuzzBin(f *testing.F) {
	fuzzReader(f, ".bin", func(s string) string { return s + "\x1a" + binRecord(int32(len(s)), 2, 1) }, "a\x07\xff\x9f")
}

func FuzzXBin(f *testing.F) {
	withFont := "\x01\x00\x01\x00\x01\x1b" + strings.Repeat("\xf0", 48+512) + "a\x0f"
	fuzzReader(f, ".xb", func(s string) string { return "XBIN\x1a" + s }, xbin(4, 2, 4)[5:]+compressedXBin, withFont)
}
