package convert_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
)

// quirks are small files, named for what each shows. An empty expectation is not checked.
var quirks = []struct{ name, data, shape, paints, credits string }{
	{name: "canvas.txt", data: " a  \n \n\n", shape: "4x2  a/", paints: "c0c0c0"},
	{name: "Windows.TXT", data: "\ufeff a  \r\n \r\n", shape: "4x2  a/"},
	{name: "utf16.txt", data: "\xff\xfe\x1a\x04\r\x00\n\x00b\x00", shape: "1x2 К/b"},
	{name: "blank.txt", data: "\n", shape: "1x1 "},
	{name: "mac.txt", data: "a\rb\r", shape: "1x2 a/b"},
	{name: "mac.ans", data: "\xdb\rb\r \r\r", shape: "80x2 █/b"},
	{name: "word.txt", data: "SAUCE00\n", shape: "7x1 SAUCE00"},
	{name: "dos.asc", data: "\xdb\x01\r\nb\x1a" + record{author: "me"}.String(), shape: "2x2 █☺/b", credits: "[me]"},
	{name: "coloured.asc", data: "\x1b[31ma", shape: "80x1 a", paints: "aa0000"},

	{name: "columns.xp", data: zipped(words(-1, 1, 2, 2) + xpCells(blue, 'a', 'b', 'c', 'd')), shape: "2x2 ac/bd"},
	{name: "unversioned.xp", data: zipped(words(1, 1, 1) + xpCells(blue, 'a')), shape: "1x1 a", paints: "ffffff/0000ff"},
	{name: "pictures.xp", data: zipped(words(-1, 1, 6, 1) + xpCells(blue, 1, 27, 127, 219, 'Ж', -5)), shape: "6x1 ☺←⌂█Ж?"},
	{name: "transparent.xp", data: zipped(words(-1, 1, 3, 1) + xpCells(magenta, 'a') + xpCells(blue, 0, ' ')), shape: "3x1 ", paints: "ffffff/0000ff ffffff/0000ff"},
	{name: "layers.xp", data: zipped(words(-1, 2, 2, 1) + xpCells(blue, 'a', 'b') + words(2, 1) + xpCells(magenta, 'c') + xpCells(blue, 'd')), shape: "2x1 ad"},

	{name: "columns.dur", shape: "2x2 ab/c", paints: "0000aa 00aa00/aa0000 ffffff", credits: "[me Title: Eye]",
		data: zipped(movie(`"formatVersion": 7, "colorFormat": "16", "sizeX": 2, "sizeY": 2, "artist": "me", "name": "Eye",`,
			`{"contents": ["ab", "c\r"], "colorMap": [[[2,8],[16,-1]], [[3,4],[8,0]]]}`))},
	{name: "bare.dur", data: "\ufeff" + movie("", `{"contents": ["a", "bcd"]}`), shape: "3x2 a/bcd", paints: "aaaaaa aaaaaa aaaaaa aaaaaa"},
	{name: "cropped.dur", data: movie(`"sizeX": 2, "sizeY": 1,`, `{"contents": ["abc", "d"], "colorMap": null}`), shape: "2x1 ab"},
	{name: "wide.dur", data: movie("", `{"contents": ["夜 a"]}`), shape: "3x1 夜a"},
	{name: "256.dur", paints: "0000aa 000000", data: movie(`"formatVersion": 7, "colorFormat": "xterm-256color",`, `{"contents": ["ab"], "colorMap": [[[1,4]], [[16,0]]]}`)},
	{name: "number.dur", paints: "ff0000", data: movie(`"colorFormat": 256,`, `{"contents": ["a"], "colorMap": [[[196,4]]]}`)},
	{name: "old16.dur", paints: "aaaaaa ffffff/00aaaa 555555",
		data: movie(`"formatVersion": 5, "colorFormat": "16",`, `{"contents": ["abc"], "colorMap": [[[1,8]], [[9,2]], [[16,0]]]}`)},
	{name: "old256.dur", paints: "ff5555 00005f", data: movie(`"formatVersion": 6, "colorFormat": "256",`, `{"contents": ["ab"], "colorMap": [[[9,2]], [[17,0]]]}`)},

	{name: "dos-wrap.ans", data: "\xdbb\r\ncde\x1a" + record{width: 2}.String(), shape: "2x4 █b//cd/e"},
	{name: "utf8-wrap.ans", data: "█b\r\ncde\x1a" + record{width: 2}.String(), shape: "2x3 █b/cd/e"},
	{name: "no-wrap.ans", data: "\x1b[?7labc\x1a" + record{width: 2}.String(), shape: "2x1 ac"},
	{name: "wide.ans", data: "ab夜\x1a" + record{width: 3}.String(), shape: "3x2 ab/夜"},
	{name: "no-end-mark.ans", shape: "4x3 ab//", credits: "[me / us Title: Logo hello]",
		data: fmt.Sprintf("abcCOMNT%-64s%s", "hello", record{title: "Logo", author: "me", group: "us", length: 2, width: 4, rows: 3, comments: 1})},
	{name: "returns-added.ans", data: "a\r\nb\r\nc\x1a" + record{length: 5}.String() + "\r\n", shape: "80x3 a/b/c"},
	{name: "hostile-credit.ans", data: "a\x1a" + record{author: "\x1b[2J"}.String(), credits: "[←[2J]"},
	{name: "end-mark.ans", data: "a\x1ab", shape: "80x1 a"},
	{name: "bold.ans", data: "a\x1b[1mb\x1b[33;44mc\x1b[22md\x1b[m\x1b[91;102me", paints: "aaaaaa ffffff ffff55/0000aa aa5500/0000aa ff5555/55ff55"},
	{name: "blink.ans", data: "\x1b[5;41ma", paints: "aaaaaa/aa0000"},
	{name: "ice.ans", data: "\x1b[5;41ma\x1b[40mb\x1a" + record{flags: 1}.String(), paints: "aaaaaa/ff5555 aaaaaa/555555"},
	{name: "reverse.ans", data: "\x1b[7ma\x1b[31;44mb\x1b[27;8mc", shape: "80x1 ab", paints: "000000/aaaaaa 0000aa/aa0000 aa0000/0000aa"},
	{name: "deep.ans", data: "\x1b[38;5;196;48;2;1;2;3ma\x1b[38:2::4:5:6;49mb\x1b[1;7;8;9tc", paints: "ff0000/010203 040506 070809"},
	{name: "page.ans", data: "\x1b[40ma \x1b[48;5;0mb ", paints: "aaaaaa aaaaaa"},
	{name: "black.ans", data: "\x1b[48;5;0ma\x1b[48;5;1mb", paints: "aaaaaa/000000 aaaaaa/aa0000"},
	{name: "moves.ans", data: "\x1b[2;3Ha\x1b[s\x1b[Ab\x1b[9Dc\x1b[u\x1b[2Cd\x1b[Ee\tf\x1b[999B", shape: "80x3 c  b/  a  d/e       f"},
	{name: "erases.ans", data: "old\n\n\n\x1b[2Jabcdef\x1b[2D\x1b[K\x1b[1G\x1b[P\x1b[C\x1b[2@\nxyz\r\x1b[X", shape: "80x2 b  cd/ yz"},
	{name: "triangles.ans", data: "a\x1eb\x1fc\r\n", shape: "80x1 a▲b▼c"},
	{name: "bullets.ans", data: "\x1b[31ma\ab\x10c\b\f\x7f\r\n", shape: "80x1 a•b►c◘♀⌂"},
	{name: "backspace.ans", data: "ab\bc", shape: "80x1 ac"},
	{name: "iconv.ans", data: "█\x1e\a\x10", shape: "80x1 █▲►"},
	{name: "ibm.ans", data: "a\b\r\nc\x1a" + record{width: 2, font: "IBM VGA"}.String(), shape: "2x3 a◘//c"},
	{name: "ascii-wrap.ans", data: "ab\r\nc\x1a" + record{width: 2}.String(), shape: "2x2 ab/c"},
	{name: "chance.ans", data: "\xdb\xb0\x1a" + record{font: "IBM VGA50"}.String(), shape: "80x1 █░"},
	{name: "stale-font.ans", data: "█░\x1a" + record{font: "IBM VGA"}.String(), shape: "80x1 █░"},
	{name: "amiga.ans", data: "\f\xaf\xb7\x9b0 p\xac\x01\x9b31m\xad\x1a" + record{font: "Amiga Topaz 2+"}.String(), shape: "80x1 ¯·¬ -"},
	{name: "octant.ans", data: "a\U0001cd00b\n", shape: "80x1 a\U0001cd00b"},
	{name: "octant.txt", data: "a\U0001cd00b\n", shape: "3x1 a\U0001cd00b"},
	{name: "FILE_ID.DIZ", data: "\xda\xc4\x10\r\r\n\xb3\tb\r\n\x1a", shape: "9x2 ┌─►/│       b"},
	{name: "utf8.nfo", data: "┌─\x1e\n", shape: "3x1 ┌─▲"},
	{name: "coloured.nfo", data: "\x1b[31m\xdb", shape: "80x1 █", paints: "aa0000"},
	{name: "repeat.ans", data: "\x1b[ba\x1b[4bX\x1b[31m\x1b[b夜\x1b[b", shape: "80x1 aaaaaXX夜夜"},
	{name: "insert-line.ans", data: "one\r\ntwo\r\n\x1b[H\x1b[Lnew", shape: "80x3 new/one/two"},
	{name: "delete-line.ans", data: "a\nb\nc\nd\x1b[2H\x1b[2M", shape: "80x2 a/d"},
	{name: "region.ans", data: "a\nb\nc\nd\x1b[2;3r\x1b[9B\ne\x1b[r\x1b[5Hf", shape: "80x5 a/c/e/d/f"},
	{name: "origin.ans", data: "\x1b[2;3r\x1b[?6ha\x1b[9;2Hb", shape: "80x3 /a/ b"},
	{name: "scroll.ans", data: "a\nb\x1b[S\x1b[2T\x1b[H\x1bMc\x1bDd\x1bEe", shape: "80x4 c/ d/e/b"},
	{name: "painted-line.ans", data: "a\x1b[44m\x1b[L\x1a" + record{width: 1}.String(), paints: "aaaaaa/0000aa aaaaaa"},
	{name: "inserting.ans", data: "ac\x1b[D\x1b[4hb\x1b[4ld", shape: "80x1 abd"},
	{name: "tabs.ans", data: "\x1b[2Ia\x1b[2Zb\x1b[3g\x1b[3G\x1bH\r\tc\n", shape: "80x1   c     b       a"},
	{name: "lines.ans", data: "\x1b(0lqk\x1b(Bq\x1b)0\x0ex\x0fx", shape: "80x1 ┌─┐q│x"},
	{name: "saved-pen.ans", data: "\x1b[31m\x1b7\x1b[32m\x1b8a\x1b[s\x1b[34m\x1b[ub", paints: "aa0000 0000aa"},
	{name: "reset.ans", data: "\x1b[31mold\n\x1bca", shape: "80x1 a", paints: "aaaaaa"},
	{name: "ice-mode.ans", data: "\x1b[?33h\x1b[5;41ma", paints: "aaaaaa/ff5555"},
	{name: "ignored.ans", data: "\x1b]0;title\a\x1b[?25l\x1b(B\x1b[0 qa\x07\u0301\x1b]8;;x\x1b\\b", shape: "80x1 ab"},
}

