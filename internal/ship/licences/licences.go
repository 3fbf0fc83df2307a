// Package licences gathers the licences of all that a program is made of, as one text to go with it. It reads
// them from Go's own folder and from the folders of the modules, so they are always those of the versions in use.
package licences

import (
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/ship/source"
)

// engineLicence is a copy of the file LICENSE, which an installed program may have no way to.
//
//go:embed halfcell.txt
var engineLicence string

// Folders has the folder of each module of a program, by its path, and that of Go itself.
type Folders map[string]string

// goName stands for Go among the modules.
const goName = "Go"

const preface = "This program is made with the Halfcell engine, and holds the libraries and fonts that are named " +
	"below.\nThese are their licences. They do not cover a game's own code, art, sound or text.\n"

// Text returns the licences of the engine and of the modules. One that several have, word for word, is given once.
func (f Folders) Text() ([]byte, error) {
	texts := []string{engineLicence}
	holders := map[string][]string{engineLicence: {source.Module}}
	for _, module := range slices.Sorted(maps.Keys(f)) {
		if module == source.Module {
			continue
		}
		found, err := readFolder(module, f[module])
		if err != nil {
			return nil, fmt.Errorf("cannot read the licence of %s: %w", module, err)
		}
		for _, text := range found {
			if holders[text] == nil {
				texts = append(texts, text)
			}
			holders[text] = append(holders[text], module)
		}
	}
	all := bytes.NewBufferString(preface)
	rule := strings.Repeat("=", 78)
	for _, text := range texts {
		fmt.Fprintf(all, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, strings.Join(holders[text], "\n"), strings.TrimSpace(text))
	}
	return all.Bytes(), nil
}

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)`)

// fontsModule has the licences of its fonts in its README.
const fontsModule = "github.com/hajimehoshi/bitmapfont/v4"

// readFolder returns the texts of the licences at the top of a module.
func readFolder(module, folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, entry := range entries {
		name := entry.Name()
		isLicence := licenceName.MatchString(name) || module == fontsModule && name == "README.md"
		if !isLicence || entry.IsDir() || filepath.Ext(name) == ".go" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return nil, err
		}
		texts = append(texts, strings.ReplaceAll(string(text), "\r\n", "\n"))
	}
	return texts, nil
}
