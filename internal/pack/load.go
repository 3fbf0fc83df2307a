package pack

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// loader sorts a pack's files into what they define, and collects the problems.
type loader struct {
	*Pack       // the one that is being made
	old   *Pack // an earlier build whose parts can be used again, or an empty one
	errs  []error

	isOnDemand bool // see LoadOnDemand
}

func newLoader(files Files, old *Pack) *loader {
	return &loader{Pack: &Pack{Files: files, vocabulary: old.vocabulary, ceiling: old.ceiling}, old: old}
}

// load returns as much of a pack as it can make out, and what is wrong with it.
func (l *loader) load() (*Pack, []error) {
	parts := l.prepare()
	if parts == nil {
		return l.Pack, l.errs
	}
	return l.complete(compile.Compile(*parts))
}

// complete returns the loader's pack, and all its problems, with what the compiler has made of its parts.
func (l *loader) complete(game *compiled.Pack, err error) (*Pack, []error) {
	whole := *l.Pack
	whole.Compiled = game
	whole.rememberSounds(l.old)
	if err == nil && l.IsShared() {
		game.TickBudget = sharedTickBudget
	}
	return &whole, l.Files.blameEncoding(syntax.Flatten(errors.Join(l.errs...), err))
}

// prepare does all that comes before compiling. The parts are nil if there is nothing to compile.
func (l *loader) prepare() *compile.Parts {
	manifest, isPack := l.Files[ManifestFile]
	if !isPack {
		problem := syntax.Span{}.Errorf(syntax.MissingFile, "this is not a pack: it has no %s", ManifestFile)
		l.note(problem.About(ManifestFile).Advise("name the folder that has one"))
		return nil
	}
	var err error
	l.size, err = checkLimits(l.Files)
	if err == nil {
		err = l.checkGrowth()
	}
	if err != nil {
		l.note(err)
		return nil
	}
	l.Manifest, err = parseManifest(manifest)
	l.note(err)
	if l.Go || l.size.mayBePastOwn { // Go cannot learn of a late problem, and limits are enforced at once
		l.isOnDemand = false
	}
	l.spriteKeys = l.keysByName("sprites", ".sprite", ".txt")
	l.loadSounds()
	parts := l.parts()
	l.checkTitleLevel(parts.Levels)
	l.note(l.checkProgram())
	if !l.HasFirstLevel() {
		addStandIns(&parts)
	}
	l.loadCatalog()
	return &parts
}

func (l *loader) note(err error) {
	if err != nil {
		l.errs = append(l.errs, err)
	}
}

// parts returns what the compiler needs.
func (l *loader) parts() compile.Parts {
	return compile.Parts{
		Rules:      l.Files[RulesFile],
		Sprites:    l.loadSprites(),
		Behaviours: l.filesByName("actors", ".actor"),
		Levels:     l.filesByName("levels", ".level"),
		Talks:      l.filesByName("dialogue", ".talk"),
		Meshes:     l.filesByName("meshes", ".obj"),
		Sounds:     l.Sounds,
		Hero:       l.hero,
		Start:      l.start,
		MaxView:    l.MaxView,
		Unicode:    l.Unicode,
		IsForGo:    l.Go,
		FreshSeed:  l.FreshSeed,
		SpriteFile: l.Pack.spriteFile,
		Library:    l.Files.library,
		Vocabulary: l.vocabulary,

		PutsOffScenery: l.isOnDemand,
	}
}

func (p *Pack) spriteFile(name string) File { return p.Files[p.spriteKeys[name]] }

// keysByName returns the keys of a folder's files by the names that they define: each file's own,
// in lower case, without its folders and extension.
func (l *loader) keysByName(folder string, exts ...string) map[string]string {
	keys := map[string]string{}
	for _, key := range l.Files.keysIn(folder) {
		ext := path.Ext(key)
		if !slices.Contains(exts, ext) {
			continue
		}
		name := nameOf(key)
		if other, taken := keys[name]; taken {
			const problem = "the name %s is already that of %s"
			file := syntax.Span{File: l.Files[key].Path}
			l.note(file.Errorf(syntax.Duplicate, problem, syntax.Quote(name), l.Files[other].Path).About(name))
		}
		keys[name] = key
	}
	return keys
}

func nameOf(key string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(key), path.Ext(key)))
}

func (l *loader) filesByName(folder, ext string) map[string]File {
	files := map[string]File{}
	for name, key := range l.keysByName(folder, ext) {
		files[name] = l.Files[key]
	}
	return files
}

func (l *loader) checkTitleLevel(levels map[string]File) {
	_, exists := levels[strings.ToLower(l.TitleLevel)]
	if l.TitleLevel != "" && !exists {
		l.note(l.titleLevel.Unknown("level", syntax.Names(levels)))
	}
}

// loadSprites returns the sprites by name.
func (l *loader) loadSprites() map[string]compiled.Sprite {
	all := make(map[string]compiled.Sprite, len(l.spriteKeys))
	for _, name := range syntax.Names(l.spriteKeys) {
		key := l.spriteKeys[name]
		if l.putsOff(key) {
			all[name] = lateSprite(key, l.Files[key], l.Unicode)
			continue
		}
		sprite, err := l.loadSprite(name)
		l.note(err)
		all[name] = compiled.ReadySprite(sprite)
	}
	return all
}

func (l *loader) loadSprite(name string) (*sprites.Sprite, error) {
	key := l.spriteKeys[name]
	file := l.Files[key]
	isSameFile := l.old.spriteKeys[name] == key && bytes.Equal(l.old.Files[key].Data, file.Data)
	if isSameFile && l.old.Unicode == l.Unicode {
		return l.old.Compiled.Sprites[name].Get()
	}
	return readSprite(key, file, l.Unicode)
}

// readSprite returns the sprite in a file. If its only problem is a glyph past ASCII, that is not nil.
func readSprite(key string, file File, allowsUnicode bool) (*sprites.Sprite, error) {
	sprite, err := sprites.Parse(file.Path, file.Data)
	if err != nil {
		return nil, err
	}
	if !allowsUnicode {
		for at := range GlyphsPastASCII(key, file) {
			return sprite, compile.NotASCII(at)
		}
	}
	return sprite, nil
}

func (l *loader) loadCatalog() {
	if l.old.Catalog != nil && l.Files.sameIn("text", l.old.Files) {
		l.Catalog = l.old.Catalog
		return
	}
	catalog, err := i18n.New(l.Files.catalogues()...)
	l.Catalog = catalog
	l.note(err)
}