func TestQuirks(t *testing.T) {
	for _, q := range quirks {
		s := read(t, q.name, q.data)
		for _, check := range [][2]string{{shape(s), q.shape}, {paints(s), q.paints}, {fmt.Sprint(s.Credits), q.credits}} {
			got, want := check[0], check[1]
			if want != "" && got != want {
				t.Errorf("%s: got %q, want %q", q.name, got, want)
			}
		}
	}
}

func TestDurdrawTiming(t *testing.T) {
	frames := read(t, "a.dur", movie(`"framerate": 4.0,`, `{"delay": 0}, {"delay": 1.5}, {"delay": 1e300}`)).Anims[0].Frames
	got := fmt.Sprint(frames[0].Duration, frames[1].Duration, frames[2].Duration)
	if got != "250ms 1.5s 1h0m0s" {
		t.Error(got)
	}
}

func TestWidthOfANSI(t *testing.T) {
	line := strings.Repeat("x", 120) + "\n"
	for width, want := range map[int]string{0: "(80,2) [wide.ans:1: this line is wider", 120: "(120,1) []"} {
		var warnings []error
		s, err := convert.Read("wide.ans", []byte(line), convert.Options{Width: width, Warn: func(err error) { warnings = append(warnings, err) }})
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(s.Size, warnings)
		if !strings.HasPrefix(got, want) {
			t.Errorf("width %d: got %s, want %s", width, got, want)
		}
	}
}

