package pack

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

const manifestVersion = 1

// Manifest is what a pack's pack.toml says.
type Manifest struct {
	ID         string     // keys the pack's saves, mods and console disk; safe as a folder's name
	Name       string     // for the title screen; the catalogue's string game.name comes first
	TitleLevel string     // the level that shows behind the title screen, or ""
	MaxView    grid.Point // the most cells that a large terminal sees
	LookUp     int        // rows by which the middle of the view is above the hero
	Unicode    bool       // art may use characters outside ASCII

	hero, start, titleLevel syntax.Name
}

var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// The bounds of a manifest's max_view.
var leastView, mostView = grid.Pt(80, 25), grid.Pt(500, 200)

// mostLookUp keeps the hero inside the least view.
const mostLookUp = 5

func parseManifest(file File) (Manifest, error) {
	var keys struct {
		Format     int    `toml:"format"`
		ID         string `toml:"id"`
		Name       string `toml:"name"`
		Hero       string `toml:"hero"`
		Start      string `toml:"start"`
		TitleLevel string `toml:"title_level"`
		MaxView    string `toml:"max_view"`
		LookUp     int    `toml:"look_up"`
		Charset    string `toml:"charset"`
	}
	doc, err := syntax.ReadTOML(file.Path, file.Data, manifestVersion, &keys)
	if err != nil && keys.Start == "" {
		return Manifest{Unicode: true}, err // so that no art is blamed for it
	}
	m := Manifest{
		ID: keys.ID, Name: syntax.Printable(cmp.Or(keys.Name, keys.ID)), TitleLevel: keys.TitleLevel, LookUp: keys.LookUp, Unicode: keys.Charset == "unicode",
		hero:       syntax.Name{Text: cmp.Or(keys.Hero, "hero"), At: doc.Find("hero")},
		start:      syntax.Name{Text: keys.Start, At: doc.Find("start")},
		titleLevel: syntax.Name{Text: keys.TitleLevel, At: doc.Find("title_level")},
	}
	errs := []error{err}
	if !validID.MatchString(m.ID) {
		errs = append(errs, doc.Find("id").OldErrorf(`the pack needs an id of lower-case letters, digits, - and _, as in id = "my-game"`))
	}
	if keys.Start == "" {
		errs = append(errs, m.start.At.OldErrorf(`the pack needs a first level, as in start = "docks"`))
	}
	charsets := []string{"ascii", "unicode"}
	if keys.Charset != "" && keys.Charset != "ascii" && !m.Unicode {
		errs = append(errs, doc.Find("charset").OldErrorf("no charset %s%s", syntax.Quote(keys.Charset), syntax.Choices(keys.Charset, charsets)))
	}
	if m.LookUp < -mostLookUp || m.LookUp > mostLookUp {
		errs = append(errs, doc.Find("look_up").OldErrorf("look_up must be from %d to %d rows", -mostLookUp, mostLookUp))
	}
	_, err = fmt.Sscanf(strings.ToLower(cmp.Or(keys.MaxView, "160x50"))+"\n", "%dx%d\n", &m.MaxView.X, &m.MaxView.Y)
	if err != nil || !m.MaxView.In(grid.Rect{Min: leastView, Max: mostView.Add(grid.Pt(1, 1))}) {
		errs = append(errs, doc.Find("max_view").OldErrorf(`max_view must be from "%dx%d" to "%dx%d"`, leastView.X, leastView.Y, mostView.X, mostView.Y))
	}
	return m, errors.Join(errs...)
}
