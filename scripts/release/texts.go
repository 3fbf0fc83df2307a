package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/internal/ship/source"
)

// gatherTexts returns the files that are the same in every archive, from the clone at root.
func gatherTexts(root string) (contents, error) {
	files := contents{}
	err := files.addSource(root)
	if err != nil {
		return nil, err
	}
	files["LICENSE"] = files[path.Join(source.ReleaseFolder, "LICENSE")]
	files["README.txt"] = file{data: []byte(readme)}
	return files, nil
}

const readme = `Halfcell, an ASCII game engine. Nothing needs installing, and you need no Go.

  ./halfcell                              play
  ./halfcell new mygame                   start a game of your own
  ./halfcell export mygame -o game.html   make a page of it, to send to a friend
  ./halfcell-server                       host the games over SSH

The manual starts at source/README.md. Keep the folders runtimes and source beside the program: to
run it from anywhere, put this folder on your PATH, or make a link to the program.

The folder licences has those of the libraries and fonts that are in the two programs. Keep it
beside them too: export puts them in your games.
`

// forTests matches the files of the clone that a release leaves out.
var forTests = regexp.MustCompile(`_test\.go$|(^|/)testdata/|^bench/|^\.`)

func (c contents) addSource(root string) error {
	listing, err := run(root, "git", "ls-files", "-z")
	if err != nil {
		return err
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(listing, "\x00"), "\x00") {
		if forTests.MatchString(name) {
			continue
		}
		err = c.add(path.Join(source.ReleaseFolder, name), filepath.Join(root, name))
		if err != nil {
			return err
		}
	}
	return nil
}

// add adds a file of the disk under a name.
func (c contents) add(name, from string) error {
	data, err := os.ReadFile(from)
	c[name] = file{data: data}
	return err
}

// run runs a command in a folder, and returns what it prints.
func run(dir, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = dir, os.Stderr
	command.Env = append(command.Environ(), "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return strings.TrimSpace(string(output)), nil
}