func TestRefusalsNameTheFileAndTakeLittleMemory(t *testing.T) {
	bomb := zipped(strings.Repeat("\x00", syntax.MaxFileSize+1))
	for _, c := range [][3]string{
		{"empty.ans", "", "empty"},
		{"a.bmp", "", "must end in one of .sprite .txt"},
		{"huge.ans", strings.Repeat("x", syntax.MaxFileSize+1), "64 MiB"},
		{"bomb.xp", bomb, "64 MiB"},
		{"bomb.dur", bomb, "64 MiB"},
		{"side.xp", zipped(words(-1, 1, 1<<30, 1<<30)), "1024 cells a side"},
		{"cells.xp", zipped(words(-1, 4, 1024, 1024)), "4 million cells"},
		{"layers.xp", zipped(words(-1, 1<<30)), "1073741824 layers"},
		{"negative.xp", zipped(words(-1, 1, -3, 2)), "cannot be -3x2"},
		{"short.xp", zipped(words(-1, 1, 1000, 1000)), "cut short, in layer 1"},
		{"text.xp", "hello", "not a REXPaint file"},
		{"side.dur", movie(`"sizeX": 5000,`, "{}"), "1024 cells a side"},
		{"rows.dur", movie("", `{"contents": [`+strings.Repeat(`"",`, 2000)+`""]}`), "1024 cells a side"},
		{"column.dur", movie("", `{"colorMap": [[`+strings.Repeat(`[1,0],`, 2000)+`[]]]}`), "1024 cells a side"},
		{"frames.dur", movie("", strings.Repeat("{},", 1024)+"{}"), "1024 frames"},
		{"cells.dur", movie(`"sizeX": 1000, "sizeY": 1000,`, "{},{},{},{},{}"), "4 million cells"},
		{"pickle.dur", zipped("\x80\x02cdurdraw"), "pickle"},
		{"other.dur", `{"a": 1}`, "no DurMovie"},
		{"type.dur", movie(`"sizeX": "wide",`, "{}"), "SizeX cannot be a JSON string"},
		{"side.ans", "a\x1a" + record{width: 5000}.String(), "1024 cells a side"},
		{"tall.ans", "\x1b[99999999999Ba", "1024 cells a side"},
		{"busy.ans", "a" + strings.Repeat("\x1b[@", 100_000) + "\x1a" + record{width: 1024}.String(), "100 million cells"},
		{"escape.ans", "a\x1b[38;5", "cut short"},
		{"rune.ans", "██"[:5], "cut short"},
		{"rows.ans", "a\r\nb\x1a" + record{length: 900, rows: 3}.String(), "cut short"},
		{"repeat.ans", "a" + strings.Repeat("\x1b[65535b", 10), "it has 8192 rows; take a part of it"},
		{"repeats.ans", "\x1b[?7la" + strings.Repeat("\x1b[65535b", 200), "10 million glyphs"},
		{"lines.ans", "a" + strings.Repeat("\x1b[65535L", 2), "1024 cells a side"},
		{"scrolls.ans", "\x1b[60000Ha\x1b[H" + strings.Repeat("\x1bM\x1b[M", 10_000), "100 million cells"},
		{"far.ans", strings.Repeat("\x1b[65535B", 20) + "a", "a million rows"},
		{"bell.txt", "a\ab", ":1:2: the character"},
		{"body.ans", "a\x1a" + record{length: 900}.String(), "cut short"},
		{"wide.txt", strings.Repeat("x", 1025), "1024 cells a side"},
		{"tall.asc", strings.Repeat("a\n", 1025), "1024 cells a side"},
		{"tab.txt", "a\tb", ":1:2: a tab"},
		{"latin.txt", "caf\xe9 noir", ":1:4: this is not UTF-8"},
		{"new.sprite", "halfcell sprite 2", "newer"},
	} {
		var before, after runtime.MemStats
		data := []byte(c[1])
		runtime.ReadMemStats(&before)
		_, err := convert.Read(c[0], data, convert.Options{})
		runtime.ReadMemStats(&after)
		if err == nil || !strings.HasPrefix(err.Error(), c[0]+":") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want a refusal with %q", c[0], err, c[2])
		}
		taken := (after.TotalAlloc - before.TotalAlloc) >> 20
		if taken > 16 {
			t.Errorf("%s took %d MiB to refuse", c[0], taken)
		}
	}
}

