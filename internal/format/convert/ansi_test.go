package convert_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/sprites"
)

// readWarned returns a sprite, and its warnings with a line for each.
func readWarned(t *testing.T, name, data string) (*sprites.Sprite, string) {
	t.Helper()
	var lines []string
	warn := func(err error) {
		if syntax.DiagnosticOf(err).Severity != syntax.Warning {
			t.Errorf("%v is no warning", err)
		}
		lines = append(lines, err.Error())
	}
	s, err := convert.Read(name, []byte(data), convert.Options{Warn: warn})
	if err != nil {
		t.Fatal(err)
	}
	return s, strings.Join(lines, "\n")
}

func TestFontsNameCodePages(t *testing.T) {
	// The codes 80, 9f, cf, d5 and f0.
	for page, want := range map[string]string{
		"437": "Çƒ╧╒≡", "720": " \u0627╧╒≡", "737": "Αθ╧╒Ώ", "775": "Ć¤Žš-", "819": "  ÏÕð", "850": "Çƒ¤ı-",
		"852": "Çč¤Ň-", "855": "ђЪ¤Н-", "857": "Çş¤ -", "858": "Çƒ¤€-", "860": "ÇÓ╧╒≡", "861": "Çƒ╧╒≡",
		"862": "\u05d0ƒ╧╒≡", "863": "Çƒ╧╒≡", "864": "° \ufea9\ufebb\ufe7d", "865": "Çƒ╧╒≡", "866": "АЯ╧╒Ё", "869": " ίΣΩ-",
		"872": "ђЪ€Н-", "KAM": "Čť╧╒≡", "MAZ": "Çƒ╧╒≡", "MIK": "АЯ┐№≡",
	} {
		s, warnings := readWarned(t, "a.asc", "\x80\x9f\xcf\xd5\xf0\x1a"+record{font: "IBM EGA43 " + page}.String())
		if s.String() != want || warnings != "" {
			t.Errorf("page %s gave %q, want %q; %s", page, s, want, warnings)
		}
		var upperHalf []byte
		for code := range 128 {
			upperHalf = append(upperHalf, byte(128+code))
		}
		s = read(t, "a.asc", string(upperHalf)+"\x1a"+record{font: "IBM VGA " + page}.String())
		if s.Size != grid.Pt(128, 1) {
			t.Errorf("the 128 codes of page %s take %v cells", page, s.Size)
		}
	}
}

func TestWhatIsSkippedIsNamedWithItsPlace(t *testing.T) {
	for _, c := range []struct{ data, art, want string }{
		{"\x1b[?25l\x1b[0;1;24;39;49m\x1b(B\x1b[2 qa\x1b[?25h", "a", ""},
		{"a\n█\x1b[3yb\x1b[3y", "a\n█b", "a.ans:2:2: skipped ESC[3y, which is not supported (here and later)"},
		{"\x1b#6a", "a", "a.ans:1:1: skipped ESC#6, which is not supported"},
		{"\x1b[?7;5la", "a", "a.ans:1:1: skipped ESC[?7;5l, which is not supported"},
		{"\x1b[>4;2ma", "a", "a.ans:1:1: skipped ESC[>4;2m, which is not supported"},
		{"\x1b[31;4ma", "a", "a.ans:1:1: skipped ESC[4m, which sets a style that a sprite cannot hold"},
		{"\x1b[5ma", "a", "a.ans:1:1: skipped ESC[5m, which sets a style that a sprite cannot hold"},
		{"\x1b[38;5ma", "a", "a.ans:1:1: skipped ESC[38;5m, which sets a style that a sprite cannot hold"},
		{"\x1b[3\na", "\na", "a.ans:1:1: skipped ESC[3, which is not finished"},
		{"\x1bPq#0;2;0;0;0~~~~~~~~\n~\x1b\\a\u0301", "a", "a.ans:1:1: skipped ESCPq#0;2;0;0;0~~~~, which is not supported\n" +
			"a.ans:2:5: skipped U+0301, which has no width"},
		{"a\x1b[MF T120 O3 C8.\x0e\xdb", "a█", "a.ans:1:2: skipped ESC[M, which plays music"},
		{"a\x1b" + record{length: 1}.String(), "a", ""},
		{"ab\n" + record{length: 1}.String(), "a", "a.ans: its SAUCE record counts 1 bytes of art, so the 2 that follow were left out"},
		{"a\ue0b0b", "a?b", "a.ans:1:2: U+E0B0 cannot be art, and became ?"},
		{"\xdb\x1a" + record{font: "Atari ATASCII"}.String(), "█", `a.ans: the font "Atari ATASCII" is not known, so some glyphs may be wrong`},
	} {
		s, warnings := readWarned(t, "a.ans", c.data)
		if s.String() != c.art || warnings != c.want {
			t.Errorf("%q gave %q and %q, want %q and %q", c.data, s, warnings, c.art, c.want)
		}
	}
}

