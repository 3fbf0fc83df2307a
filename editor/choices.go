package editor

import (
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/statement"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// keys returns, by the name that each defines, the keys of the pack's files in a folder.
func (e *Editor) keys(folder, ext string) map[string]string {
	keys := map[string]string{}
	for key := range e.work.Pack().Files {
		if strings.HasPrefix(key, folder+"/") && path.Ext(key) == ext {
			keys[strings.ToLower(strings.TrimSuffix(path.Base(key), ext))] = key
		}
	}
	return keys
}

// declared returns the names that the rules declare with a statement, such as "swap".
func (e *Editor) declared(kind string) (names []string) {
	scanner := syntax.NewPlainScanner("", syntax.Decode(e.work.Pack().Files["game.rules"].Data))
	for st := scanner.Next(); st != nil; st = scanner.Next() {
		if st.Accept(kind) {
			names = append(names, st.Word(""))
		}
	}
	return names
}

// choices returns the names in the pack that a field of s can take, given the field's Words.
func (e *Editor) choices(words string, s statement.Statement) []string {
	if e.work == nil {
		return nil
	}
	pack := e.work.Pack()
	switch strings.TrimSuffix(words, ",") {
	case "SPRITE":
		return syntax.Names(pack.SpriteFiles())
	case "ACTOR":
		return syntax.Names(e.keys("actors", ".actor"))
	case "THING":
		return slices.Concat(e.choices("SPRITE", s), e.choices("ACTOR", s))
	case "LEVEL":
		return pack.Game.Levels()
	case "MESH":
		return syntax.Names(e.keys("meshes", ".obj"))
	case "SONG":
		return syntax.Names(e.keys("sound", ".song"))
	case "PROGRAM":
		var names []string
		for _, key := range e.keys("programs", ".duhasm") {
			names = append(names, strings.TrimSuffix(strings.TrimPrefix(key, "programs/"), ".duhasm"))
		}
		return slices.Sorted(slices.Values(names))
	case "SWAP", "MATERIAL", "COUNTER":
		return e.declared(strings.ToLower(strings.TrimSuffix(words, ",")))
	case "ANIM":
		if sprite := pack.Game.Sprite(s.Get("sprite")); sprite != nil {
			return sprite.AnimNames()
		}
	case "PLACE":
		if l, err := level.Parse("", pack.Files[e.keys("levels", ".level")[s.Get("to")]].Data); err == nil {
			return l.PlaceNames()
		}
	}
	return nil
}
