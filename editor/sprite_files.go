package editor

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/ui"
	"github.com/halfcell/halfcell/sprites"
)

// This file opens, imports, exports and names sprites.

const nativeExt = ".sprite"

func extOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

func withExt(name, ext string) string { return strings.TrimSuffix(name, filepath.Ext(name)) + ext }

// OpenFile opens a sprite or another editor's art, or a new sprite if there is no such file.
// A sprite or a level of the workspace's pack is edited as a part of it.
func (e *Editor) OpenFile(name string) error {
	s, err := e.openFile(name)
	if err == nil {
		e.push(s)
	}
	return err
}

func (e *Editor) openFile(name string) (screen, error) {
	if s := e.openInPack(name); s != nil {
		return s, nil
	}
	data, err := syntax.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) && (extOf(name) == nativeExt || extOf(name) == ".txt") {
		ed := newSpriteEditor(e, blankSprite(grid.Pt(20, 8)), &file{path: name}, nil)
		ed.unsized = true
		return ed, nil
	} else if err != nil {
		return nil, err
	}
	var warnings []error
	s, err := convert.Read(name, data, convert.Options{Warn: func(err error) { warnings = append(warnings, err) }})
	if err != nil {
		return nil, err
	}
	f := &file{path: name, expected: append([]byte{}, data...)}
	if extOf(name) != nativeExt {
		if data = nil; extOf(name) != ".txt" {
			f = &file{path: withExt(name, nativeExt)} // an import leaves its source alone
		}
	}
	ed := newSpriteEditor(e, s, f, data)
	if ed.report(errors.Join(warnings...)) && f.path != name {
		ed.say("imported", "file", filepath.Base(f.path))
	}
	return ed, nil
}

func blankSprite(size grid.Point) *sprites.Sprite { return sprites.FromGrid(grid.New(size.X, size.Y)) }

// openInPack returns the editor for a file of the pack, or nil if it is none.
func (e *Editor) openInPack(name string) screen {
	wanted, err := os.Stat(name)
	if e.work == nil || err != nil {
		return nil
	}
	isWanted := func(key string) bool {
		info, err := os.Stat(e.work.Pack().Files[key].Path)
		return err == nil && os.SameFile(info, wanted)
	}
	for sprite, key := range e.work.Pack().SpriteFiles() {
		if isWanted(key) {
			return e.openSprite(sprite)
		}
	}
	for level, key := range e.keys("levels", ".level") {
		if isWanted(key) {
			return newLevelEditor(e, level)
		}
	}
	return nil
}

// openSprite returns the editor for one of the pack's sprites.
func (e *Editor) openSprite(name string) *spriteEditor {
	pack := e.work.Pack()
	key := pack.SpriteFiles()[name]
	var previous []byte
	if path.Ext(key) == nativeExt {
		previous = pack.Files[key].Data
	}
	return newSpriteEditor(e, pack.Game.Sprite(name), e.packFile(key), previous)
}

// spriteItems returns a row for each of the pack's sprites.
func (e *Editor) spriteItems(open func(name string)) (items []ui.Item) {
	keys := e.work.Pack().SpriteFiles()
	for _, name := range syntax.Names(keys) {
		folder := strings.TrimPrefix(strings.TrimPrefix(path.Dir(keys[name]), "sprites"), "/")
		items = append(items, ui.Item{Label: name, Value: folder, Do: func() { open(name) }})
	}
	return items
}

// switchTo leaves this sprite for another editor, which open makes once the work is safe.
func (ed *spriteEditor) switchTo(open func() (screen, error)) {
	ed.leave(func() {
		if s, err := open(); ed.report(err) {
			if next, ok := s.(*spriteEditor); ok {
				next.exitKey = ed.exitKey
			}
			ed.replace(ed, s)
		}
	})
}

func (ed *spriteEditor) openAnother() {
	browse := func() {
		ed.browse(ed.text("do.open"), ed.folder(), func(name string) {
			// The file is read twice, so that a bad one does not cost the work that is open.
			if _, err := ed.openFile(name); ed.report(err) {
				ed.switchTo(func() (screen, error) { return ed.openFile(name) })
			}
		})
	}
	if ed.work == nil {
		browse()
		return
	}
	items := ed.spriteItems(func(name string) { ed.switchTo(func() (screen, error) { return ed.openSprite(name), nil }) })
	ed.open(ed.gallery(ed.text("do.open"), append([]ui.Item{{Label: "+ " + ed.text("a_file"), Do: browse}}, items...)))
}