func TestRefusalsHaveCodes(t *testing.T) {
	for _, c := range []struct {
		name, data string
		want       syntax.Code
	}{
		{"a.bmp", "a", syntax.WrongKind},
		{"empty.ans", "", syntax.Unreadable},
		{"escape.ans", "a\x1b[38;5", syntax.Unreadable},
		{"text.xp", "hello", syntax.Unreadable},
		{"side.xp", zipped(words(-1, 1, 1<<30, 1)), syntax.OverLimit},
		{"tall.ans", "\x1b[9999Ba", syntax.OverLimit},
		{"wide.txt", strings.Repeat("x", 1025), syntax.OverLimit},
		{"tab.txt", "a\tb", syntax.BadGlyph},
		{"latin.txt", "caf\xe9 noir", syntax.BadEncoding},
	} {
		_, err := convert.Read(c.name, []byte(c.data), convert.Options{})
		got := syntax.Diagnostics(err)
		if len(got) != 1 || got[0].Code != c.want || got[0].File != c.name {
			t.Errorf("%s: got %v, want one diagnostic with the code %s", c.name, got, c.want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for _, q := range quirks {
		if !strings.HasSuffix(q.name, ".xp") && !strings.HasSuffix(q.name, ".dur") {
			continue
		}
		for n := 3; n < len(q.data); n++ {
			_, err := convert.Read(q.name, []byte(q.data[:n]), convert.Options{})
			if err == nil || err.Error() != q.name+": the file is cut short" {
				t.Fatalf("%s, cut to %d bytes: %v", q.name, n, err)
			}
		}
	}
}

// fuzzReader checks that whatever is read can be saved, and that a refusal names the file.
func fuzzReader(f *testing.F, ext string, wrap func(string) string, seeds ...string) {
	for _, q := range quirks {
		if strings.HasSuffix(q.name, ext) {
			f.Add(q.data)
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		for _, data := range []string{data, wrap(data)} {
			s, err := convert.Read("f"+ext, []byte(data), convert.Options{})
			if err != nil {
				text := err.Error()
				if !strings.HasPrefix(text, "f"+ext+":") || text != syntax.Printable(text) {
					t.Fatalf("a poor refusal: %q", text)
				}
			} else if s.Size.X*s.Size.Y < 5000 && !spritetest.Equal(read(t, "f.sprite", write(t, "f.sprite", s)), s) {
				t.Fatalf("it changed on the way through:\n%s", write(t, "f.sprite", s))
			}
		}
	})
}

func narrow(body string) string { return body + "\x1a" + record{width: 3, flags: 1}.String() }

func FuzzText(f *testing.F) { fuzzReader(f, ".asc", narrow, " a夜\n\nb") }
func FuzzANSI(f *testing.F) { fuzzReader(f, ".ans", narrow) }
func FuzzRecord(f *testing.F) {
	fuzzReader(f, ".nfo", func(s string) string { return "\xdb\x1aSAUCE00" + s }, record{width: 3, font: "IBM VGA 866"}.String()[7:])
}
func FuzzXP(f *testing.F) {
	fuzzReader(f, ".xp", zipped, words(-1, 2, 2, 1)+xpCells(blue, 'a', 1)+words(1, 1)+xpCells(magenta, 'c'))
}
func FuzzDur(f *testing.F) {
	fuzzReader(f, ".dur", func(s string) string { return movie("", s) }, `{"contents": ["a夜"]}`)
}
