package licences

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"unicode"
)

// GoCommand returns the go command with some arguments, in the folder and the environment of a build.
type GoCommand func(args ...string) *exec.Cmd

// lines runs the command, and returns the lines that it prints.
func (g GoCommand) lines(args ...string) ([]string, error) {
	output, err := g(args...).Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' || r == '\r' }), nil
}

// goFolders returns the folders of Go and of its module cache.
func (g GoCommand) goFolders() (root, cache string, err error) {
	folders, err := g.lines("env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return "", "", err
	}
	if len(folders) != 2 {
		return "", "", fmt.Errorf("go env gives the folders %q", folders)
	}
	return folders[0], folders[1], nil
}

// OfPackage returns the folders of all that a main package is built from, but for its own module. The fonts
// are always among them: the runtime of a page does not import them, but the page carries their glyphs.
func OfPackage(goCommand GoCommand, name, tags string) (Folders, error) {
	root, _, err := goCommand.goFolders()
	if err != nil {
		return nil, err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := goCommand.lines("list", "-deps", "-buildvcs=false", "-tags="+tags, "-f", format, name, fontsModule)
	if err != nil {
		return nil, err
	}
	folders := Folders{goName: root}
	for _, line := range modules {
		module, folder, _ := strings.Cut(line, " ")
		folders[module] = folder
	}
	return folders, nil
}

// OfProgram is OfPackage for a program that has been built on this machine, whose modules are so in Go's cache.
func OfProgram(goCommand GoCommand, info *debug.BuildInfo) (Folders, error) {
	root, cache, err := goCommand.goFolders()
	if err != nil {
		return nil, err
	}
	folders := Folders{goName: root}
	for _, module := range info.Deps {
		used := cmp.Or(module.Replace, module)
		if strings.HasPrefix(used.Version, "v") {
			folders[module.Path] = filepath.Join(cache, cacheName(used.Path+"@"+used.Version))
		} else {
			folders[module.Path] = used.Path // a folder has replaced it
		}
	}
	return folders, nil
}

// cacheName writes each capital as "!" and its small letter, as Go's module cache does.
func cacheName(name string) string {
	var escaped strings.Builder
	for _, letter := range name {
		if unicode.IsUpper(letter) {
			escaped.WriteByte('!')
		}
		escaped.WriteRune(unicode.ToLower(letter))
	}
	return escaped.String()
}
