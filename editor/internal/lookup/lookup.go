// Package lookup finds the names that a pack defines, for the editors' lists and forms.
package lookup

import (
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// PlaceLabel is the label of a value that names a place in the level that a door leads to.
const PlaceLabel = "PLACE"

// filesOf returns the keys of a pack's files of one kind, by the name that each defines.
func filesOf(p *pack.Pack, folder, ext string) map[string]string {
	keys := map[string]string{}
	for key := range p.Files {
		if strings.HasPrefix(key, folder+"/") && path.Ext(key) == ext {
			name := strings.TrimSuffix(path.Base(key), ext)
			keys[strings.ToLower(name)] = key
		}
	}
	return keys
}

// LevelFiles returns the keys of a pack's levels, by their names.
func LevelFiles(p *pack.Pack) map[string]string { return filesOf(p, "levels", ".level") }

// Sprites returns the names of a pack's sprites, sorted. The pack may be nil.
func Sprites(p *pack.Pack) []string {
	if p == nil {
		return nil
	}
	return syntax.Names(p.SpriteFiles())
}

// Actors returns the names of a pack's actors, sorted.
func Actors(p *pack.Pack) []string { return syntax.Names(filesOf(p, "actors", ".actor")) }

// Meshes returns the names of a pack's meshes, sorted.
func Meshes(p *pack.Pack) []string { return syntax.Names(filesOf(p, "meshes", ".obj")) }

// Materials returns the names of a pack's materials, in the order of its rules.
func Materials(p *pack.Pack) []string { return declared(p, "material") }

// Tiles returns the names of a pack's kinds of tile, in the order of its rules.
func Tiles(p *pack.Pack) []string { return declared(p, "tile") }

// First returns the first of some names, or a word to show in its place if there is none.
func First(names []string) string {
	if len(names) == 0 {
		return "name"
	}
	return names[0]
}

// declared returns the names that the rules declare with one kind of statement, as they are
// written. The compiled pack has them only in lower case.
func declared(p *pack.Pack, kind string) []string {
	var names []string
	for st := range rules.Table.Statements("", syntax.Decode(p.Files[pack.RulesFile].Data)) {
		if st.Word == kind {
			names = append(names, st.Get("name").Word())
		}
	}
	return names
}

// programs returns the names of a pack's console programs, which include their folders.
func programs(p *pack.Pack) []string {
	var names []string
	for _, key := range filesOf(p, "programs", ".duhasm") {
		name := strings.TrimPrefix(key, "programs/")
		names = append(names, strings.TrimSuffix(name, ".duhasm"))
	}
	slices.Sort(names)
	return names
}

// places returns the names of the places in one of a pack's levels.
func places(p *pack.Pack, levelName string) []string {
	key := LevelFiles(p)[levelName]
	parsed, err := level.Parse("", p.Files[key].Data)
	if err != nil {
		return nil
	}
	return parsed.PlaceNames()
}

// Choices returns the names in a pack that a field of a statement can take, given the label of
// its value, such as "SPRITE". It returns nil if the value is no such name, or the pack is nil.
func Choices(p *pack.Pack, label string, in draft.Draft) []string {
	if p == nil {
		return nil
	}
	switch label {
	case "SPRITE":
		return Sprites(p)
	case "ACTOR":
		return Actors(p)
	case "THING":
		return slices.Concat(Sprites(p), Actors(p))
	case "LEVEL":
		return p.Compiled.Levels()
	case "MESH":
		return Meshes(p)
	case "SONG":
		return p.Sounds.Names(song.Music, song.Jingle)
	case "PROGRAM":
		return programs(p)
	case "SWAP":
		return declared(p, "swap")
	case "MATERIAL":
		return Materials(p)
	case "COUNTER":
		return declared(p, "counter")
	case PlaceLabel:
		return places(p, in.Get("to"))
	case "ANIM":
		sprite := p.Compiled.Sprite(in.Get("sprite"))
		if sprite != nil {
			return sprite.AnimNames()
		}
	}
	return nil
}
