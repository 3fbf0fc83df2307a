package cargo

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
)

// TestMain makes of the tests' own executable a program that prints its cargo, if it has one.
func TestMain(m *testing.M) {
	own, err := Own()
	switch {
	case err != nil:
		fmt.Print(err)
	case own != nil:
		fmt.Printf("%q %t", own.Pack, own.NoEditors)
	default:
		m.Run()
	}
}

func self() []byte { return testkit.Must(os.ReadFile(testkit.Must(os.Executable()))) }

func outputOf(t *testing.T, program []byte) string {
	name := filepath.Join(t.TempDir(), "game.exe")
	testkit.Check(t, os.WriteFile(name, program, 0o755))
	output, err := exec.Command(name, "-test.run=none").CombinedOutput()
	testkit.Check(t, err)
	return string(output)
}

func TestAProgramFindsItsCargo(t *testing.T) {
	for want, c := range map[string]Cargo{`"a pack" false`: {Pack: []byte("a pack")}, `"" true`: {NoEditors: true}} {
		got := outputOf(t, testkit.Must(Attach(self(), c)))
		if got != want {
			t.Errorf("it prints %s, want %s", got, want)
		}
	}
}

func TestWhatFollowsTheCargoIsIgnoredAndDamageIsNot(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS itself refuses a program that has been changed")
	}
	program := testkit.Must(Attach(self(), Cargo{Pack: []byte("a pack")}))
	cut := program[:len(program)-1]
	for _, c := range []struct {
		file []byte
		want string
	}{
		{slices.Concat(program, []byte("a signature")), `"a pack"`},
		{cut, "is damaged"},
		{slices.Concat(cut, []byte("x")), "is damaged"},
	} {
		got := outputOf(t, c.file)
		if !strings.Contains(got, c.want) {
			t.Errorf("it prints %s, want %s", got, c.want)
		}
	}
}

func TestAProgramWithNoEmptySlotIsRefused(t *testing.T) {
	for _, program := range [][]byte{[]byte("#!/bin/sh"), testkit.Must(Attach(self(), Cargo{}))} {
		_, err := Attach(program, Cargo{})
		if err == nil {
			t.Error("it took a cargo")
		}
	}
}

// buildForMac returns the least program with a slot, as Go links and signs it for arm64.
func buildForMac(t *testing.T) []byte {
	dir := t.TempDir()
	code := fmt.Appendf(nil, "package main\nvar slot = %q\nfunc main() { print(slot) }\n", slot)
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "main.go"), code, 0o666))
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", "game", "main.go")
	build.Dir = dir
	build.Env = append(build.Environ(), "GOOS=darwin", "GOARCH=arm64", "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return testkit.Must(os.ReadFile(filepath.Join(dir, "game")))
}

// unsigned returns a program as Go leaves one for amd64: without its signature, whose command is the last.
func unsigned(signed []byte) []byte {
	l := testkit.Must(readLayout(signed))
	file := slices.Clone(signed[:l.signature.fields.Offset])
	header := testkit.Must(macho.NewFile(bytes.NewReader(signed))).FileHeader
	header.Ncmd--
	header.Cmdsz -= l.signature.fields.Len
	testkit.Must(binary.Encode(file, binary.LittleEndian, header))
	l.linkEdit.fields.Filesz -= uint64(l.signature.fields.Size)
	l.linkEdit.write(file)
	return file
}

// checkAsMacOS holds a file to the rules of Apple's tools and kernel. It reads the signature by its
// offsets, and not through this package's types.
func checkAsMacOS(t *testing.T, file []byte, isSigned bool) {
	t.Helper()
	parsed := testkit.Must(macho.NewFile(bytes.NewReader(file)))
	linkEdit := parsed.Segment("__LINKEDIT")
	if linkEdit.Offset+linkEdit.Filesz != uint64(len(file)) || linkEdit.Memsz < linkEdit.Filesz {
		t.Errorf("__LINKEDIT is %+v in a file of %d bytes", linkEdit.SegmentHeader, len(file))
	}
	symbols := parsed.Symtab.Raw()
	end := int(binary.LittleEndian.Uint32(symbols[16:]) + binary.LittleEndian.Uint32(symbols[20:]))
	if end%16 != 0 || isSigned == (end == len(file)) {
		t.Fatalf("the strings end at %d of %d", end, len(file))
	}
	if !isSigned {
		return
	}
	command := parsed.Loads[len(parsed.Loads)-1].Raw()
	offset, size := int(binary.LittleEndian.Uint32(command[8:])), int(binary.LittleEndian.Uint32(command[12:]))
	if offset != end || offset+size != len(file) {
		t.Fatalf("the signature has %d bytes at %d", size, offset)
	}
	directory := file[end+20:]
	word := func(at int) int { return int(binary.BigEndian.Uint32(directory[at:])) }
	var hashes []byte
	for page := range slices.Chunk(file[:end], 4096) {
		hash := sha256.Sum256(page)
		hashes = append(hashes, hash[:]...)
	}
	if word(4) != len(directory) || word(32) != end || word(28) != len(hashes)/32 {
		t.Errorf("the directory of %d bytes covers %d in %d pages", word(4), word(32), word(28))
	}
	if !bytes.Equal(directory[word(16):], hashes) {
		t.Error("the signature is not of these pages")
	}
}

func TestAProgramForMacOSStaysSound(t *testing.T) {
	signed := buildForMac(t)
	checkAsMacOS(t, signed, true) // so the rules are ones that Go's linker keeps
	for _, size := range []int{0, 1, 4096, 100_003} {
		pack := bytes.Repeat([]byte{'p'}, size)
		for isSigned, program := range map[bool][]byte{true: signed, false: unsigned(signed)} {
			file := testkit.Must(Attach(program, Cargo{Pack: pack}))
			checkAsMacOS(t, file, isSigned)
			var found label
			_, afterMarker, _ := bytes.Cut(file, []byte(slot[:markerSize()]))
			testkit.Must(binary.Decode(afterMarker, binary.LittleEndian, &found))
			if !found.IsLoaded || !bytes.Equal(file[found.Offset:][:found.Size], pack) {
				t.Errorf("the label %+v does not lead to the pack", found)
			}
		}
	}

	l := testkit.Must(readLayout(signed))
	code, theirs := signed[:l.signature.fields.Offset], signed[l.signature.fields.Offset:]
	if !bytes.Equal(sign(code, l.text.fields), theirs) {
		t.Error("the signature of the bare program is not the one that Go's linker gave it")
	}
	_, err := Attach(signed[:len(signed)-1], Cargo{})
	if err == nil {
		t.Error("a program that is cut short took a cargo")
	}
}
