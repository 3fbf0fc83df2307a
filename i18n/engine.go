package i18n

import (
	"embed"
	"io/fs"
	"maps"
	"sync"

	"golang.org/x/text/language"
)

// This file has the engine's own strings. Most players read one language, so each is parsed only when
// it is first read. English has every key that the others have, which a test checks.

//go:embed engine/*.toml
var engineFiles embed.FS

// Engine returns the engine's own strings, in English.
func Engine() *Catalog { return engine() }

var engine = sync.OnceValue(func() *Catalog {
	c, _ := New() // only a file can be at fault
	return c
})

// engineLanguage is what the engine has in one language.
type engineLanguage struct {
	name     string // in the language itself
	lastFile string
	messages func() map[string]*message // the same map each time, which must not be changed
}

var engineLanguages = sync.OnceValue(func() map[language.Tag]engineLanguage {
	languages := map[language.Tag]engineLanguage{}
	nameFiles, _ := fs.Glob(engineFiles, "engine/language.*.toml") // the pattern is well formed
	for _, nameFile := range nameFiles {
		tag := languageOf(nameFile)
		files, _ := fs.Glob(engineFiles, "engine/*."+tag.String()+".toml")
		languages[tag] = engineLanguage{
			name:     parseEngineFiles(nameFile)[nameKey].text,
			lastFile: files[len(files)-1],
			messages: sync.OnceValue(func() map[string]*message { return parseEngineFiles(files...) }),
		}
	}
	return languages
})

// parseEngineFiles returns the strings of some of the engine's files, which are in one language.
func parseEngineFiles(names ...string) map[string]*message {
	all := map[string]*message{}
	for _, name := range names {
		data, _ := engineFiles.ReadFile(name) // it is embedded, so reading cannot fail
		_, messages, err := parse(File{Name: name, Data: data})
		if err != nil {
			panic(err)
		}
		maps.Copy(all, messages)
	}
	plurals := newPluralRule(languageOf(names[0]))
	for _, m := range all {
		m.plurals = plurals
	}
	return all
}
