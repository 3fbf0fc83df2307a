// Package page writes a game as one HTML file, which plays with no server and makes no request.
//
// The page is page.html with the style sheets, the script, and the game as inert data. The script is
// every file in the folder script, in one scope; it is the other half of package web.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/web"
)

// The names of the parts that a runtime looks for.
const (
	PackPart   = web.PackPart
	GlyphsPart = web.GlyphsPart
	ReplayPart = web.ReplayPart
)

// Contents is what makes one page differ from another.
type Contents struct {
	Name    string // the game's, as its title
	Program string // the runtime's own name, from which a Go game with no pack.toml has its id
	Runtime []byte // WebAssembly
	Support []byte // wasm_exec.js, of the toolchain that built the runtime
	Parts   map[string][]byte

	Licences string // of what is in the runtime, for whoever reads the page's source

	// PackedRuntime, if set, stands in for Runtime. It is that as package lzma packs it, which is
	// slow and makes the page a third smaller.
	PackedRuntime []byte
}

//go:embed page.html script/*.js script/*.css
var sources embed.FS

// description is what the script is told before the parts arrive. script/bridge.js has the same type.
type description struct {
	Name    string                       `json:"name"`
	Program string                       `json:"program"`
	Chunks  int                          `json:"chunks"` // how many elements the parts take
	Words   map[string]map[string]string `json:"words"`  // the page's strings, by language and key
}

// Write writes a page.
func Write(w io.Writer, contents Contents) error {
	script := string(contents.Support) + "\n(() => {\n\"use strict\";\n" + joined("script/*.js") + "})();\n"
	script = strings.ReplaceAll(script, "\r\n", "\n") // as the browser will before it checks the hash
	if strings.Contains(strings.ToLower(script), "</script") || strings.Contains(script, "<!--") {
		return errors.New("wasm_exec.js has text that would end the page's script")
	}
	style := strings.ReplaceAll(joined("script/*.css"), "\r\n", "\n")
	chunks, err := encodeParts(contents)
	if err != nil {
		return err
	}
	// Marshal escapes every character that means something to HTML.
	described, err := json.Marshal(description{contents.Name, contents.Program, len(chunks), words()})
	if err != nil {
		return err
	}
	// A replacer does not look again at what it has put in, so a name cannot stand for a blank.
	blanks := strings.NewReplacer(
		"{{policy}}", policy(script, style),
		"{{name}}", html.EscapeString(contents.Name),
		"{{style}}", style,
		"{{description}}", string(described),
		"{{script}}", script,
		"{{parts}}", strings.Join(chunks, "\n"),
		"{{licences}}", strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(contents.Licences),
	)
	_, err = blanks.WriteString(w, joined("page.html"))
	return err
}

// joined returns the sources that match a pattern, in the order of their names but with main.js last.
func joined(pattern string) string {
	const last = "script/main.js"
	names, _ := fs.Glob(sources, pattern) // the files are embedded, so nothing here can fail
	index := slices.Index(names, last)
	if index >= 0 {
		names = append(slices.Delete(names, index, index+1), last)
	}
	var text bytes.Buffer
	for _, name := range names {
		data, _ := sources.ReadFile(name)
		text.Write(data)
	}
	return text.String()
}

// policy returns a Content-Security-Policy that allows the page's own script and style, and no request.
// The one picture is the empty icon, without which a browser would ask its server for one.
func policy(script, style string) string {
	return "default-src 'none'; script-src " + hashOf(script) + " 'wasm-unsafe-eval'; style-src " + hashOf(style) +
		"; img-src data:; base-uri 'none'; form-action 'none'"
}

func hashOf(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// words returns the engine's strings whose keys start with "page.", in each of its languages.
func words() map[string]map[string]string {
	engine := i18n.Engine()
	isOther := func(key string) bool { return !strings.HasPrefix(key, "page.") }
	keys := slices.DeleteFunc(slices.Clone(engine.Keys()), isOther)
	all := map[string]map[string]string{}
	for _, language := range engine.Languages() {
		catalog := engine.In(language.Tag)
		all[language.Tag] = map[string]string{}
		for _, key := range keys {
			all[language.Tag][key] = catalog.Text(key)
		}
	}
	return all
}
