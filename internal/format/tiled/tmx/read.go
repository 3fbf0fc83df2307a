package tmx

import (
	"cmp"
	"image"
	"image/color"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Opener returns the contents of a tile set or a template that a map names.
type Opener func(path string) ([]byte, error)

// reader interprets elements. It keeps its first error and carries on with harmless values.
type reader struct {
	open     Opener
	files    map[string]*element // by path
	tilesets map[*element]*Tileset
	result   *Map
	err      error

	bytes, elements, tiles int // so far, against their limits
}

// Read returns the map in a file. The error is a diagnostic.
func Read(file string, data []byte, open Opener) (*Map, error) {
	r := &reader{open: open, files: map[string]*element{}, tilesets: map[*element]*Tileset{}, bytes: len(data)}
	root := r.parse(file, data, "map")
	if root != nil {
		r.readMap(root)
	}
	if r.err != nil {
		return nil, r.err
	}
	return r.result, nil
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) readMap(e *element) {
	orientation := cmp.Or(e.get("orientation"), "orthogonal")
	if orientation != "orthogonal" {
		const problem = "the map's orientation is %s, and only an orthogonal one can be a level"
		r.fail(e.at.Errorf(syntax.WrongKind, problem, syntax.Quote(orientation)))
	}
	r.result = &Map{
		At:             e.at,
		Infinite:       r.flag(e, "infinite", false),
		TileSize:       Pair{float64(r.size(e, "tilewidth")), float64(r.size(e, "tileheight"))},
		Background:     r.color(e, "backgroundcolor", color.NRGBA{}),
		ParallaxOrigin: r.pair(e, "parallaxoriginx", "parallaxoriginy", 0),
		Properties:     r.readProperties(e),
		tilesets:       r.readTilesets(e),
	}
	if !r.result.Infinite {
		r.result.Size = image.Pt(r.size(e, "width"), r.size(e, "height"))
	}
	r.readLayers(e, &Layer{Opacity: 1, Tint: white, Parallax: Pair{1, 1}})
}

// parse returns the outermost element of a file, which must be of a kind, or nil.
func (r *reader) parse(file string, data []byte, kind string) *element {
	root, err := parse(file, data, &r.elements)
	if err != nil {
		r.fail(err)
		return nil
	}
	return r.expect(root, kind)
}

func (r *reader) expect(root *element, kind string) *element {
	if root.name != kind {
		r.fail(root.at.Errorf(syntax.WrongKind, "this holds Tiled's %s, and not its %q", syntax.Quote(root.name), kind))
		return nil
	}
	return root
}

// follow returns the outermost element of the file that an attribute names, or nil.
func (r *reader) follow(e *element, attribute, kind string) *element {
	name := strings.ReplaceAll(e.get(attribute), `\`, "/")
	path := filepath.Clean(filepath.FromSlash(name))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(e.at.File), path)
	}
	switch {
	case r.err != nil:
		return nil
	case strings.HasPrefix(name, "//") || strings.HasPrefix(name, "/??/") || strings.Contains(name, "://"):
		// On Windows, even to look at such a path would log in to the machine that it names.
		remote := e.at.Errorf(syntax.BadValue, "%s is on another machine", syntax.Quote(name))
		r.fail(remote.Advise("put a copy beside the map, and use that"))
		return nil
	case r.files[path] != nil:
		return r.expect(r.files[path], kind)
	}
	data, err := r.open(path)
	r.bytes += len(data)
	switch {
	case err != nil:
		missing := e.at.Errorf(syntax.MissingFile, "cannot read a file that the map needs: %.300v", err)
		missing.Cause = err
		r.fail(missing)
	case len(r.files) == MaxFiles || r.bytes > MaxBytes:
		const problem = "the map is past the limit of %d files, or %d MiB in all"
		r.fail(e.at.Errorf(syntax.OverLimit, problem, MaxFiles, MaxBytes>>20))
	default:
		r.files[path] = r.parse(path, data, kind)
	}
	return r.files[path]
}

// inherit returns some properties followed by those that they override. Each copy counts as an
// element, or a few objects with one huge template could take any amount of memory.
func (r *reader) inherit(at syntax.Span, own, inherited Properties) Properties {
	r.spend(at, len(inherited))
	if len(own)+len(inherited) > MaxProperties {
		r.fail(at.Errorf(syntax.OverLimit, "this is past the limit of %d properties", MaxProperties))
	}
	if r.err != nil {
		return own
	}
	return append(own, inherited...)
}

func (r *reader) spend(at syntax.Span, elements int) {
	r.elements += elements
	if r.elements > MaxElements {
		r.fail(tooManyElements(at))
	}
}
