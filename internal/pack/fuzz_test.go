package pack_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func FuzzManifest(f *testing.F) {
	f.Add(packtest.Hall()["pack.toml"])
	f.Add("format = 1\nid = 'a'\nstart = 'hall'\nhero = \"hero\"\ntitle_level = 'hall'\nlook_up = -2\ncharset = 'unicode'\n[x]\ny = [1, {z = 2}]\n")
	f.Fuzz(func(t *testing.T, text string) {
		pack, err := pack.Load(packtest.Files(texts{"pack.toml": text}), sim.Extensions{})
		if err != nil {
			if err.Error() != syntax.Printable(err.Error()) {
				t.Fatalf("an unsafe error: %q", err)
			}
		} else if filepath.Base(pack.ID) != pack.ID || !filepath.IsLocal(pack.ID) || pack.Name != syntax.Printable(pack.Name) ||
			pack.MaxView.X < 80 || pack.MaxView.Y < 25 || pack.MaxView.X > 500 || pack.MaxView.Y > 200 {
			t.Fatalf("it took %+v", pack.Manifest)
		}
	})
}

// FuzzZip reads the bytes as a zip, and then a sound zip with two more entries of any names.
func FuzzZip(f *testing.F) {
	zipOf := func(method uint16, names ...string) []byte {
		var data bytes.Buffer
		w := zip.NewWriter(&data)
		for _, name := range append(names, "pack.toml", "sprites/hero.txt") {
			entry, err := w.CreateHeader(&zip.FileHeader{Name: name, Method: method})
			if err == nil {
				entry.Write([]byte(packtest.Hall()[name])) // a folder refuses it
			}
		}
		w.Close()
		return data.Bytes()
	}
	f.Add(zipOf(zip.Store), "sprites/../../a.txt", `Levels\caf`+"\x82.LEVEL")
	f.Add(zipOf(zip.Deflate, "game/", "actors/hero.actor"), "/sprites/./a.txt", "sprites/hero.txt/")
	path := filepath.Join(f.TempDir(), "fuzz.zip")
	f.Fuzz(func(t *testing.T, data []byte, first, second string) {
		for _, data := range [][]byte{data, zipOf(zip.Store, first, second)} {
			err := os.WriteFile(path, data, 0o666)
			if err != nil {
				t.Fatal(err)
			}
			files, err := pack.Open(path)
			if err != nil && err.Error() != syntax.Printable(err.Error()) {
				t.Fatalf("an unsafe error: %q", err)
			}
			for key := range files {
				if !filepath.IsLocal(key) {
					t.Fatalf("the zip gave the path %q", key)
				}
			}
		}
	})
}
