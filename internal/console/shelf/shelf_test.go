package shelf_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

func TestCleanName(t *testing.T) {
	for file, want := range map[string]string{
		"Snake.DUHASM": "snake", "my game.v2": "my-game-v2", "Змейка_2": "змейка_2", "cafe\u0301": "café", "蛇": "蛇",
		"": "", ".duhasm": "", "--mine": "", "../x": "", "a/b": "", "a\x1b": "", "a\u202e": "", "a\xff": "", "a'": "",
		strings.Repeat("я", 24): strings.Repeat("я", 24), strings.Repeat("a", 25): "",
	} {
		got, err := shelf.CleanName(file)
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", file, got, err)
		}
	}
}

func TestCleanSource(t *testing.T) {
	for _, test := range []struct{ given, want string }{
		{"\ufeffPRINT 1\r\n\tHALT ; e\u0301", "\ufeffPRINT 1\r\n\tHALT ; e\u0301"},
		{"PRINT 1\rHALT\r", "PRINT 1\nHALT\n"},
		{"\xff\xfeA\x00\r\x00\n\x00", "A\n"},
		{"HALT\n; \x1b]0;title\a", "Line 2 has the control character U+001B"},
		{"; \u009b2J", "U+009B"},
		{"HALT\n; hidden\rHALT\n", "U+000D"},
		{"; \u202e", "U+202E"},
		{"HALT\x00", "U+0000"},
		{"HALT\n\n; caf\xe9", "Line 3 is not UTF-8"},
	} {
		got, err := shelf.CleanSource([]byte(test.given))
		isRefusedSo := err != nil && strings.Contains(err.Error(), test.want)
		if string(got) != test.want && !isRefusedSo {
			t.Errorf("%q gives %q, %v", test.given, got, err)
		}
	}
}

func TestDescribe(t *testing.T) {
	const source = "; Forked from Bo/two\r\n; Forked from Ada/one\r\nTITLE \"x\"\r\n\r\n;; Eat\tthe\r\n; dots\u200b\r\nHALT\r\n; no"
	got := shelf.Describe("A\nsnake "+strings.Repeat("蛇", 40), []byte(source))
	want := shelf.Listing{
		Title:  "A snake " + strings.Repeat("蛇", 26),
		About:  "Eat the dots?",
		Origin: shelf.Address{Author: "Bo", Name: "two"},
	}
	if got != want {
		t.Errorf("got %+v", got)
	}
}

func FuzzCleanSource(f *testing.F) {
	f.Add([]byte("; Forked from a/b\r\n; \x1b"))
	f.Add([]byte("\xfe\xff\x00;\x00\r"))
	f.Fuzz(func(t *testing.T, given []byte) {
		source, err := shelf.CleanSource(given)
		if err != nil {
			return
		}
		bare := strings.NewReplacer("\r\n", "", "\n", "", "\t", "").Replace(string(source))
		if !utf8.Valid(source) || strings.ContainsFunc(bare, unicode.IsControl) {
			t.Errorf("%q is not plain text", source)
		}
		about := shelf.Describe("", source).About
		if syntax.Printable(about) != about || strings.Contains(about, "\n") {
			t.Errorf("%q is not one visible line", about)
		}
	})
}
