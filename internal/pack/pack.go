// Package pack loads packs: the folders and zips of text files that games are made of.
// docs/packs.md describes their layout.
package pack

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/sprites"
)

// Pack is a loaded game. It never changes; after an edit, load another.
type Pack struct {
	Manifest
	Compiled *compiled.Pack
	Game     *compiled.Pack // Deprecated: use Compiled.
	Catalog  *i18n.Catalog  // the pack's strings over the engine's, in English
	Sounds   song.Bank      // songs and effects by name, for halfcell.Host
	Files    Files

	vocabulary compiled.Vocabulary
	spriteKeys map[string]string
}

// Load checks and compiles a pack. The error lists every problem that it can find, a line
// each, as "file:line:col: problem".
func Load(files Files, vocabulary compiled.Vocabulary) (*Pack, error) {
	return (&Pack{vocabulary: vocabulary}).With(files)
}

// With loads other files, such as an edit of the pack's own, with the same vocabulary.
// The sprites, sounds and catalogues that have not changed are not read again. Load leaves a
// faulty program for its console to report, but With refuses one that is new.
func (p *Pack) With(files Files) (*Pack, error) {
	changed, errs := load(files, p)
	if p.Files != nil && !sameFolder(files, p.Files, "programs/") {
		before, _ := p.Files.checkPrograms()
		after, _ := files.checkPrograms()
		errs = append(errs, slices.DeleteFunc(after, func(fault error) bool {
			return slices.ContainsFunc(before, func(old error) bool { return old.Error() == fault.Error() })
		})...)
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return changed, nil
}

// load returns as much of a pack as it can make out, and what is wrong with it.
func load(files Files, old *Pack) (*Pack, []error) {
	vocabulary := old.vocabulary
	p := &Pack{Files: files, vocabulary: vocabulary}
	manifest, ok := files[manifestFile]
	if !ok {
		return p, []error{errors.New("this is not a pack: it has no " + manifestFile + "; name the folder that has one")}
	}
	if err := checkLimits(files); err != nil {
		return p, []error{err}
	}
	l := loader{files: files, old: old}
	var err error
	p.Manifest, err = parseManifest(manifest)
	l.note(err)
	p.spriteKeys = l.named("sprites", ".sprite", ".txt")
	p.Sounds = old.Sounds
	if p.Sounds == nil || !sameFolder(files, old.Files, "sound/") { // a song that is the same plays on
		p.Sounds = l.sounds()
	}
	parts := compile.Parts{
		Rules: files[rulesFile], Sprites: l.sprites(p.spriteKeys, p.Unicode),
		Behaviours: l.byName("actors", ".actor"), Levels: l.byName("levels", ".level"),
		Talks: l.byName("dialogue", ".talk"), Meshes: l.byName("meshes", ".obj"), Sounds: p.Sounds,
		Hero: p.hero, Start: p.start, MaxView: p.MaxView, Unicode: p.Unicode, Vocabulary: vocabulary,
		SpritePath: func(name string) string { return files[p.spriteKeys[name]].Path },
		Library:    files.library,
	}
	if _, ok := parts.Levels[strings.ToLower(p.TitleLevel)]; !ok && p.TitleLevel != "" {
		l.note(p.titleLevel.At.OldErrorf("no level %s%s", syntax.Quote(p.TitleLevel), syntax.Hint(p.TitleLevel, syntax.Names(parts.Levels))))
	}
	p.Catalog = old.Catalog
	if p.Catalog == nil || !sameFolder(files, old.Files, "text/") {
		p.Catalog, err = i18n.New(catalogues(files)...)
		l.note(err)
	}
	p.Compiled, err = compile.Compile(parts)
	p.Game = p.Compiled
	l.note(err)
	return p, l.errs
}

// sameFolder reports whether a and b have the same files under a prefix.
func sameFolder(a, b Files, prefix string) bool {
	covers := func(a, b Files) bool {
		for key, file := range a {
			if strings.HasPrefix(key, prefix) && (b[key].Path != file.Path || !bytes.Equal(b[key].Data, file.Data)) {
				return false
			}
		}
		return true
	}
	return covers(a, b) && covers(b, a)
}

// SpriteFiles returns, by the name of each sprite, the key of its file in Files.
func (p *Pack) SpriteFiles() map[string]string { return p.spriteKeys }

// Programs returns the pack's DUHASM programs, under "programs".
func (files Files) Programs() fs.FS {
	programs := fstest.MapFS{}
	for key, file := range files {
		if strings.HasPrefix(key, "programs/") {
			programs[key] = &fstest.MapFile{Data: file.Data}
		}
	}
	return programs
}

// Hash returns a short digest of everything that the simulation reads. How the files'
// lines end does not count.
func (p *Pack) Hash() string { return p.digest("text/", "sound/") }

// SameRules reports whether p and q differ in nothing but sprites, text, programs and sound.
func (p *Pack) SameRules(q *Pack) bool {
	others := []string{"text/", "sprites/", "programs/", "sound/"}
	return p.digest(others...) == q.digest(others...)
}

func (p *Pack) digest(leftOut ...string) string {
	h := sha256.New()
next:
	for _, key := range syntax.Names(p.Files) {
		for _, folder := range leftOut {
			if strings.HasPrefix(key, folder) {
				continue next
			}
		}
		fmt.Fprintf(h, "%s\x00%s\x00", key, strings.TrimRight(syntax.Decode(p.Files[key].Data), "\n"))
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:8])
}

