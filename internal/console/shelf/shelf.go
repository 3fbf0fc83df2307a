// Package shelf describes the programs that the players of a server share: what a console asks of the
// server, and which names and texts can be published.
package shelf

import (
	"io/fs"
	"time"
)

// Shelf is the shared programs and their score tables, as one player reaches them. Its errors are
// Refusals. One goroutine uses it at a time, and no method waits for more than a few seconds.
type Shelf interface {
	// Player returns the name of the player, or "" for a guest.
	Player() string
	// Originals returns the files of the game as it is served, with no mod over them.
	Originals() fs.FS

	// List returns some of the programs that a query finds.
	List(query Query) (Page, error)
	// Fetch returns a program. An address with no author is that of one of the player's own.
	Fetch(address Address) (Program, error)
	// CountPlay adds the player to those who have run a program.
	CountPlay(address Address) error

	// Publish shares a source, in place of any that the player has shared under the name.
	Publish(name string, source []byte) (Address, error)
	// Withdraw takes one of the player's programs away, with its scores.
	Withdraw(name string) error

	// Score enters points in a table, unless the player's own there are as good.
	Score(table Table, points int64) error
	// Scores returns the best rows of a table, and the player's place in it.
	Scores(table Table) (Standings, error)
}

// Order is a way to list programs.
type Order uint8

// The orders, by their numbers in the instruction SHELF.
const (
	Newest     Order = iota // by when each was first published, so that an update moves nothing
	MostPlayed              // by how many other players have run each
	Own                     // the player's own, with the newest first
)

// Query chooses programs.
type Query struct {
	Order  Order
	Search string // words that must each be in the address, the title or the description, in any case
	Skip   int    // how many to leave out at the start
	Count  int    // the most to return
}

// Page is the answer to a Query.
type Page struct {
	Listings []Listing
	Total    int // how many the query found, on all pages
}

// Listing describes a shared program. Each of its texts is one line of visible characters.
type Listing struct {
	Address
	Title   string  // "" if it has no TITLE
	About   string  // its opening comment
	Origin  Address // what it was forked from; zero if nothing, or if that has gone
	Players int     // how many have run it, apart from its author and guests
	Updated time.Time
	Best    Row // the top of the score table that it has entered last; zero if there is none
}

// Program is a shared program with its text.
type Program struct {
	Address
	Source []byte
}

// Table names a score table. Either Shared or Original is set.
type Table struct {
	Shared   Address // that of a shared program
	Original string  // that of one of the game's own programs, by its path under programs/
	Ranking  Ranking
}

// Ranking says which scores are better. A program has a table for each, so an update may change its mind.
type Ranking bool

// The rankings.
const (
	HighestFirst Ranking = false
	LowestFirst  Ranking = true
)

// Merit turns points into a number of which more is better, and such a number back into points.
func (r Ranking) Merit(points int64) int64 {
	if r == LowestFirst {
		return ^points // unlike -points, it cannot overflow
	}
	return points
}

// TableRows is how many rows of a table are shown.
const TableRows = 10

// Row is one player's best score.
type Row struct {
	Player string
	Points int64
}

// Standings is a score table as one player sees it.
type Standings struct {
	Rows []Row // at most TableRows, the best first; of equal scores, the earlier is better
	Rank int   // the player's own place, from 1, which may be past Rows; 0 if they have none
}
