package editor

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/popup"
)

// whole checks that the screen shows each text in full, and that none is a key with no string.
func (s *session) whole(texts ...string) {
	s.t.Helper()
	screen := s.Screen().String()
	for _, text := range texts {
		if !strings.Contains(screen, strings.TrimSpace(text)) || strings.Contains(screen, "editor.about") || strings.Contains(text, "editor.") && !strings.HasSuffix(text, ".") {
			s.t.Errorf("%q is cut off or missing:\n%s", text, screen)
		}
	}
}

// dialogFits walks through the topmost dialog, if there is one, and closes it.
func (s *session) dialogFits() {
	s.t.Helper()
	b := s.bench()
	if !b.Dialogs.IsOpen() {
		s.whole(b.Status.Message())
		return
	}
	list := func(f *popup.Finder) {
		s.whole(f.Title, f.Footer, f.Hint)
		for range f.Items {
			s.keys("Down").whole(f.Items[f.Selected].Label+" ", f.Items[f.Selected].Value)
		}
	}
	switch d := b.Dialogs.Top().(type) {
	case *popup.Finder:
		list(d)
	case *command.Dropdown:
		list(d.Finder)
	case *command.Card:
		for _, c := range d.Commands() {
			s.whole(b.Commands.Label(c)+"  ", b.Studio.Text("press_a_key"), b.Studio.Text("keys.card_last"))
		}
	case *dialog.Gallery:
		list(d.Finder)
	case *popup.Form:
		for _, button := range d.Buttons {
			s.whole(button.Label + " ]")
		}
		for _, row := range d.Rows {
			s.whole(d.Title, d.Footer, row.Label, row.Help, row.Value())
			s.keys("Down")
		}
	case *dialog.Preview:
		for y, row := range d.Rows {
			s.whole(d.Title, d.Footer, row.Label+" ", row.Help)
			for i := 0; row.Closed && i < len(row.Choices); i++ {
				d.Rows[y].SetText(row.Choices[i])
				s.whole(row.Choices[i])
			}
			s.keys("Down")
		}
	case *dialog.Question:
		for _, item := range d.Items {
			s.whole(d.Title, item.Label)
		}
	case *dialog.Page:
		s.whole(d.Lines...)
	case *dialog.Ink:
		for _, key := range strings.Fields("title plane color background swatches hue saturation value hex glow") {
			s.whole(b.Studio.Text("ink."+key)+" ", b.Studio.Text("keys.ink"))
		}
	case *dialog.Swatches:
		s.whole(b.Studio.Text("keys.swatches"))
	case *spriteview.Repeating:
		for _, key := range []string{"repeat.forced", "repeat.exact", "repeat.gentle"} {
			s.keys("Tab").whole(b.Studio.Text(key)+" ", b.Studio.Text("keys.repeat"))
		}
	case *spriteview.Watching:
		s.whole(b.Studio.Text("keys.watch", "mode", s.Host().Mode().Name()))
	default:
		s.whole(b.Studio.Text("keys.list"))
	}
	s.keys("Esc")
}

func (s *session) benchFits(shorts string) {
	s.t.Helper()
	b := s.bench()
	for _, name := range strings.Fields("commands save leave help tool_keys " + shorts) {
		s.whole(b.Studio.Text("short." + name))
	}
	for i, title := range command.MenuBar(b.Commands) {
		s.whole(title.Label, b.File.Target().Name())
		b.Dialogs.Open(command.NewDropdown(b.Commands, i))
		s.dialogFits()
	}
	for _, t := range tools.All() {
		b.Toolbox.Use(t.Name)
		hint := b.Toolbox.Hint()
		if onTiles := b.Work.Easel.Refuses('x') != nil; onTiles && t.Name == tools.TypeTool {
			hint = b.Studio.Text("tile_keys")
		}
		s.keys("Home").whole(b.Studio.Text("tool."+t.Name), hint)
	}
	s.keys("F9").dialogFits()
	s.keys("F9 F9").dialogFits()
	s.keys("Alt+L Enter").whole(b.Studio.Text("hint.gesture"))
	s.keys("Esc Alt+T Esc").dialogFits()
	s.write("#")
	for _, c := range b.Commands.All {
		if !slices.Contains([]string{"save", "trial", "undo", "panel"}, c.Name) {
			b.Status.Clear()
			b.Commands.Run(c.Name)
			s.dialogFits()
			b.Gestures.Drop()
		}
	}
}