func TestWarningsAreFew(t *testing.T) {
	var data strings.Builder
	for n := range 5000 {
		fmt.Fprintf(&data, "\x1b[%dy", n)
	}
	_, warnings := readWarned(t, "a.ans", data.String())
	if strings.Count(warnings, "\n") != 10 || !strings.HasSuffix(warnings, "a.ans:1:41: from here on there are too many warnings to show") {
		t.Error(warnings)
	}
}

func TestWholeArtOutlivesItsRecord(t *testing.T) {
	const body = "\xafbcd"
	sound := record{title: "T", author: "me", length: 4, width: 2, rows: 2, font: "Amiga mOsOul"}
	with := func(change func(*record)) string {
		changed := sound
		change(&changed)
		return changed.String()
	}
	for name, c := range map[string]struct{ tail, shape, credits string }{
		"spaces squeezed":    {"SAUCE00\n 20230904\x8b\v\x00\x00\x01\x01\x02\x00\x18\x00\x00\x00\x00\x00\x00\x03Amiga Topaz 1\n", "2x2 ¯b/cd", "[]"},
		"comments squeezed":  {"\x1bCOMNT hello " + strings.TrimRight(sound.String(), "\x00"), "2x2 ¯b/cd", "[me Title: T]"},
		"cut short":          {"\x1a" + sound.String()[:100], "2x2 »b/cd", "[me Title: T]"},
		"cut after comments": {fmt.Sprintf("COMNT%64sSAUCE00T", ""), "80x1 »bcd", "[]"},
		"only begun":         {"\x1aSAUCE00T", "80x1 »bcd", "[]"},
		"zeros trimmed":      {strings.TrimRight(sound.String(), "\x00"), "2x2 ¯b/cd", "[me Title: T]"},
		"zeros as spaces":    {"\x1a" + strings.ReplaceAll(sound.String(), "\x00", " "), "80x1 ¯bcd", "[me Title: T]"},
		"title in UTF-8":     {"\x1a" + with(func(r *record) { r.title = "ééé" }), "2x2 ¯b/cd", "[]"},
		"junk after":         {"\x1a" + sound.String() + strings.Repeat("junk", 100), "2x2 ¯b/cd", "[me Title: T]"},
		"wrong version":      {strings.Replace(sound.String(), "00", "\x00\x00", 1), "2x2 ¯b/cd", "[me Title: T]"},
		"stale length":       {"\x1a" + with(func(r *record) { r.length = 900 }), "2x2 ¯b/cd", "[me Title: T]"},
		"absurd length":      {"\x1a" + with(func(r *record) { r.length = -1 }), "2x2 ¯b/cd", "[me Title: T]"},
		"absurd rows":        {"\x1a" + with(func(r *record) { r.rows = 30000 }), "2x2 ¯b/cd", "[me Title: T]"},
	} {
		s, warnings := readWarned(t, "a.ans", body+c.tail)
		if shape(s) != c.shape || fmt.Sprint(s.Credits) != c.credits || strings.Count(warnings, "SAUCE record") != 1 {
			t.Errorf("%s: got %q by %v, with %q", name, shape(s), s.Credits, warnings)
		}
	}
	miscounted := fmt.Sprintf("aCOMNT%-64s%s", "hello", record{comments: 3}) + strings.Repeat("\x1a", 500)
	s, _ := readWarned(t, "a.ans", miscounted)
	if shape(s) != "80x1 a" || fmt.Sprint(s.Credits) != "[hello]" {
		t.Errorf("miscounted comments: got %q by %v", shape(s), s.Credits)
	}
}

