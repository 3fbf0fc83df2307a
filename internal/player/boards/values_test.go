package boards_test

import (
	"math"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const header = "halfcell rules 1\ncounter gold\n"

func TestValuesShowAsTheRulesSay(t *testing.T) {
	for _, c := range []struct {
		rank  string
		value int64
		want  string
	}{
		{"least $tick k as time", 61*60 + 30, "1:01.50"},
		{"most $TICK k as time", 3600*60 + 59, "1:00:00.98"},
		{"least gold k as time", -5, "-5"},
		{"most $Gold k as percent", 75, "75%"},
		{"most gold k as mark", 0, "-"},
		{"most gold k as mark", 2, "*"},
		{"most $turn k", math.MinInt64, "-9223372036854775808"},
	} {
		loaded := packtest.Load(t, map[string]string{"game.rules": header + "board b k\nrank " + c.rank})
		board := loaded.Compiled.Rules.Boards.Items[0]
		keys, higher := boards.KeysOf(board, []int64{c.value}), boards.KeysOf(board, []int64{c.value + 1})
		if keys.Line(board) != c.want || higher[0] < keys[0] != strings.HasPrefix(c.rank, "most") {
			t.Errorf("%s: %d shows as %s, and has the keys %v", c.rank, c.value, keys.Line(board), keys)
		}
	}
}

func TestMistakesInBoardsAreExplained(t *testing.T) {
	const rank = "rank most gold k\n"
	var nine string
	for _, name := range "abcdefghi" {
		nine += "board " + string(name) + " k\n" + rank
	}
	for rules, want := range map[string]string{
		rank:                                    `3:1: this belongs after a "board" line`,
		"board b k\n":                           `3:7: the board "b" has nothing to rank by`,
		"board b k\nrank most glod k":           `4:11: no counter "glod"; did you mean "gold"?`,
		"board b k\nrank best gold k":           "4:6:",
		"board b k daily\n" + rank:              "fresh_seed = true",
		"board b k if $glod\n" + rank:           "glod",
		"board b k\n" + strings.Repeat(rank, 4): `7:1: past the limit of 3 "rank" lines`,
		strings.Repeat("board b k\n"+rank, 2):   "5:7:",
		nine:                                    "past the limit of 8 boards",
	} {
		_, err := pack.Load(packtest.Files(map[string]string{"game.rules": header + rules}), sim.Extensions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, with no %q", rules, err, want)
		}
	}
}
