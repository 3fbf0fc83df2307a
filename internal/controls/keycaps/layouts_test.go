package keycaps

import (
	"strings"
	"testing"
)

func TestEachLayoutHasOneCharacterForEachPlace(t *testing.T) {
	for _, l := range layouts {
		if len([]rune(l.keys)) != len(places) {
			t.Errorf("%s has %d keys", l.language, len([]rune(l.keys)))
		}
		for _, r := range l.keys {
			if r != ' ' && strings.Count(l.keys, string(r)) > 1 {
				t.Errorf("%s has %c twice", l.language, r)
			}
		}
	}
}

func TestPlacesAreGuessed(t *testing.T) {
	for _, c := range []struct{ name, language, typed, want string }{
		{"Russian", "", "цфывУЧ.", "wasdex."},
		{"Ukrainian", "", "цфівуч", "wasdex"},
		{"Greek", "", "ςασδΕΧ;", "wasdexq"},
		{"Hebrew, whose W is an apostrophe", "", "ש'דגקס", "awsdex"},
		{"an apostrophe after going back to Latin", "he", "'שd'", "'ad'"},
		{"Arabic", "", "صشسيثء", "wasdex"},
		{"Persian", "fa", "صشسیثط", "wasdex"},
		{"Persian, told by its own letter", "", "صشسیثط", "wasdex"},
		{"Serbian, told by its own letter", "", "њасдеџ", "wasdex"},
		{"Serbian, told by the language", "sr", "дасњ", "dasw"},
		{"Bulgarian", "bg", "уьяаей", "wasdex"},
		{"Russian under another language", "el", "цфыв", "wasd"},
		{"Georgian", "", "წასდეხ", "wasdex"},
		{"Armenian", "", "փջվգբդ", "wasdex"},
		{"Thai", "", "ไฟหกำป", "wasdex"},
		{"Korean", "", "ㅈㅁㄴㅇㄷㅌ", "wasdex"},
		{"no known layout", "", "É温 ", "é温 "},
	} {
		guesser := Guesser{Language: c.language}
		got := strings.Map(func(typed rune) rune {
			place, _ := guesser.Place(typed)
			return place
		}, c.typed)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
