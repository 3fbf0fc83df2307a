package i18n

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestWrap(t *testing.T) {
	for _, test := range []struct {
		text  string
		width int
		want  string
	}{
		{"", 5, ""},
		{"the lamp is lit", 8, "the lamp|is lit"},
		{"one\n\n  two  three ", 7, "one||  two|three"},
		{"a greenhouse", 4, "a|gree|nhou|se"},
		{"Свет — это жизнь", 6, "Свет —|это|жизнь"},
		{"и свет — жизнь", 7, "и|свет —|жизнь"},
		{"мои\u0306 дом", 3, "мой|дом"},
		{"点亮温室。快走！", 8, "点亮温|室。快|走！"},
		{"他说：“你好。”", 8, "他说：|“你好。”"},
		{"请按Space键跳", 7, "请按|Space键|跳"},
		{"温室", 0, "温|室"},
	} {
		got := strings.Join(Wrap(test.text, test.width), "|")
		if got != test.want {
			t.Errorf("Wrap(%q, %d) = %q, want %q", test.text, test.width, got, test.want)
		}
	}
}

func TestWrapFitsAndLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "lamp", " ", " ", "\n", "свет", "温", "室", "。", "（", "）", "—", ","}
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	for range 5000 {
		text, width := "", 2+random.IntN(12)
		for range random.IntN(20) {
			text += pieces[random.IntN(len(pieces))]
		}
		lines := Wrap(text, width)
		for _, line := range lines {
			if grid.TextWidth(line) > width {
				t.Fatalf("Wrap(%q, %d) has the line %q", text, width, line)
			}
		}
		if squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("Wrap(%q, %d) = %q", text, width, lines)
		}
	}
}
