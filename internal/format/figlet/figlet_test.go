package figlet

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// fontText returns a font of two rows, whose letters are given as "top,bottom" or else are empty.
func fontText(fullLayout int, letters map[rune]string) string {
	text := fmt.Sprintf("flf2a$ 2 2 9 0 1 0 %d\nA comment by Zoë.\n", fullLayout)
	for code := ' '; code <= '~'; code++ {
		top, bottom, _ := strings.Cut(letters[code], ",")
		text += top + "@\n" + bottom + "@@\n"
	}
	return text
}

func mustParse(t *testing.T, text string) *Font {
	t.Helper()
	font, err := Parse("f.flf", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func setText(t *testing.T, font *Font, text string, layout Layout) string {
	t.Helper()
	art, _, err := font.Set(text, layout)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimRight(art.String(), "\n")
}

// randomFont returns a font whose letters are of the characters that the rules are about.
func randomFont(random *rand.Rand) string {
	const characters = `    $$_|/\[]{}()<>x`
	text := fmt.Sprintf("flf2a$ 2 2 9 0 0 0 %d\n", 128+random.IntN(64)*random.IntN(2))
	for range 102 {
		width := 2 + random.IntN(3)
		for range 2 {
			row := []byte("xxxx")[:width]
			for range 3 {
				row[random.IntN(width)] = characters[random.IntN(len(characters))]
			}
			text += string(row) + "@\n"
		}
	}
	return text
}

func TestSetsAsFigletDoes(t *testing.T) {
	folder, err := exec.Command("figlet", "-I2").Output()
	if err != nil && os.Getenv("HALFCELL_NEED_FIGLET") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip("figlet is not installed")
	}
	files, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(folder)), "*.flf"))
	files = append(files, "./faces/girder.flf", "./faces/wire.flf")
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 12 {
		name := filepath.Join(t.TempDir(), fmt.Sprint("random", i, Extension))
		err := os.WriteFile(name, []byte(randomFont(random)), 0o666)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, name)
	}
	for _, name := range files {
		data, _ := os.ReadFile(name)
		font, err := Parse(name, data)
		if err != nil {
			t.Error(err)
			continue
		}
		for spacing, flag := range map[Spacing]string{AsDesigned: "-s", Full: "-W", Fitted: "-k", Smushed: "-S"} {
			text := []byte("A")
			for range 50 {
				text = append(text, byte(' '+random.IntN(95)))
			}
			output, err := exec.Command("figlet", "-f", name, flag, "-l", "-w", "2000", string(text)).Output()
			if err != nil {
				t.Fatal(name, err)
			}
			want := strings.TrimRight(grid.FromText(string(output), grid.None).String(), "\n")
			got := setText(t, font, string(text), Layout{Spacing: spacing})
			if got != want {
				t.Errorf("%s %s %q:\n%s\nfiglet has\n%s", name, flag, text, got, want)
			}
		}
	}
}

func TestLinesAreStackedByTheVerticalRules(t *testing.T) {
	const fits, smushes = 8192, 16384
	letters := map[rune]string{'a': "a ,  ", 'u': "uu,__", 'd': "--,dd", 's': "//,ss", 'l': "|a,| ", 'r': "| ,|b", 'w': "wwww,wwww"}
	for _, c := range []struct {
		layout     int
		text, want string
	}{
		{0, "a\na", "a\n\na"},
		{fits, "a\na", "a\na"},
		{fits, "u\nd", "uu\n__\n--\ndd"},
		{fits, "u\n\nd", "uu\n__\n\n\n--\ndd"},
		{smushes, "u\nd", "uu\n--\ndd"},
		{smushes + 2048, "u\nd", "uu\n==\ndd"},
		{smushes + 512, "u\nd", "uu\n__\n--\ndd"},
		{smushes + 512, "u\ns", "uu\n//\nss"},
		{smushes + 256, "l\nr", "|a\n|\n|b"},
		{smushes + 4096, "l\nr", "|a\n|b"},
	} {
		got := setText(t, mustParse(t, fontText(c.layout, letters)), c.text, Layout{})
		if got != c.want {
			t.Errorf("layout %d, %q:\n%s\nwant\n%s", c.layout, c.text, got, c.want)
		}
	}
	centred := setText(t, mustParse(t, fontText(0, letters)), "u\nw", Layout{Alignment: Centre})
	if centred != " uu\n __\nwwww\nwwww" {
		t.Errorf("centred:\n%s", centred)
	}
}