// formsFit opens each item of the list that a key opens.
func (s *session) formsFit(key string, count int) {
	for i := range count {
		for s.keys(key); s.bench().Dialogs.IsOpen(); s.dialogFits() {
			switch list := s.bench().Dialogs.Top().(type) {
			case *dialog.Gallery:
				list.Selected = i + 1
			case *popup.Finder:
				list.Selected = i + 1
			}
			s.keys("Enter")
		}
	}
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	for _, lang := range []string{"en", "ru", "fr", "zh"} {
		t.Run(lang, func(t *testing.T) {
			s := newSession(t, nil)
			s.lang = lang
			s.play().keys("F2").whole(s.editor.Studio().Text("keys.pick"))
			s.write("bat\n").whole(s.editor.Studio().Text("preview_lit"))
			s.formsFit("Ctrl+R", 6)
			s.keys("Ctrl+L Down Enter Enter F7").write("1.25s\n").whole("^L layer2 ", "1250ms")
			s.benchFits("copy_frame paint_glyphs paint_colors paint_backgrounds")

			withPictures(s).edit("box.png").write("8").dialogFits()
			s.keys("F9 9").choose("box").dialogFits()

			s.edit("pack/levels/cave.level").formsFit("Ctrl+N", 10)
			for _, thing := range []string{"stamp", "actor"} {
				s.keys("Ctrl+D").choose(thing).keys("Ctrl+R").dialogFits()
			}
			s.benchFits("trial tiles add properties map")
			s.check(os.RemoveAll(s.editor.Studio().Home.RecoveryDir())) // whose copy would be offered
			s.edit("pack/levels/cave.level").keys("Ctrl+T").benchFits("trial art add properties map")
			write(t, "pack/levels/cave.level", caveLevel+"\n")
			s.keys("Ctrl+S").dialogFits()
			s.check(s.editor.Close())
			s.edit("pack/levels/cave.level").dialogFits()
		})
	}
}

func TestAnySizeOfScreen(t *testing.T) {
	eachKind(t, func(s *session, _, _ string) {
		for _, keys := range []string{"Up X Y", "Esc", "Esc Ctrl+K", "Esc Ctrl+E", "Esc Ctrl+U", "Esc F1"} {
			s.keys(keys)
			for _, size := range []grid.Point{{X: 300, Y: 100}, {X: 71, Y: 19}, {X: 80, Y: 24}} {
				s.Resize(size)
				s.check(s.Hold(1))
				s.Screen()
			}
		}
		s.keys("Esc").shows("xy")
	})
}

// TestManualListsEveryKey compares each page's tables of keys with the editor's own.
func TestManualListsEveryKey(t *testing.T) {
	rows := func(page string) (found []string) {
		text, err := os.ReadFile("../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		_, keys, _ := strings.Cut(string(text), "\n## Keys\n")
		for _, m := range regexp.MustCompile("\\| `([^`]+)` \\| ([^|]+) ").FindAllStringSubmatch(keys, -1) {
			found = append(found, m[1]+" "+m[2])
		}
		return slices.Sorted(slices.Values(found))
	}
	keys := func(b *workbench.Bench) (found []string) {
		for _, c := range b.Commands.All {
			c.IsOn = nil
			found = append(found, c.Key.WithoutAlt().String()+" "+b.Commands.Label(c))
		}
		return slices.Sorted(slices.Values(found))
	}
	spritePage, levelPage := rows("sprite-editor.md"), rows("level-editor.md")
	sprite, level := keys(openBat(t).bench()), keys(openCave(t).bench())
	if !slices.Equal(spritePage, sprite) {
		t.Errorf("sprite-editor.md lists\n%q\nand the editor has\n%q", spritePage, sprite)
	}
	if own := slices.DeleteFunc(level, func(row string) bool { return slices.Contains(sprite, row) }); !slices.Equal(levelPage, own) {
		t.Errorf("level-editor.md lists\n%q\nand the editor's own are\n%q", levelPage, own)
	}
}
