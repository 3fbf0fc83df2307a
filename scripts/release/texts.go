package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/ship/runtimes"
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
	return files, files.addLicences(root)
}

const readme = `Halfcell, an ASCII game engine. Nothing needs installing, and you need no Go.

  ./halfcell                              play
  ./halfcell new mygame                   start a game of your own
  ./halfcell export mygame -o game.html   make a page of it, to send to a friend
  ./halfcell-server                       host the games over SSH

The manual starts at source/README.md. Keep the folders runtimes and source beside the program: to
run it from anywhere, put this folder on your PATH, or make a link to the program.

The folder licences has those of the libraries and fonts that are in Halfcell, and so in your games.
`

// forTests matches the files of the clone that a release leaves out.
var forTests = regexp.MustCompile(`_test\.go$|(^|/)testdata/|^bench/|^\.`)

func (c contents) addSource(root string) error {
	listing, err := run(root, nil, "git", "ls-files", "-z")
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

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// fontsModule has the licences of its fonts in its README.
const fontsModule = "github.com/hajimehoshi/bitmapfont/v4"

// addLicences adds those of Go, and of every module that any runtime or the server is made of.
func (c contents) addLicences(root string) error {
	folders, err := moduleFolders(root)
	if err != nil {
		return err
	}
	for module, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			isLicence := licenceName.MatchString(entry.Name()) || module == fontsModule && entry.Name() == "README.md"
			if !isLicence || entry.IsDir() {
				continue
			}
			err = c.add(path.Join("licences", module, entry.Name()), filepath.Join(folder, entry.Name()))
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// moduleFolders returns the folder of each module that the engine depends on, and that of Go.
func moduleFolders(root string) (map[string]string, error) {
	goRoot, err := run(root, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"go": goRoot}
	for _, target := range allTargets() {
		const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
		env := []string{"GOOS=" + target.OS, "GOARCH=" + target.Arch, "CGO_ENABLED=0"}
		args := []string{"list", "-deps", "-f", format, target.EnginePackage()}
		if slices.Contains(runtimes.Systems(), target) {
			args = append(args, serverPackage)
		}
		listing, err := run(root, env, "go", args...)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listing) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[module] = folder
		}
	}
	return folders, nil
}

// add adds a file of the disk under a name.
func (c contents) add(name, from string) error {
	data, err := os.ReadFile(from)
	c[name] = file{data: data}
	return err
}

// run runs a command in a folder, with more variables, and returns what it prints.
func run(dir string, env []string, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = dir, os.Stderr
	command.Env = append(command.Environ(), env...)
	command.Env = append(command.Env, "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return strings.TrimSpace(string(output)), nil
}
