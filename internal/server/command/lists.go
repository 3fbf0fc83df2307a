package command

import (
	"cmp"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/server/columns"
	"github.com/halfcell/halfcell/internal/server/database"
)

func (s *storage) listCommand() *cobra.Command {
	top := 10
	listBoards := func(o operator, args []string) error { return o.listBoards(strings.Join(args, ""), top) }
	boards := s.command("boards [GAME]", "List the best entries of each leaderboard", cobra.MaximumNArgs(1), listBoards)
	boards.Flags().Var(count(&top), "top", "how many entries of each board; 0 is all")
	list := &cobra.Command{
		Use:   "list",
		Short: "List players, who is on, bans, shared programs or leaderboards",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	list.AddCommand(
		s.command("players", "List every player", cobra.NoArgs, operator.listPlayers),
		s.command("online", "List the players who are on, on any server", cobra.NoArgs, operator.listOnline),
		s.command("bans", "List the keys that are banned", cobra.NoArgs, operator.listBans),
		s.command("programs", "List the shared programs, hidden ones too", cobra.NoArgs, operator.listPrograms),
		boards)
	return list
}

// printTable prints a row for each thing, under headings that are separated by spaces. An empty cell has a dash.
func printTable[T any](o operator, headings string, things []T, cells func(T) []string) error {
	rows := [][]string{strings.Fields(headings)}
	for _, thing := range things {
		row := cells(thing)
		for i, cell := range row {
			row[i] = cmp.Or(syntax.Printable(strings.ReplaceAll(cell, "\n", " ")), "-")
		}
		rows = append(rows, row)
	}
	_, err := io.WriteString(o.out, columns.Align(rows))
	return err
}

// minute returns a time in UTC as one word, or "" for the zero time.
func minute(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format("2006-01-02T15:04Z")
}

// state returns the word for something that players cannot see, or "".
func state(isHidden, isBanned bool) string {
	switch {
	case isHidden:
		return "hidden"
	case isBanned:
		return "banned"
	}
	return ""
}

func (o operator) listPlayers([]string) error {
	accounts, err := o.db.Accounts(o.ctx)
	if err != nil {
		return err
	}
	return printTable(o, "NAME KEY JOINED LAST-LOGIN FILES STATE", accounts, func(a database.Account) []string {
		size := strings.ReplaceAll(humanize.IBytes(uint64(a.Bytes)), " ", "")
		return []string{a.Name, a.Key, minute(a.Joined), minute(a.LastLogin), size, state(false, a.IsBanned)}
	})
}

func (o operator) listOnline([]string) error {
	online, err := o.db.Online(o.ctx)
	if err != nil {
		return err
	}
	return printTable(o, "NAME GAME SINCE ADDRESS SERVER", online, func(p database.Presence) []string {
		return []string{p.Name, p.Game, minute(p.Since), p.Address, p.Server}
	})
}

func (o operator) listBans([]string) error {
	bans, err := o.db.Bans(o.ctx)
	if err != nil {
		return err
	}
	return printTable(o, "NAME KEY SINCE REASON", bans, func(b database.Ban) []string {
		return []string{b.Name, b.Key, minute(b.Since), b.Reason}
	})
}

func (o operator) listPrograms([]string) error {
	programs, err := o.db.PublishedPrograms(o.ctx)
	if err != nil {
		return err
	}
	return printTable(o, "PROGRAM PLAYERS UPDATED STATE TITLE", programs, func(p database.PublishedProgram) []string {
		return []string{p.String(), strconv.Itoa(p.Plays), minute(p.Updated), state(p.IsHidden, p.IsBanned), p.Title}
	})
}

func (o operator) listBoards(game string, top int) error {
	entries, err := o.db.BoardEntries(o.ctx, game, cmp.Or(top, math.MaxInt32))
	if err != nil {
		return err
	}
	const headings = "ENTRY GAME EDITION BOARD DAY RANK NAME MADE RESULT"
	return printTable(o, headings, entries, func(e database.BoardEntry) []string {
		id, edition := strconv.FormatInt(e.ID, 10), shortEdition(e.Edition)
		return []string{id, e.Game, edition, e.Board, e.Day, strconv.Itoa(e.Rank), e.Player, minute(e.Made), e.Shown}
	})
}

// shortEdition keeps enough of the pack's hash in an edition to tell one from another, and what follows that.
func shortEdition(edition string) string {
	const digits = 8
	hash, _, _ := strings.Cut(edition, "-")
	return hash[:min(len(hash), digits)] + edition[len(hash):]
}
