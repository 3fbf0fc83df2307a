package command

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/author/tidy"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/spf13/cobra"
)

func newFmtCommand() *cobra.Command {
	f := formatter{files: store.Disk{}}
	command := &cobra.Command{
		Use:   "fmt [PATH...]",
		Short: "Tidy the indents and spaces of files, or of all those in a folder",
		Long: "Tidy the indents and spaces of files, or of all those in a folder, by default the current one.\n" +
			"It keeps comments and art, and names each file that it changes.",
		RunE: func(cmd *cobra.Command, paths []string) error {
			f.out = cmd.OutOrStdout()
			if len(paths) == 0 {
				paths = []string{"."}
			}
			for _, path := range paths {
				f.formatPath(path)
			}
			return errors.Join(f.problems...)
		},
	}
	command.Flags().BoolVar(&f.onlyChecks, "check", false, "change nothing, and fail if a file is not tidy")
	return command
}

// formatter is one run of the command. It goes on to the other files after a problem with one.
type formatter struct {
	files      store.Store
	onlyChecks bool
	out        io.Writer
	problems   []error
}

func (f *formatter) report(err error) {
	if err != nil {
		f.problems = append(f.problems, err)
	}
}

func (f *formatter) formatPath(path string) {
	info, err := f.files.Stat(path)
	at := syntax.Span{File: path}
	kinds := strings.Join(tidy.Extensions(), " ")
	switch {
	case err != nil:
		f.report(err)
	case info.IsDir():
		if f.formatFolder(path) == 0 { // so that a check of the wrong folder does not pass
			f.report(at.Errorf(syntax.MissingFile, "there is nothing to format here").Advise("fmt reads %s", kinds))
		}
	case info.Mode().IsRegular() && tidy.Knows(path):
		f.report(f.formatFile(path))
	default:
		f.report(at.Errorf(syntax.WrongKind, "this cannot be formatted").Advise("fmt reads %s", kinds))
	}
}

// formatFolder passes over what is hidden, and follows no link. It returns how many files it has found.
func (f *formatter) formatFolder(folder string) (found int) {
	entries, err := f.files.ReadDir(folder)
	f.report(err)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			found += f.formatFolder(path)
		case isOurs(entry):
			found++
			f.report(f.formatFile(path))
		}
	}
	return found
}

// isOurs reports whether an entry is a file to format. Other programs have files of rules too.
func isOurs(entry fs.DirEntry) bool {
	name := strings.ToLower(entry.Name())
	return entry.Type().IsRegular() && tidy.Knows(name) && (filepath.Ext(name) != ".rules" || name == pack.RulesFile)
}

func (f *formatter) formatFile(path string) error {
	old, err := store.ReadFile(f.files, path)
	if err != nil {
		return err
	}
	tidied, err := tidy.Format(path, old)
	if err != nil || bytes.Equal(old, tidied) {
		return err
	}
	if f.onlyChecks {
		at := syntax.Span{File: path, Line: firstChangedLine(old, tidied)}
		return at.Errorf(syntax.Suspicious, "this is not tidy").Advise("run halfcell fmt")
	}
	err = store.WriteFile(f.files, path, tidied)
	if err == nil {
		fmt.Fprintln(f.out, syntax.Printable(path))
	}
	return err
}

// firstChangedLine returns a number from 1. If only the kinds of line end differ, it is 0.
func firstChangedLine(old, tidied []byte) int {
	oldLines := strings.SplitAfter(syntax.Decode(old), "\n")
	newLines := strings.SplitAfter(syntax.Decode(tidied), "\n")
	for i, line := range oldLines {
		if i == len(newLines) || line != newLines[i] {
			return i + 1
		}
	}
	return 0
}
