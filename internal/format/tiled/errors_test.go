package tiled

import (
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit"
)

func TestBadMapsAreRefusedWithTheirPlace(t *testing.T) {
	files := map[string]string{
		"loop.tx":    `<template><object template="loop.tx" gid="9"/></template>`,
		"long.tx":    `<template><object><text>` + strings.Repeat("a", 1<<20) + `</text></object></template>`,
		"secret.txt": "password",
		"sub/b.tsj":  "{\"type\":\"tileset\",\n\"tilecount\":\"many\"}",
	}
	set := func(source string) string { return mapOf("", `<tileset firstgid="300" source="`+source+`"/>`) }
	thing := func(class string, pairs ...string) string {
		return mapOf("", objectsOf("\n"+`<object type="`+class+`">`+props(pairs...)+`</object>`))
	}
	bomb := make([]uint32, 1<<18)
	for _, c := range []struct{ text, says string }{
		{"", "m.tmx: this is neither"},
		{mapOf("", "<layer>"), "m.tmx:3:14: the file is damaged"},
		{"{\n\"layers\":[", "m.tmx:2:11: the file is damaged"},
		{`{"properties":{"a":1}}`, "before 1.2"},
		{`<!DOCTYPE m [<!ENTITY e SYSTEM "secret.txt">]><map>&e;</map>`, "invalid character entity"},
		{"<map>\xff</map>", "m.tmx:1:6: this is not UTF-8"},
		{`<map orientation="isometric"/>`, `orientation is "isometric"`},
		{`<map tilewidth="0"/>`, `"tilewidth" cannot be "0"`},
		{sheet, `holds Tiled's "tileset"`},
		{mapOf("", layerOf(`offsetx="NaN"`, "")), `m.tmx:3:1: "offsetx" cannot be "NaN"`},
		{mapOf("", layerOf("", "1,2")), "only 2 of the 8"},
		{mapOf("", layerOf("", "1,x")), `"x" is not the number`},
		{mapOf("", layerOf("", "257,0,0,0,0,0,0,0")), "no tile set has the tile number 257"},
		{mapOf("", layerOf("", "0,0,0,0,0,48,48,48")), "the slope at the tile 1, 1"},
		{mapOf("", packedLayer("lzma", "")), `unknown compression "lzma"`},
		{mapOf("", packedLayer("zlib", pack("zlib", bomb[:8])[:12])), "tiles are damaged"},
		{mapOf("", packedLayer("gzip", pack("gzip", bomb))), "more tiles than the 8"},
		{mapOf("", packedLayer("zstd", pack("zstd", bomb))), "more tiles than the 8"},
		{mapOf("", `<layer width="1000000" height="1000000"><data/></layer>`), "32 million tiles"},
		{`<map width="9000" height="1" tilewidth="1" tileheight="1"/>`, "9000x1 cells"},
		{mapOf(`infinite="1"`, objectsOf(`<object/><object x="1000000000"/>`)), "past a level's limit"},
		{mapOf("", `<layer><data><chunk width="1" height="1">66</chunk>`+
			`<chunk x="1000000000" y="1000000000" width="1" height="1">66</chunk></data></layer>`), "past a level's limit"},
		{mapOf(`infinite="1"`, ""), "has nothing in it"},
		{mapOf("", strings.Repeat("<group>", 100)), "64 elements inside"},
		{`{"a":` + strings.Repeat("[", 100), "64 elements inside"},
		{mapOf("", testkit.Numbered(300, `<property name="p%d"/>`)), "256 properties"},
		{mapOf("", objectsOf(strings.Repeat(`<object template="long.tx"/>`, 100))), "500000 layers"},
		{mapOf("", objectsOf(`<object template="loop.tx"/>`)), "no tile set has"},
		{set("gone.tsx"), "m.tmx:3:1: cannot read a file that the map needs: open gone.tsx"},
		{set("secret.txt"), "secret.txt: this is neither"},
		{set(`sub\b.tsj`), `b.tsj:1:1: "tilecount" cannot be "many"`},
		{set(`\\host\share\a.tsx`), "on another machine"},
		{mapOf("", props("square=wide")), "from 1x1 to 16x16"},
		{mapOf("", props("gravity=99")), "m.tmx:3:13: "},
		{thing("door"), `m.tmx:4:1: a door needs "to LEVEL"`},
		{thing("door", "to=a #b"), "would make a comment"},
		{thing("door", "to=a&#10;room"), `m.tmx:4:1: unknown option "room"`},
		{thing("stamp"), `needs the property "sprite"`},
		{thing("light", "color=red"), `"red" is not a colour`},
		{thing("light", "shadows=perhaps"), "true or false"},
		{thing("bat", "path:object=77"), "refers to no object"},
	} {
		_, err := convertText(c.text, files)
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.400s\ngives %v, not %q", c.text, err, c.says)
		}
	}
}

func FuzzConvert(f *testing.F) {
	read := func(name string) string { return string(testkit.Must(os.ReadFile("testdata/" + name))) }
	files := map[string]string{"parts/pc.tsx": read("parts/pc.tsx"), "parts/beetle.tx": read("parts/beetle.tx")}
	f.Add(read("cave.tmx"))
	for _, text := range everyEncoding([]uint32{36, 48, 0, 66, 0, 0, 1<<31 + 48, 0}) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := convertText(text, files)
		for _, problem := range syntax.Diagnostics(err) {
			if problem.File == "" {
				t.Errorf("no place: %v", problem)
			}
		}
		if err == nil {
			_, err = level.Parse("m.level", result.Level)
			testkit.Check(t, err)
		}
	})
}