// loader sorts a pack's files into what they define, and collects the problems.
type loader struct {
	files Files
	old   *Pack // an earlier build, or an empty one
	errs  []error
}

func (l *loader) note(err error) {
	if err != nil {
		l.errs = append(l.errs, err)
	}
}

// named returns the keys of a folder's files by the names that they define: each file's own,
// in lower case, without its folders and extension.
func (l *loader) named(folder string, exts ...string) map[string]string {
	keys := map[string]string{}
	for _, key := range syntax.Names(l.files) {
		for _, ext := range exts {
			if !strings.HasPrefix(key, folder+"/") || path.Ext(key) != ext {
				continue
			}
			name := strings.ToLower(strings.TrimSuffix(path.Base(key), ext))
			if other, taken := keys[name]; taken {
				l.note(syntax.Span{File: l.files[key].Path}.OldErrorf("the name %s is already that of %s", syntax.Quote(name), l.files[other].Path))
			}
			keys[name] = key
		}
	}
	return keys
}

func (l *loader) byName(folder, ext string) map[string]File {
	files := map[string]File{}
	for name, key := range l.named(folder, ext) {
		files[name] = l.files[key]
	}
	return files
}

func (l *loader) sprites(keys map[string]string, unicode bool) map[string]*sprites.Sprite {
	all := map[string]*sprites.Sprite{}
	for _, name := range syntax.Names(keys) {
		file := l.files[keys[name]]
		if key, ok := l.old.spriteKeys[name]; ok && key == keys[name] && l.old.Unicode == unicode && bytes.Equal(l.old.Files[key].Data, file.Data) {
			all[name] = l.old.Compiled.Sprite(name)
			continue
		}
		s, err := sprites.Parse(file.Path, file.Data)
		all[name] = s
		if err != nil {
			l.note(err)
		} else if at, found := firstNonASCII(file); found && !unicode {
			l.note(at.OldErrorf("%s", compile.NotASCII))
		}
	}
	return all
}

// firstNonASCII returns the place of the first glyph outside ASCII in a sprite file's art.
func firstNonASCII(file File) (syntax.Span, bool) {
	plain := strings.EqualFold(path.Ext(file.Path), ".txt")
	number := 0
	for line := range strings.Lines(syntax.Decode(file.Data)) {
		number++
		if !plain {
			if !strings.HasPrefix(strings.TrimLeft(line, " \t"), "|") {
				continue
			}
			line = line[:strings.LastIndexByte(line, '|')] // a comment may follow
		}
		at := strings.IndexFunc(line, func(r rune) bool { return r > '~' })
		if at >= 0 {
			return syntax.Span{File: file.Path, Line: number, Col: len([]rune(line[:at])) + 1}, true
		}
	}
	return syntax.Span{}, false
}

func catalogues(all Files) []i18n.File {
	var files []i18n.File
	for _, key := range syntax.Names(all) {
		if strings.HasPrefix(key, "text/") {
			files = append(files, i18n.File{Name: all[key].Path, Data: all[key].Data})
		}
	}
	return files
}

func (l *loader) sounds() song.Bank {
	sounds := song.Bank{}
	for _, key := range syntax.Names(l.files) {
		if strings.HasPrefix(key, "sound/") {
			l.note(sounds.Add(l.files[key].Path, l.files[key].Data))
		}
	}
	return sounds
}

// library finds the DUHASM that a behaviour uses, in the actors folder.
func (files Files) library(name, _ string) (string, []byte, error) {
	file, ok := files[path.Join("actors", strings.TrimSuffix(name, ".duhasm")+".duhasm")]
	if !ok {
		return "", nil, fmt.Errorf("no library %s in the actors folder", syntax.Quote(name))
	}
	return file.Path, file.Data, nil
}