// folder returns where the dialogs for files start.
func (ed *spriteEditor) folder() string {
	if ed.file.key != "" {
		return "."
	}
	return filepath.Dir(ed.file.path)
}

// browse lists a folder, to choose a file of art.
func (b *bench) browse(title, dir string, choose func(name string)) {
	entries, err := os.ReadDir(dir)
	if !b.report(err) {
		return
	}
	enter := func(name string) func() {
		return func() {
			if info, err := os.Stat(name); err == nil && info.IsDir() {
				b.browse(title, name, choose)
			} else {
				choose(name)
			}
		}
	}
	items := []ui.Item{{Label: "../", Do: enter(filepath.Join(dir, ".."))}, {Label: "+ " + b.text("a_path"), Do: func() {
		b.ask(title, []ui.Row{ui.TextRow(b.text("field.file"), "", strings.Join(convert.Readable(), " "))}, func(rows []ui.Row) error {
			_, err := os.Stat(rows[0].Value())
			if err == nil {
				enter(rows[0].Value())()
			}
			return err
		})
	}}}
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name[0] != '.' {
			items = append(items, ui.Item{Label: name + "/", Do: enter(filepath.Join(dir, name))})
		} else if slices.Contains(convert.Readable(), extOf(name)) {
			items = append(items, ui.Item{Label: name, Do: enter(filepath.Join(dir, name))})
		}
	}
	b.open(b.finder(title+": "+filepath.Base(dir), items))
}

// askImport puts a file's art in place of the sprite, or adds its animations. Both can be undone.
func (ed *spriteEditor) askImport(merge bool) {
	title := ed.text("do.import")
	if merge {
		title = ed.text("do.merge")
	}
	ed.browse(title, ed.folder(), func(name string) {
		data, err := syntax.ReadFile(name)
		var s *sprites.Sprite
		if err == nil {
			s, err = convert.Read(name, data, convert.Options{})
		}
		if err == nil && merge {
			s, err = convert.Merge([]convert.File{{Name: cmp.Or(ed.file.path, ed.file.key), Sprite: ed.doc.Sprite}, {Name: name, Sprite: s}})
		}
		if ed.centred = (grid.Rect{}); ed.report(err) {
			ed.report(ed.doc.Replace(s))
		}
	})
}

// plainName is a name that is safe as a file's on every system, and that other files can refer to.
var plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// checkNewName says why name cannot be that of a new file beside the taken ones.
func (e *Editor) checkNewName(name string, taken map[string]string) error {
	if !plainName.MatchString(name) {
		return errors.New(e.text("plain_name"))
	} else if taken[name] != "" {
		return errors.New(e.text("name_taken", "name", name))
	}
	return nil
}

// askNewSprite asks for a name and a size, and passes on what opens the new sprite.
func (b *bench) askNewSprite(then func(open func() (screen, error))) {
	b.ask(b.text("do.new_sprite"), []ui.Row{ui.TextRow(b.text("field.name"), "", ""), ui.TextRow(b.text("field.size"), "12x6", "WxH")}, func(rows []ui.Row) error {
		name := rows[0].Value()
		size, err := readSpriteSize(rows[1].Value())
		if err != nil {
			return err
		}
		f := &file{path: filepath.Join(filepath.Dir(b.file.path), withExt(name, nativeExt))}
		if b.work != nil {
			f, err = b.packFile("sprites/"+name+nativeExt), b.checkNewName(name, b.work.Pack().SpriteFiles())
		} else if _, absent := os.Stat(f.path); absent == nil || name == "" {
			err = errors.New(b.text("name_taken", "name", name))
		}
		if err == nil {
			then(func() (screen, error) { return newSpriteEditor(b.Editor, blankSprite(size), f, nil), nil })
		}
		return err
	})
}

