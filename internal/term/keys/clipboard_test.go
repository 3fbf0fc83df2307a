package keys

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/input"
)

func TestTheClipboardsAnswerIsAPaste(t *testing.T) {
	text := strings.Repeat("\x1b[31m█\x1b[201~\n", 100)
	for _, end := range []string{"\a", "\x1b\\"} {
		var decoder Decoder
		var got []Report
		answer := "\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text)) + end + "\x1b]52;c;" + end + "x"
		for piece := range slices.Chunk([]byte(answer), 3) {
			got = append(got, decoder.Feed(0, piece)...)
		}
		if len(got) != 2 || got[0].Event != (input.Event{Kind: input.Paste, Text: text}) || got[1].Event.Key != 'x' {
			t.Errorf("ended by %q: %+v", end, got)
		}
	}
}

func TestAnAnswerThatIsTooLongOrStallsLeavesNothing(t *testing.T) {
	var decoder Decoder
	got := decoder.Feed(0, []byte("\x1b]52;c;"+strings.Repeat("AAAA", MaxPaste/2)+"\a"))
	if len(got) != 1 || got[0].Kind != LongPaste {
		t.Errorf("got %d reports", len(got))
	}
	decoder.Feed(0, []byte("\x1b]52;c;QUJD"))
	got = decoder.Feed(time.Minute, []byte("\x1b[200~a\x1b[201~"))
	if len(got) != 1 || got[0].Event.Text != "a" {
		t.Errorf("the next paste is %+v", got)
	}
}
