package compiled

import "github.com/halfcell/halfcell/duhasm"

// Board is a leaderboard, which a server keeps. docs/boards.md describes it.
type Board struct {
	Name    string       // in lower case
	Title   string       // a catalogue key
	IsDaily bool         // it is for runs with the seed of the day, and no others
	Guard   duhasm.Entry // has to hold as a run finishes
	Ranks   []Rank       // each settles the ties of those before it
}

// Rank is one of the values that a Board is ordered by.
type Rank struct {
	Value    string // the name of a counter, RankTicks or RankTurns. In a game written in Go it is only a name
	Heading  string // a catalogue key
	MostWins bool
	Style    RankStyle
}

// The values that a Rank can have besides counters.
const RankTicks, RankTurns = "$tick", "$turn"

// RankStyle says how the value of a Rank shows. Each is the word that the rules have for it.
type RankStyle string

// The styles.
const (
	AsNumber  RankStyle = "number"
	AsTime    RankStyle = "time" // of ticks
	AsPercent RankStyle = "percent"
	AsMark    RankStyle = "mark" // which shows unless the value is 0
)
