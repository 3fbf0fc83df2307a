package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestZipHoldsThePackAndNothingOfItsMaking(t *testing.T) {
	files := packtest.Files(map[string]string{"sprites/old town/café.txt": "c", "sprites/console.txt": "c", "sprites/com10.txt": "c"})
	var first, second bytes.Buffer
	err := Write(&first, files)
	if err != nil {
		t.Fatal(err)
	}
	Write(&second, files)
	if !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Error("two runs differ")
	}
	archive, err := zip.NewReader(bytes.NewReader(first.Bytes()), int64(first.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.File {
		if file.Modified.Year() != 1980 || file.Mode() != 0o644 || file.NonUTF8 {
			t.Errorf("%s is of %v, %v", file.Name, file.Modified, file.Mode())
		}
	}
	read, err := pack.Read(archive, "")
	for key, file := range files {
		if !reflect.DeepEqual(read[key].Data, file.Data) {
			t.Errorf("%s came back as %q, with %v", key, read[key].Data, err)
		}
	}
}

func TestNamesThatBreakElsewhereAreRefused(t *testing.T) {
	for names, want := range map[string]string{
		"aux.txt":                   "a device on Windows",
		"COM1.old.txt":              "a device on Windows",
		"Nul/a.txt":                 "a device on Windows",
		"what?.txt":                 "Windows forbids",
		"a:b.txt":                   "Windows forbids",
		`a\b.txt`:                   "Windows forbids",
		"a\tb.txt":                  "Windows forbids",
		"etc./a.txt":                "Windows drops",
		"end /a.txt":                "Windows drops",
		"\xe9.txt":                  "macOS needs",
		"Cast/a.txt,cast/b.txt":     "one name on Windows and macOS",
		"ÉTÉ/a.txt,été/b.txt":       "one name on Windows and macOS",
		strings.Repeat("long", 100): "longer than",
	} {
		changes := map[string]string{}
		for name := range strings.SplitSeq(names, ",") {
			changes["sprites/"+name] = "x"
		}
		err := Write(io.Discard, packtest.Files(changes))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v, want %q", names, err, want)
		}
	}
}
