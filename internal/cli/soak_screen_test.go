package cli

import (
	"path"
	"reflect"
	"strings"
)

// This file tells the soak what has the keys. No package exports that, so it reads their fields.

// inGame is the screen of any level, and of a game in Go.
const inGame = "game"

// fieldAt follows a path of field names through pointers. It returns the zero Value where one is nil or missing.
func fieldAt(value reflect.Value, names ...string) reflect.Value {
	for _, name := range names {
		value = reflect.Indirect(value)
		if value.Kind() != reflect.Struct {
			return reflect.Value{}
		}
		value = value.FieldByName(name)
	}
	return reflect.Indirect(value)
}

// topOf returns the last of a stack of interfaces, and the name of its type. They are zero if there is none.
func topOf(stack reflect.Value) (top reflect.Value, kind string) {
	if !stack.IsValid() || stack.Len() == 0 {
		return reflect.Value{}, ""
	}
	top = reflect.Indirect(stack.Index(stack.Len() - 1).Elem())
	return top, strings.ToLower(top.Type().Name())
}

func (s *soak) playerField(names ...string) reflect.Value {
	return fieldAt(reflect.ValueOf(s.game), names...)
}

// screen names what has the keys. An editor's dialog comes after the editor, as in "tracker: form".
func (s *soak) screen() string {
	isDebuggerOpen := s.playerField("debugging", "view", "isOpen")
	atConsole := s.playerField("run", "console").IsValid()
	top, kind := topOf(s.playerField("screens"))
	switch {
	case isDebuggerOpen.IsValid() && isDebuggerOpen.Bool() && atConsole:
		return "console debugger"
	case isDebuggerOpen.IsValid() && isDebuggerOpen.Bool():
		return "debugger"
	case kind == "editor":
		return s.editorScreen(top)
	case kind == "menuscreen":
		return s.menuName(top)
	case kind != "":
		return kind
	case atConsole:
		return "console"
	case s.playerField("run", "menu").IsValid():
		return "pack menu"
	case s.playerField("run", "talk").IsValid():
		return "talk"
	}
	return inGame
}

func (s *soak) menuName(menu reflect.Value) string {
	for _, key := range []string{"menu.paused", "menu.settings", "keys.title", "sound.title"} {
		if fieldAt(menu, "Title").String() == s.game.Catalog().Text(key) {
			return strings.Trim(strings.NewReplacer("menu", "", "title", "").Replace(key), ".") + " menu"
		}
	}
	isPlaying := s.game.World() != nil || s.playerField("guest").IsValid()
	switch {
	case fieldAt(menu, "stays").Bool() && isPlaying:
		return "ending"
	case fieldAt(menu, "stays").Bool():
		return "title"
	}
	return "question"
}

func (s *soak) editorScreen(desk reflect.Value) string {
	editor, kind := topOf(fieldAt(desk, "screens"))
	kind = strings.Replace(kind, "editor", " editor", 1)
	dialog, dialogKind := topOf(fieldAt(editor, "Dialogs", "dialogs"))
	if dialogKind == "" {
		return kind
	}
	return kind + ": " + s.dialogName(dialog, dialogKind)
}

func (s *soak) dialogName(dialog reflect.Value, kind string) string {
	title := fieldAt(dialog, "Title").String()
	switch {
	case kind == "finder" && fieldAt(dialog, "Items").Len() > 0:
		if fieldAt(fieldAt(dialog, "Items").Index(0), "Label").String() == "../" {
			return "files"
		}
	case kind == "preview" && path.Ext(title) != "":
		return "picture"
	case kind == "preview" && title == s.game.Catalog().Text("editor.do.tracing"):
		return "tracing"
	case kind == "preview":
		return "lettering"
	}
	return kind
}
