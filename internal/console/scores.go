package console

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/console/shelf"
)

// A program's score table has each player's best score. It is on the server if the program is the same for
// everyone there, and otherwise on the disk, where it has one row. Neither instruction ever stops a program.

const (
	// scoreSuffix follows the name of a program's folder in that of the file with its table on the disk.
	scoreSuffix = ".score"
	// lowScoreSuffix takes its place after LOWSCORES.
	lowScoreSuffix = ".lowscore"
	// standingsTicks is how long SCORES gives the same answer before it asks again.
	standingsTicks = flushTicks
)

// scoreTable says where a program's scores are kept.
type scoreTable struct {
	shelf.Table        // only its Ranking counts if it is on the disk
	file        string // its path on the disk; "" if it is on the server
}

// isBetter reports whether some points rank above others.
func (t scoreTable) isBetter(points, others int64) bool {
	return t.Ranking.Merit(points) > t.Ranking.Merit(others)
}

// scores is what a console holds of score tables, so that a program can use them on every tick.
type scores struct {
	waiting map[scoreTable]int64 // the best that SCORE has been given, and that has yet to be entered
	isNew   bool                 // one has begun to wait since SCORES last read a table
	entered map[scoreTable]int64 // the best that have been entered since the running program started

	table     scoreTable // the last that SCORES read
	standings shelf.Standings
	staleTick int64 // from then on it must be read again
}

func (s *Session) ownTable() scoreTable {
	p := s.running()
	table := scoreTable{Table: p.table}
	table.Ranking = p.ranking
	switch {
	case p.table != shelf.Table{}:
	case p.ranking == shelf.LowestFirst:
		table.file = s.ownFolder() + lowScoreSuffix
	default:
		table.file = s.ownFolder() + scoreSuffix
	}
	return table
}

// rankLowestFirst is LOWSCORES.
func (s *Session) rankLowestFirst(*duhasm.Call) error {
	s.running().ranking = shelf.LowestFirst
	return nil
}

// score is SCORE points.
func (s *Session) score(call *duhasm.Call) error {
	call.Charge(lookupCost)
	table := s.ownTable()
	if table.file == "" && s.shelfAccess() == guestsShelf {
		s.notify(s.catalog().Text("console.guestscore"))
		return nil
	}
	points := call.Num(0)
	best, isWaiting := s.scores.waiting[table]
	entered, hasEntered := s.scores.entered[table]
	if isWaiting && !table.isBetter(points, best) || hasEntered && !table.isBetter(points, entered) {
		return nil
	}
	if !isWaiting {
		call.Charge(readCost)
		s.scores.isNew = true
	}
	if s.scores.waiting == nil {
		s.scores.waiting = map[scoreTable]int64{}
		s.scores.entered = map[scoreTable]int64{}
	}
	s.scores.waiting[table] = points
	return nil
}

// enterScores writes the scores that are waiting. One that cannot be written is reported on the frame,
// and waits on unless its program has gone.
func (s *Session) enterScores() {
	for table, points := range s.scores.waiting {
		err := s.enterScore(table, points)
		if err != nil {
			s.notify(s.catalog().Format("console.unkept", "cause", shelf.Explain(err, s.catalog())))
		}
		if err == nil || shelf.ReasonOf(err) == "missing" {
			s.scores.entered[table] = points
			delete(s.scores.waiting, table)
			s.scores.staleTick = 0
		}
	}
}

// lostScores returns an error for each score that still waits, for when the console closes.
func (s *Session) lostScores() error {
	var errs []error
	for _, points := range slices.Sorted(maps.Values(s.scores.waiting)) {
		text := s.catalog().Format("console.lostscore", "points", strconv.FormatInt(points, 10))
		errs = append(errs, errors.New(text))
	}
	return errors.Join(errs...)
}

func (s *Session) enterScore(table scoreTable, points int64) error {
	if table.file == "" {
		return s.config.Shelf.Score(table.Table, points)
	}
	standings, err := s.readTable(table)
	if err != nil {
		return err
	}
	if len(standings.Rows) > 0 && !table.isBetter(points, standings.Rows[0].Points) {
		return nil
	}
	return s.config.Disk.save(table.file, encodeNumbers([]int64{points}))
}

// readTable returns a table as it stands. A damaged file is an empty table.
func (s *Session) readTable(table scoreTable) (shelf.Standings, error) {
	if table.file == "" {
		return s.config.Shelf.Scores(table.Table)
	}
	data, err := s.config.Disk.read(table.file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return shelf.Standings{}, err
	}
	values, _ := decodeNumbers(data)
	if len(values) == 0 {
		return shelf.Standings{}, nil
	}
	own := shelf.Row{Player: s.catalog().Text("console.you"), Points: values[0]}
	return shelf.Standings{Rows: []shelf.Row{own}, Rank: 1}, nil
}

// readScores is SCORES names points [rank].
func (s *Session) readScores(call *duhasm.Call) error {
	call.Charge(lookupCost)
	table := s.ownTable()
	if s.scores.isNew || table != s.scores.table || s.now >= s.scores.staleTick {
		call.Charge(shelfCost)
		s.refreshStandings(table)
	}
	var names []string
	var points []int64
	for _, row := range s.scores.standings.Rows {
		names = append(names, row.Player)
		points = append(points, row.Points)
	}
	if call.Len() > 2 {
		call.Set(2, int64(s.scores.standings.Rank))
	}
	return errors.Join(setLines(call, names), call.SetArray(1, points))
}

// refreshStandings reads a table afresh. If that fails, the frame says so and the table is empty.
func (s *Session) refreshStandings(table scoreTable) {
	s.enterScores()
	standings, err := s.readTable(table)
	if err != nil {
		s.notify(shelf.Explain(err, s.catalog()))
	}
	s.scores.isNew = false
	s.scores.table = table
	s.scores.standings = standings
	s.scores.staleTick = s.now + standingsTicks
}
