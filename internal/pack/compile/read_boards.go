package compile

import (
	"strings"

	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file has the meanings of the rules' "board" and "rank".

func (r *rulesReader) board(st *syntax.Statement) {
	board := &compiled.Board{
		Name:    strings.ToLower(st.Get("name").Word()),
		Title:   r.textKey(st.Get("key").Name()),
		IsDaily: st.Has("daily"),
		Guard:   r.script.add(asGuard, st.Guard()),
	}
	declare(&r.Rules.Boards, "board", st.Get("name"), board)
	if len(r.Rules.Boards.Items) > rules.MaxBoards {
		st.Get("name").Fail(syntax.OverLimit, "past the limit of %d boards", rules.MaxBoards)
	}
	if r.parts.IsForGo && st.Guard() != nil {
		problem := st.Fail(syntax.Unexpected, "the board of a game written in Go takes no guard")
		problem.Advise("call Host.Score only when the run counts")
	}
	if board.IsDaily && !r.parts.FreshSeed {
		problem := st.Fail(syntax.Missing, "a daily board needs a game whose seed can change")
		problem.Advise("add fresh_seed = true to pack.toml")
	}
	name := st.Get("name").Name()
	r.later(st, func() {
		if len(board.Ranks) == 0 {
			problem := name.At.Errorf(syntax.Missing, "the board %s has nothing to rank by", syntax.Quote(name.Text))
			r.note(problem.Advise(`put a line such as "rank most score board.score" after it`))
		}
	})
}

func (r *rulesReader) rank(st *syntax.Statement) {
	boards := r.Rules.Boards.Items
	if len(boards) == 0 {
		st.Fail(syntax.Misplaced, `this belongs after a "board" line`)
		return
	}
	board := boards[len(boards)-1]
	if len(board.Ranks) == rules.MaxRanks {
		st.Fail(syntax.OverLimit, `past the limit of %d "rank" lines for one board`, rules.MaxRanks)
		return
	}
	value := st.Get("value").Name()
	name := strings.ToLower(value.Text)
	if name != compiled.RankTicks && name != compiled.RankTurns && !r.parts.IsForGo {
		value.Text = strings.TrimPrefix(value.Text, "$")
		name = value.Text
		r.later(st, func() { r.findCounter(value) })
	}
	board.Ranks = append(board.Ranks, compiled.Rank{
		Value:    name,
		Heading:  r.textKey(st.Get("key").Name()),
		MostWins: st.Get("order").Word() == "most",
		Style:    compiled.RankStyle(st.Get("as").Word()),
	})
}
