package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/cli/commandline"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

func newDuhasmCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "duhasm",
		Short: "Run, check, bundle or disassemble a console program",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return usageErrorf("choose run, check, bundle or dis") },
	}
	command.AddCommand(newDuhasmRunCommand())
	command.AddCommand(&cobra.Command{
		Use:   "check FILE...",
		Short: "Compile programs, and warn of names that are never read",
		Args:  cobra.MinimumNArgs(1),
		RunE:  checkPrograms,
	})
	command.AddCommand(&cobra.Command{
		Use:   "bundle FILE",
		Short: "Print a program with its libraries, as one file to share",
		Args:  cobra.ExactArgs(1),
		RunE:  bundleProgram,
	})
	command.AddCommand(&cobra.Command{
		Use:   "dis FILE",
		Short: "Print a program's bytecode",
		Args:  cobra.ExactArgs(1),
		RunE:  disassemble,
	})
	return command
}

func disassemble(cmd *cobra.Command, args []string) error {
	file, err := console.CompileFile(store.Disk{}, args[0])
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), syntax.Printable(file.Disassemble()))
	return err
}

func bundleProgram(cmd *cobra.Command, args []string) error {
	file, err := console.CompileFile(store.Disk{}, args[0])
	if err != nil {
		return err
	}
	text, err := shelf.CleanSource(file.Bundle())
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	_, err = cmd.OutOrStdout().Write(text)
	return err
}

func checkPrograms(cmd *cobra.Command, paths []string) error {
	var errs []error
	for _, path := range paths {
		file, err := console.CompileFile(store.Disk{}, path)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		for _, warning := range file.Warnings() {
			if spoilsText(&warning) {
				errs = append(errs, &warning)
				continue
			}
			warning.Problem = "warning: " + warning.Problem
			fmt.Fprintln(cmd.ErrOrStderr(), translate(cmd, warning.Error()))
		}
	}
	return errors.Join(errs...)
}

type duhasmRunFlags struct {
	headless, debug        bool
	ticks                  int
	seed                   uint64
	keys, disk, mode, lang string
}

func newDuhasmRunCommand() *cobra.Command {
	var f duhasmRunFlags
	command := &cobra.Command{
		Use:   "run FILE",
		Short: "Run a program on a console of its own",
		Args:  cobra.ExactArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	flags := command.Flags()
	flags.BoolVar(&f.headless, "headless", false, "run without a terminal or pacing, and print the last screen")
	flags.BoolVar(&f.debug, "debug", false, "stop in the debugger before the first line")
	flags.IntVar(&f.ticks, "ticks", 60*grid.TickRate, "with --headless, stop after this many ticks")
	flags.StringVar(&f.keys, "keys", "", `with --headless, type one character a tick; \n is Enter and \x13 is Ctrl+S`)
	flags.Uint64Var(&f.seed, "seed", 0, "the seed of RND (default: 0 with --headless, otherwise random)")
	flags.StringVar(&f.disk, "disk", "", "the folder that is the disk (default: a throwaway one)")
	flags.StringVar(&f.mode, "mode", "truecolor", "the colour mode")
	flags.StringVar(&f.lang, "lang", "", "the language (default: English with --headless, otherwise the locale's)")
	return command
}

func (f *duhasmRunFlags) run(cmd *cobra.Command, path string) error {
	given := cmd.Flags().Changed
	if !f.headless && (given("ticks") || given("keys")) {
		return usageErrorf("--ticks and --keys need --headless")
	}
	if f.headless && f.debug {
		return usageErrorf("--debug needs a terminal, so it cannot go with --headless")
	}
	if f.ticks < 0 {
		return usageErrorf("--ticks cannot be negative")
	}
	keys, err := unescapeKeys(f.keys)
	if err != nil {
		return err
	}
	mode, err := findMode(f.mode)
	if err != nil {
		return err
	}
	if !f.headless && !given("seed") {
		f.seed = rand.Uint64()
	}
	catalog, err := f.catalog(path)
	if err != nil {
		return err
	}
	file, err := console.CompileFile(store.Disk{}, path)
	if err != nil {
		return err
	}
	for _, warning := range file.Warnings() {
		if spoilsText(&warning) {
			warn(cmd, &warning)
		}
	}
	config := console.Config{Seed: f.seed, Catalog: func() *i18n.Catalog { return catalog }}
	if f.disk != "" {
		config.Disk = console.NewDisk(store.Disk{}, f.disk)
	}
	if f.headless {
		config.Log = func(line scriptlog.Line) { fmt.Fprintln(cmd.ErrOrStderr(), line) }
	}
	session := file.Start(config)
	keep := func() error { return errors.Join(session.Close(), session.Err()) }
	if f.headless {
		session.RunHeadless(f.ticks, keys)
		screen := session.Screen()
		if screen != "" {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), screen)
		}
		return errors.Join(err, keep())
	}
	game := &consoleGame{lone: loneConsole{session: session, catalog: catalog}, wantsDebugger: f.debug}
	run := func(ctx context.Context) error {
		defer game.closeDebugger()
		return halfcell.Run(ctx, game, halfcell.Options{Mode: mode, Catalog: catalog})
	}
	return runThenKeep(cmd.Context(), run, keep)
}

// catalog returns the strings for the program at path, in the language that the flags ask for.
func (f *duhasmRunFlags) catalog(path string) (*i18n.Catalog, error) {
	catalog, err := catalogBeside(path)
	if err != nil {
		return nil, err
	}
	getenv := os.Getenv
	if f.headless {
		getenv = noLocale
	}
	catalog, err = catalog.Choose(f.lang, getenv)
	if err != nil {
		return nil, commandline.Usage(err)
	}
	return catalog, nil
}

// catalogBeside returns the engine's strings, and those of the pack whose programs folder holds path.
func catalogBeside(path string) (*i18n.Catalog, error) {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil || filepath.Base(dir) != "programs" {
		return i18n.Engine(), nil
	}
	var files []i18n.File
	text := filepath.Join(filepath.Dir(path), "..", "text")
	names, _ := fs.Glob(store.Disk{}.Confine(text), "*.toml") // it fails only for a bad pattern
	for _, name := range names {
		file := i18n.File{Name: filepath.Join(text, name)}
		file.Data, err = readFile(file.Name)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return i18n.New(files...)
}

// unescapeKeys reads the value of --keys, whose escapes are those of a string in Go.
func unescapeKeys(text string) ([]rune, error) {
	var keys []rune
	for text != "" {
		quote := byte(0)
		if strings.HasPrefix(text, `\'`) || strings.HasPrefix(text, `\"`) {
			quote = text[1]
		}
		key, _, rest, err := strconv.UnquoteChar(text, quote)
		if err != nil {
			return nil, usageErrorf(`--keys has a bad escape at %q; write \n, \t, \b, \xNN, \\, \' or \"`, text)
		}
		keys = append(keys, key)
		text = rest
	}
	return keys, nil
}
