package convert

import (
	"fmt"
	"strings"
	"testing"
)

func TestTextThatTwoCharacterSetsCouldRead(t *testing.T) {
	sauce := fmt.Sprintf("\x1aSAUCE00%75s20240101\x00\x00\x00\x00\x01\x01P\x00\x01\x00\x00\x00\x00\x00\x00\x00%-22s", "", "IBM VGA")
	for _, c := range []struct{ name, data, charset, want, warning string }{
		{"a.diz", "\xdb\xb2\xdb\xb0", "", "۲۰", "--charset 437"},
		{"a.diz", "\xdb\xb2\xdb\xb0", "437", "█▓█░", ""},
		{"a.txt", "für", "", "für", ""},
		{"a.ans", "café" + sauce, "", "caf├⌐", "--charset utf-8"},
		{"a.ans", "café" + sauce, "UTF-8", "café", ""},
		{"a.ans", "\xdb\xb2" + sauce, "", "█▓", ""},
		{"a.asc", "\xaf\xe0", "cp866", "пр", ""},
		{"a.txt", "caf\xe9", "amiga", "café", ""},
		{"a.ans", "\x1b[31mred\x1b[m\x0f plain", "", "red plain", ""},
	} {
		var warnings string
		options := Options{Charset: c.charset, Warn: func(err error) { warnings += err.Error() }}
		sprite, err := Read(c.name, []byte(c.data), options)
		if err != nil {
			t.Errorf("%q: %v", c.data, err)
			continue
		}
		isWarned := warnings != "" && strings.Contains(warnings, c.warning)
		if strings.TrimSpace(sprite.String()) != c.want || isWarned != (c.warning != "") {
			t.Errorf("%q as %q gives %q, and warns %q", c.data, c.charset, sprite, warnings)
		}
	}
	_, err := Read("a.ans", []byte("a"), Options{Charset: "ebcdic"})
	if err == nil {
		t.Error("an unknown character set is taken")
	}
}
