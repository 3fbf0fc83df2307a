package command

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/names"
)

func (s *storage) moderationCommands() []*cobra.Command {
	one := cobra.ExactArgs(1)
	hide := func(o operator, args []string) error { return o.setHidden(args[0], true) }
	unhide := func(o operator, args []string) error { return o.setHidden(args[0], false) }
	return []*cobra.Command{
		s.command("ban NAME|KEY [REASON...]", "Ban a key, and end its session", cobra.MinimumNArgs(1), operator.ban),
		s.command("unban NAME|KEY", "Lift a ban", one, operator.unban),
		s.command("hide AUTHOR/NAME", "Hide a shared program from every player", one, hide),
		s.command("unhide AUTHOR/NAME", "Show a hidden program again", one, unhide),
		s.command("strike ENTRY", "Remove an entry from its leaderboard", one, operator.strike),
		s.command("strike-all NAME|KEY", "Remove all the scores of a player", one, operator.strikeAll),
	}
}

// identify returns the player who has a name, in any spelling that looks like it, or a key's fingerprint.
// For a key that has no player, only Key is set.
func (o operator) identify(word string) (database.Player, error) {
	digest, isKey := strings.CutPrefix(word, "SHA256:")
	if !isKey {
		player, err := o.db.PlayerByLikeness(o.ctx, names.Likeness(syntax.Printable(word)))
		return player, explain(err, `no player is called `+syntax.Quote(word)+`; "list players" shows who is`)
	}
	sum, err := base64.RawStdEncoding.DecodeString(digest)
	if err != nil || len(sum) != sha256.Size {
		return database.Player{}, fmt.Errorf("%s is not a whole fingerprint, as ssh-keygen -l prints one", word)
	}
	player, err := o.db.PlayerByKey(o.ctx, word)
	if errors.Is(err, database.ErrNotFound) {
		return database.Player{Key: word}, nil
	}
	return player, err
}

// explain puts words in the place of database.ErrNotFound.
func explain(err error, notFound string) error {
	if errors.Is(err, database.ErrNotFound) {
		return errors.New(notFound)
	}
	return err
}

func describe(player database.Player) string {
	if player.Name == "" {
		return player.Key
	}
	return player.Name + " (" + player.Key + ")"
}

func (o operator) ban(args []string) error {
	player, err := o.identify(args[0])
	if err != nil {
		return err
	}
	reason := syntax.Printable(strings.ToValidUTF8(strings.Join(args[1:], " "), "?"))
	err = o.db.Ban(o.ctx, player.Key, reason)
	if err != nil {
		return err
	}
	return o.say("Banned " + describe(player) + ".")
}

func (o operator) unban(args []string) error {
	player, err := o.identify(args[0])
	if err != nil {
		return err
	}
	err = o.db.Unban(o.ctx, player.Key)
	if err != nil {
		return explain(err, describe(player)+" is not banned")
	}
	return o.say("Lifted the ban on " + describe(player) + ".")
}

func (o operator) setHidden(word string, isHidden bool) error {
	missing := `there is no program ` + syntax.Quote(word) + `; "list programs" shows each as AUTHOR/NAME`
	address, err := shelf.ParseAddress(word)
	if err != nil {
		return errors.New(missing)
	}
	err = o.db.SetHidden(o.ctx, address, isHidden)
	switch {
	case err != nil:
		return explain(err, missing)
	case isHidden:
		return o.say(address.String() + " is hidden.")
	}
	return o.say(address.String() + " is no longer hidden.")
}

func (o operator) strike(args []string) error {
	missing := `there is no entry ` + syntax.Quote(args[0]) + `; "list boards" shows their numbers`
	entry, err := strconv.ParseInt(args[0], 10, 64)
	if err != nil {
		return errors.New(missing)
	}
	err = o.db.Strike(o.ctx, entry)
	if err != nil {
		return explain(err, missing)
	}
	return o.say("Removed entry " + args[0] + ".")
}

func (o operator) strikeAll(args []string) error {
	player, err := o.identify(args[0])
	if err != nil {
		return err
	}
	struck, err := o.db.StrikePlayer(o.ctx, player.ID)
	if err != nil {
		return err
	}
	return o.say(fmt.Sprintf("Removed the entries of %s: %d.", describe(player), struck))
}
