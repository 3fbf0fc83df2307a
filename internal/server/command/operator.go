package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/server/database"
)

// The operator's commands talk only to the database. So they work whether or not a server is running,
// and for all the servers that share it.

// operator is what one of those commands has to work with.
type operator struct {
	ctx context.Context
	db  *database.DB
	out io.Writer
}

// task is the work of one of the operator's commands.
type task func(o operator, args []string) error

// operatorCommands returns the commands beside that which serves.
func (s *storage) operatorCommands() []*cobra.Command {
	backup := s.command("backup FILE", "Copy the whole database into one new file", cobra.ExactArgs(1), operator.backup)
	restore := &cobra.Command{
		Use:   "restore FILE",
		Short: "Fill a new data folder or an empty database from a backup",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return s.run(cmd, args, database.Open, operator.restore)
		},
	}
	return append(s.moderationCommands(), s.listCommand(), backup, restore)
}

// command returns a command that does a task on a database that exists.
func (s *storage) command(use, short string, args cobra.PositionalArgs, do task) *cobra.Command {
	run := func(cmd *cobra.Command, args []string) error { return s.run(cmd, args, openExisting, do) }
	return &cobra.Command{Use: use, Short: short, Args: args, RunE: run}
}

type opener func(context.Context, database.Source) (*database.DB, error)

func (s *storage) run(cmd *cobra.Command, args []string, open opener, do task) error {
	// A backup that is interrupted removes its draft.
	ctx, stopCatching := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stopCatching()
	source, err := s.source()
	if err != nil {
		return err
	}
	db, err := open(ctx, source)
	if err != nil {
		return err
	}
	return errors.Join(do(operator{ctx: ctx, db: db, out: cmd.OutOrStdout()}, args), db.Close())
}

// openExisting keeps a mistyped folder from being made, and then banned in or backed up.
func openExisting(ctx context.Context, source database.Source) (*database.DB, error) {
	_, err := os.Stat(filepath.Join(source.Dir, database.FileName))
	if source.URL == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has no database: give the --data or --database that the server has", source.Dir)
	}
	return database.Open(ctx, source)
}

// say prints a line, in which what players have written stays text.
func (o operator) say(line string) error {
	_, err := fmt.Fprintln(o.out, syntax.Printable(line))
	return err
}

func (o operator) backup(args []string) error {
	err := o.db.Backup(o.ctx, args[0])
	if err != nil {
		return err
	}
	return o.say("Wrote " + args[0] + ". It has the host key, so keep it private.")
}

func (o operator) restore(args []string) error {
	err := o.db.Restore(o.ctx, args[0])
	if err != nil {
		return err
	}
	return o.say("Restored " + args[0] + ". If a server is running on this database, start it again.")
}
