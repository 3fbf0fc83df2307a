package sim_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

func TestLogShowsEachKindOfItem(t *testing.T) {
	for action, want := range map[string]string{
		`LOG`:                              "",
		`LOG 1 -2 @room`:                   "1 -2 @room",
		`LOG "hp " 3 " of" 4`:              "hp 3 of 4",
		`LOG "two\nlines" "世界"`:            `two\nlines 世界`,
		"ARR a\n LOG a":                    "[]",
		"ARR a 2\n SET a[0] @room\n LOG a": "[@room 0]",
		"ARR a 2\n SET a[0] 27\n SET a[1] 99\n LOG a": "[27 99]",
		"ARR a 999\n LOG a a":                         "[" + strings.Repeat("0 ", 98) + "...",
	} {
		s := start(t, files{"game.rules": "on start:\n " + action})
		equal(t, action, s.logged(), want)
	}
}

func TestLogIsBoundedAndChangesNothing(t *testing.T) {
	pack := files{
		"it.actor":   "body 1x1\nevery 1t: LOG $x",
		"room.level": room + strings.Repeat("actor it 50 20\n", scriptlog.MaxWaiting+5),
	}
	read, unread := start(t, pack), start(t, pack)
	for range 3 {
		read.hold(2)
		read.TakeLog()
		unread.hold(2)
	}
	read.hold(1)
	unread.hold(1)
	lines := read.TakeLog()
	equal(t, "lines", len(lines), scriptlog.MaxWaiting+1)
	equal(t, "the first", lines[0].String(), "it.actor:3: tick 7: 50")
	equal(t, "the last", lines[len(lines)-1].Text, "(5 more, past the limit of 1000 lines a tick)")
	equal(t, "hash", read.Hash(), unread.Hash())
	equal(t, "lines in a clone", len(unread.Clone().TakeLog()), 0)
}
