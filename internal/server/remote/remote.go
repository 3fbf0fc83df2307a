// Package remote has the commands that a player gives a server from their own shell, as in `ssh host list`.
// There is no shell behind them: the words are only looked up in a table.
package remote

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The exit codes.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
	notFound  = 127 // as a shell has it
)

// Request is one command, and all that it can reach.
type Request struct {
	Args           []string // at least one; the first names the command
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	HasTerminal    bool // the client has asked for one, so Stdin is a keyboard
	Catalog        *i18n.Catalog

	Games       []string // the names by which the server's games are started
	IsNameless  bool     // the player has a key, but has yet to pick a name
	Shelf       shelf.Shelf
	ProgramSize int64  // the most bytes that the shelf takes
	Files       *Files // nil for a guest
}

// command is a row of the table. Its help is the string "remote.about.NAME".
type command struct {
	name     string
	operands string // as help shows them
	run      func(r Request, operands []string) error
}

func commands() []command {
	return []command{
		{"list", "[--played | --mine] [--page N] [WORD...]", Request.list},
		{"get", "AUTHOR/NAME > FILE", Request.get},
		{"publish", "NAME < FILE", Request.publish},
		{"withdraw", "NAME", Request.withdraw},
		{"data", dataOperands, Request.data},
		{"help", "", Request.help},
	}
}

func (c command) usage() string { return strings.TrimSpace("ssh HOST " + c.name + " " + c.operands) }

// errUsage is the error of a command whose operands are wrong.
var errUsage = errors.New("wrong operands")

func find(word string) (command, bool) {
	table := commands()
	index := slices.IndexFunc(table, func(c command) bool { return c.name == word })
	if index < 0 {
		return command{}, false
	}
	return table[index], true
}

// IsCommand reports whether a word is the name of a command.
func IsCommand(word string) bool {
	_, exists := find(word)
	return exists
}

// Run carries out a request, and returns its exit code.
func Run(r Request) int {
	word := r.Args[0]
	chosen, exists := find(word)
	if !exists {
		games := strings.Join(r.Games, ", ")
		fmt.Fprintln(r.Stderr, syntax.Printable(r.Catalog.Format("server.no_command", "command", word, "games", games)))
		r.say("hint")
		return notFound
	}
	err := chosen.run(r, r.Args[1:])
	switch {
	case errors.Is(err, errUsage):
		r.say("usage", "usage", chosen.usage())
		return misused
	case err != nil:
		fmt.Fprintln(r.Stderr, syntax.Printable(shelf.Explain(err, r.Catalog)))
		return failed
	}
	return succeeded
}

// text returns the string "remote.KEY". The pairs are as for i18n.Catalog.Format.
func (r Request) text(key string, pairs ...string) string {
	return syntax.Printable(r.Catalog.Format("remote."+key, pairs...))
}

// say writes a line for the player to read, which is no part of the command's output.
func (r Request) say(key string, pairs ...string) { fmt.Fprintln(r.Stderr, r.text(key, pairs...)) }

// help is `help`.
func (r Request) help([]string) error {
	var page strings.Builder
	entry := func(usage, about string) { fmt.Fprintf(&page, "%s\n    %s\n", usage, about) }
	entry("ssh HOST", r.text("about.play"))
	entry("ssh -t HOST GAME", r.text("about.game", "games", strings.Join(r.Games, ", ")))
	for _, c := range commands() {
		entry(c.usage(), r.text("about."+c.name))
	}
	_, err := io.WriteString(r.Stdout, page.String())
	return err
}
