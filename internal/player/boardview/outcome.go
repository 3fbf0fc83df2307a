package boardview

import (
	"strconv"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/player/boards"
)

// Outcome is what has become of a score.
type Outcome struct {
	boards.Score
	Own   boards.Entry // the player's entry on its board, which may be an earlier and better one
	Count int          // of the board's entries, or 0 if that is not known
}

// Enter has a ledger enter some scores, and finds out where the player then stands.
func Enter(ledger *boards.Ledger, scores []boards.Score, isFinished bool) (outcomes []Outcome) {
	err := ledger.Enter(scores, isFinished)
	for _, score := range scores {
		var standings boards.Standings
		if err == nil {
			standings, err = ledger.Keeper.Standings(ledger.Table(score.Board, ledger.Date()))
		}
		outcome := Outcome{Score: score}
		own, isListed := standings.Own()
		if isListed {
			outcome.Own = own
			outcome.Count = standings.Count
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes
}

// Text returns a sentence that tells the player of it.
func (o Outcome) Text(catalog *i18n.Catalog) string {
	key := "boards.outcome.best"
	switch {
	case o.Count == 0:
		key = "boards.outcome.later"
	case o.Own.Keys != o.Keys:
		key = "boards.outcome.stands"
	}
	board := catalog.Text(o.Board.Title)
	return catalog.Format(key, "board", board, "rank", strconv.Itoa(o.Own.Rank), "count", strconv.Itoa(o.Count))
}