func (ed *spriteEditor) askSaveAs(write func(*file, []byte)) {
	suggestion := withExt(filepath.Join(ed.folder(), ed.file.name()), nativeExt)
	ed.ask(ed.text("do.save_as"), []ui.Row{ui.TextRow(ed.text("field.file"), suggestion, "NAME.sprite")}, func(rows []ui.Row) error {
		name := rows[0].Value()
		if extOf(name) == "" && name != "" {
			name += nativeExt
		}
		if extOf(name) != nativeExt {
			return errors.New(ed.text("use_export"))
		}
		if name == ed.file.path {
			write(ed.file, ed.source())
		} else {
			write(&file{path: name}, ed.source())
		}
		return nil
	})
}

// losses says what a format cannot hold of the sprite, or returns "".
func (ed *spriteEditor) losses(name string) string {
	var words []string
	for _, loss := range convert.Losses(name, ed.doc.Sprite) {
		words = append(words, ed.text("loss."+string(loss)))
	}
	if words == nil {
		return ""
	}
	return ed.text("cannot_hold", "format", extOf(name), "what", strings.Join(words, ", "))
}

// prepare keeps plain text plain for as long as that holds the sprite.
func (ed *spriteEditor) prepare(write func(*file, []byte)) {
	if ed.unsized { // an empty margin would become part of an actor's body
		ed.trim()
	}
	f := ed.file
	switch lost := ed.losses(f.path); {
	case f.path == "":
		ed.askSaveAs(write)
	case extOf(f.path) == nativeExt:
		write(f, ed.source())
	case lost == "":
		var text strings.Builder
		if ed.report(convert.Write(&text, f.path, ed.doc.Sprite)) {
			write(f, []byte(text.String()))
		}
	default:
		native := &file{path: withExt(f.path, nativeExt)}
		if f.key != "" {
			// Two files cannot define one sprite.
			if native.key = withExt(f.key, nativeExt); f.expected != nil {
				native.replaces = f.path
			}
		}
		ed.open(ed.question(filepath.Base(f.path), lost+"\n"+ed.text("ask.native", "file", filepath.Base(native.path)),
			ed.answer("save", func() { write(native, ed.source()) }), ed.answer("stay", nil)))
	}
}

// exported returns the part of the sprite that is being looked at, where a format cannot hold it all.
func (ed *spriteEditor) exported(name string) *sprites.Sprite {
	s := *ed.doc.Sprite
	if slices.Contains(convert.Losses(name, &s), convert.Animations) {
		s.Anims = []sprites.Anim{*ed.doc.Pose().Anim}
	}
	if slices.Contains(convert.Losses(name, &s), convert.Frames) {
		s.Anims = []sprites.Anim{*ed.doc.Pose().Anim}
		s.Anims[0].Frames = []sprites.Frame{*ed.doc.Pose().Frame}
	}
	return &s
}

func (ed *spriteEditor) askExport() {
	formats := convert.Writable()
	rows := []ui.Row{
		ui.TextRow(ed.text("field.file"), withExt(filepath.Join(ed.folder(), ed.file.name()), ""), ""),
		ui.ChoiceRow(ed.text("field.format"), slices.Index(formats, ".png"), formats...),
	}
	ed.ask(ed.text("do.export"), rows, func(rows []ui.Row) error {
		name := rows[0].Value()
		if name == "" {
			return errors.New(ed.text("needs_value", "field", rows[0].Label))
		} else if extOf(name) == "" {
			name += rows[1].Value()
		} else if !slices.Contains(formats, extOf(name)) {
			return errors.New(ed.text("formats", "formats", strings.Join(formats, " ")))
		}
		lost := ed.losses(name)
		export := func() error {
			err := home.Stream(name, func(w io.Writer) error { return convert.Write(w, name, ed.exported(name)) })
			if err == nil {
				ed.say("exported", "file", name, "lost", lost)
			}
			return err
		}
		if _, err := os.Stat(name); err != nil {
			return export()
		}
		ed.open(ed.question(filepath.Base(name), strings.TrimSpace(lost+"\n"+ed.text("ask.exists", "file", name)),
			ed.answer("stay", nil), ed.answer("replace", func() { ed.report(export()) })))
		return nil
	})
}