func TestRowsOfAScroll(t *testing.T) {
	var scroll strings.Builder
	for n := 1; n <= 3000; n++ {
		fmt.Fprintf(&scroll, "%d\r\n", n)
	}
	const tooTall = ": the art is past the limit of 1024 cells a side: it has 3000 rows; take a part of it, with halfcell convert --rows "
	for _, name := range []string{"a.ans", "a.nfo"} {
		for rows, want := range map[convert.RowRange]string{
			{First: 2000, Last: 2002}: "2000\n2001\n2002",
			{First: 2999}:             "2999\n3000",
			{First: 3000, Last: 9999}: "3000",
			{Last: 2}:                 "1\n2",
			{}:                        name + tooTall + "1..1024",
			{First: 10, Last: 1034}:   name + tooTall + "10..1033",
			{First: 3001}:             name + ": there is no row 3001, since the art ends at row 3000",
		} {
			s, err := convert.Read(name, []byte(scroll.String()), convert.Options{Rows: rows})
			got := fmt.Sprint(err)
			if err == nil {
				got = s.String()
			}
			if got != want {
				t.Errorf("%s, rows %v: got %q, want %q", name, rows, got, want)
			}
		}
	}
	s := read(t, "a.ans", "\x1b[31m"+scroll.String()+"\x1b[2999S")
	if s.String() != "3000" || !strings.HasPrefix(paints(s), "aa0000") {
		t.Errorf("a row that scrolled up from past the limit is %q in %s", s, paints(s))
	}
}

// randomEdits returns text and sequences for the top 8 rows of a screen of 12 columns. The
// cursor is placed before each, so that no wrap is pending.
func randomEdits(random *rand.Rand) string {
	text := "\x1b[1;8r"
	for range 30 {
		top := 1 + random.IntN(7)
		count := random.IntN(4) + 1
		edits := []string{
			"abc", "█▄x", "q\x1b[3b", "\x1bDd", "\x1bMm", "\r\nn", "\x1b[K", "\x1b[1K", "\x1b[2K", "\x1b[J",
			fmt.Sprintf("\x1b[%d%cz", count, "XSTCDG`ad"[random.IntN(9)]),
			// The emulator inserts and deletes cells only inside the region.
			fmt.Sprintf("\x1b[1;8r\x1b[%d;2H\x1b[%d%cz", top, count, "@P"[random.IntN(2)]),
			fmt.Sprintf("\x1b[%cz", "ABEF"[random.IntN(4)]),
			// No glyph follows these, after which the emulator moves the cursor down and xterm does not.
			fmt.Sprintf("\x1b[%dL", count), fmt.Sprintf("\x1b[%dM", count),
			fmt.Sprintf("\x1b[%d;%dr", top, top+1+random.IntN(8-top)),
		}
		text += fmt.Sprintf("\x1b[%d;%dH", 1+random.IntN(7), 1+random.IntN(6)) + edits[random.IntN(len(edits))]
	}
	return text
}

func TestEditsAgreeWithATerminal(t *testing.T) {
	// The terminal is taller than the cursor goes, since the screen of a file has no last row.
	terminal := vt.NewEmulator(12, 12)
	for seed := range uint64(300) {
		text := randomEdits(rand.New(rand.NewPCG(seed, 0)))
		terminal.WriteString("\x1b[r\x1b[2J" + text)
		want := grid.New(12, 12)
		for i := range 12 * 12 {
			want.Print(i%12, i/12, terminal.CellAt(i%12, i/12).Content, grid.White, grid.None)
		}
		data := []byte(text + "\x1a" + record{width: 12, rows: 12}.String())
		for _, first := range []int{1, 4} {
			s, err := convert.Read("a.ans", data, convert.Options{Rows: convert.RowRange{First: first}})
			if err != nil {
				t.Fatal(err)
			}
			part := want.View(grid.Area(0, first-1, 12, 13-first))
			if s.String() != part.String() {
				t.Fatalf("%q from row %d gave\n%s\nwant\n%s", text, first, s, part)
			}
		}
	}
}