func TestMissingLettersLoseTheirAccentsOrAreNamed(t *testing.T) {
	text := fontText(0, map[rune]string{'e': "e,e"}) + strings.Repeat("@\n@@\n", 7) + "0x416 ZHE\nЖ@\n\x1b@@\n"
	art, missing, _ := mustParse(t, text).Set("éЖяяe\u0301", Layout{})
	if strings.TrimSpace(art.String()) != "eЖe\ne?e" || string(missing) != "я" {
		t.Errorf("missing %q:\n%s", string(missing), art)
	}
}

func TestAFontReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := fontText(0, map[rune]string{'e': "é$,ee"})
	for name, text := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"Latin-1":      strings.NewReplacer("é", "\xe9", "ë", "\xeb").Replace(clean),
		"spaces":       strings.ReplaceAll(clean, "\n", "  \n") + "\n\n\x1a",
	} {
		got := setText(t, mustParse(t, text), "ee", Layout{})
		if got != "é é\neeee" {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestBadFontsAreRefusedByName(t *testing.T) {
	good := fontText(0, nil)
	wide := strings.Repeat("x", MaxWidth) + "@\n" + strings.Repeat("@\n", MaxHeight-1)
	for text, want := range map[string]string{
		"":                               "f.flf: the file is empty",
		"\x89PNG":                        "f.flf:1: this is not a FIGlet font",
		"PK\x03\x04":                     "unzip it",
		"flf2a$ 2 2":                     "has 2 numbers",
		"flf2a$ 0 0 0 0 0":               "cannot be 0 rows",
		"flf2a$ 99999999 1 1 0 0":        "past the limit of 128",
		"flf2a$ 1 1 1 0 99999999999":     "cut short",
		good[:len(good)/2]:               "cut short, in the letter",
		good + "@\n":                     `cut short, in the letter "Ä"`,
		strings.Repeat(good, 9000):       "limit of 4 MiB",
		good + strings.Repeat("@\n", 15): `f.flf:207: expected the code of a letter, not "@"`,
		good + strings.Repeat("xy", 200): "limit of 256 columns",
		"flf2a$ 128 1 1 0 0\n" + strings.Repeat(wide, 102) + strings.Repeat("7\n"+wide, 30): "4 million cells",
	} {
		_, err := Parse("f.flf", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v, want %s", text, err, want)
		}
	}
	for _, long := range []string{strings.Repeat("W", 200), strings.Repeat("W\n", 200)} {
		_, _, err := Faces()[0].Set(long, Layout{})
		if err != ErrTooLarge {
			t.Errorf("%.5q: %v", long, err)
		}
	}
}

func TestOwnFacesHaveAllOfASCII(t *testing.T) {
	for _, face := range Faces() {
		for code := '!'; code <= '~'; code++ {
			if strings.TrimSpace(setText(t, face, string(code), Layout{})) == "" {
				t.Errorf("%s lacks %c", face.Name, code)
			}
		}
	}
}

func TestFillHollows(t *testing.T) {
	art := grid.FromText(" _ \n| |\n - -", grid.None)
	FillHollows(art)
	if art.At(1, 1).Glyph != ' ' || art.At(0, 0).Glyph != 0 || art.At(2, 2).Glyph != 0 {
		t.Errorf("inside %q, outside %q and %q", art.At(1, 1).Glyph, art.At(0, 0).Glyph, art.At(2, 2).Glyph)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fontText(24463, map[rune]string{'a': "|$, /", 'b': "_,"}), "ab\nba")
	f.Add(randomFont(rand.New(rand.NewPCG(3, 4)))+"-2\na@\nb@\n", "Hi\n\nthere")
	f.Fuzz(func(t *testing.T, file, text string) {
		font, err := Parse("f.flf", []byte(file))
		if err != nil {
			if syntax.DiagnosticOf(err).File != "f.flf" {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		for spacing := range Smushed + 1 {
			art, _, _ := font.Set(text, Layout{spacing, Centre})
			if syntax.Printable(art.String()) != art.String() {
				t.Fatalf("a control character got through: %q", art)
			}
		}
	})
}
