package pack

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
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
	Program    string     // the console program that a new game starts in, or ""
	MaxView    grid.Point // the most cells that a large terminal sees
	LookUp     int        // rows by which the middle of the view is above the hero
	Unicode    bool       // art may use characters outside ASCII
	FreshSeed  bool       // each new game is to have random numbers of its own
	Go         bool       // the pack is the assets of a game that is written in Go
	SkipTitle  bool       // that game starts at once, with no title screen of the engine's
	NoContinue bool       // that game's save is what outlasts its plays, such as best scores
	TapsOnly   bool       // that game heeds no held key

	hero, start, titleLevel, program syntax.Name
}

var validID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// The bounds of a manifest's max_view.
var leastView, mostView = grid.Pt(80, 25), grid.Pt(500, 200)

// mostLookUp keeps the hero inside the least view.
const mostLookUp = 5

// defaultView is the max_view of a manifest that gives none.
const defaultView = "160x50"

// manifestKeys is pack.toml as it is written.
type manifestKeys struct {
	Format     int    `toml:"format"`
	ID         string `toml:"id"`
	Name       string `toml:"name"`
	Hero       string `toml:"hero"`
	Start      string `toml:"start"`
	TitleLevel string `toml:"title_level"`
	Program    string `toml:"program"`
	MaxView    string `toml:"max_view"`
	LookUp     int    `toml:"look_up"`
	Charset    string `toml:"charset"`
	FreshSeed  bool   `toml:"fresh_seed"`
	Go         bool   `toml:"go"`
	SkipTitle  bool   `toml:"skip_title"`
	NoContinue bool   `toml:"no_continue"`
	TapsOnly   bool   `toml:"taps_only"`
}

func parseManifest(file File) (Manifest, error) {
	var keys manifestKeys
	doc, err := syntax.ReadTOML(file.Path, file.Data, manifestVersion, &keys)
	if err != nil && !keys.hasBeginning() {
		return Manifest{Unicode: true}, err // so that no art is blamed for it
	}
	m := Manifest{
		ID:         keys.ID,
		Name:       syntax.Printable(cmp.Or(keys.Name, keys.ID)),
		TitleLevel: keys.TitleLevel,
		Program:    keys.Program,
		LookUp:     keys.LookUp,
		Unicode:    keys.Charset != "" && keys.Charset != "ascii", // a misspelt one must not blame the art too
		FreshSeed:  keys.FreshSeed,
		Go:         keys.Go,
		SkipTitle:  keys.SkipTitle,
		NoContinue: keys.NoContinue,
		TapsOnly:   keys.TapsOnly,
		hero:       syntax.Name{Text: cmp.Or(keys.Hero, "hero"), At: doc.Find("hero")},
		start:      syntax.Name{Text: keys.Start, At: doc.Find("start")},
		titleLevel: syntax.Name{Text: keys.TitleLevel, At: doc.Find("title_level")},
		program:    syntax.Name{Text: keys.Program, At: doc.Find("program")},
	}
	var viewErr error
	m.MaxView, viewErr = parseView(cmp.Or(keys.MaxView, defaultView), doc.Find("max_view"))
	return m, errors.Join(err, keys.check(doc), viewErr)
}

func (keys *manifestKeys) check(doc syntax.TOML) error {
	var errs []error
	if !validID.MatchString(keys.ID) {
		const problem = `the pack needs an id of lower-case letters, digits, - and _, as in id = "my-game"`
		errs = append(errs, doc.Find("id").Errorf(syntax.BadValue, problem))
	}
	errs = append(errs, keys.checkBeginning(doc))
	charsets := []string{"ascii", "unicode"}
	if keys.Charset != "" && !slices.Contains(charsets, keys.Charset) {
		problem := doc.Find("charset").Errorf(syntax.BadValue, "no charset %s", syntax.Quote(keys.Charset))
		errs = append(errs, problem.Offer(keys.Charset, charsets))
	}
	if keys.LookUp < -mostLookUp || keys.LookUp > mostLookUp {
		const problem = "look_up must be from %d to %d rows"
		errs = append(errs, doc.Find("look_up").Errorf(syntax.BadValue, problem, -mostLookUp, mostLookUp))
	}
	return errors.Join(errs...)
}

// hasBeginning reports whether the manifest says what a new game starts with.
func (keys *manifestKeys) hasBeginning() bool {
	return keys.Start != "" || keys.Program != "" || keys.Go
}

func (keys *manifestKeys) checkBeginning(doc syntax.TOML) error {
	switch {
	case !keys.hasBeginning():
		problem := doc.Find("start").Errorf(syntax.Missing, `the pack needs a first level, as in start = "docks"`)
		return problem.Advise("the assets of a game written in Go say go = true in its place")
	case keys.Go && (keys.Start != "" || keys.Program != ""):
		problem := doc.Find("go").Errorf(syntax.Misplaced, "a game written in Go starts in no level or program")
		return problem.Advise("take out start and program")
	case keys.SkipTitle && !keys.Go:
		return onlyForGo(doc.Find("skip_title"), "skip_title")
	case keys.NoContinue && !keys.Go:
		return onlyForGo(doc.Find("no_continue"), "no_continue")
	case keys.TapsOnly && !keys.Go:
		return onlyForGo(doc.Find("taps_only"), "taps_only")
	}
	return nil
}

func onlyForGo(at syntax.Span, key string) error {
	return at.Errorf(syntax.Misplaced, "%s is only for a game written in Go", key)
}

func parseView(text string, at syntax.Span) (grid.Point, error) {
	var view grid.Point
	_, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &view.X, &view.Y)
	allowed := grid.Rect{Min: leastView, Max: mostView.Add(grid.Pt(1, 1))}
	if err != nil || !view.In(allowed) {
		const problem = `max_view must be from "%dx%d" to "%dx%d"`
		return view, at.Errorf(syntax.BadValue, problem, leastView.X, leastView.Y, mostView.X, mostView.Y)
	}
	return view, nil
}

// IsID reports whether a text can be the id of a pack.
func IsID(text string) bool { return validID.MatchString(text) }

// IDOf returns the id that the text of a manifest gives, or "".
func IDOf(manifest []byte) string {
	parsed, _ := parseManifest(File{Data: manifest}) // its other faults do not matter here
	return parsed.ID
}
