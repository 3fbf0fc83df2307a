package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/testkit"
)

func unpack(name string, data []byte) contents {
	files := contents{}
	if strings.HasSuffix(name, ".zip") {
		for _, entry := range testkit.Must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			files[entry.Name] = file{testkit.Must(io.ReadAll(testkit.Must(entry.Open()))), entry.Mode()&0o100 != 0}
		}
		return files
	}
	archive := tar.NewReader(testkit.Must(gzip.NewReader(bytes.NewReader(data))))
	for {
		header, err := archive.Next()
		if err != nil {
			return files
		}
		files[header.Name] = file{testkit.Must(io.ReadAll(archive)), header.Mode&0o100 != 0}
	}
}

func TestEachArchiveHasItsProgramAndEveryOtherRuntime(t *testing.T) {
	built := map[runtimes.Target]runtimes.Runtime{}
	servers := map[runtimes.Target]runtimes.Runtime{}
	for _, target := range allTargets() {
		built[target] = runtimes.Runtime{Program: []byte(target.String())}
		servers[target] = runtimes.Runtime{Program: []byte("server of " + target.String())}
	}
	write := func() (dir, sums string) {
		dir = t.TempDir()
		testkit.Check(t, writeRelease(dir, "v1", built, servers, contents{"LICENSE": {data: []byte("MIT")}}))
		return dir, string(testkit.Must(os.ReadFile(filepath.Join(dir, "SHA256SUMS"))))
	}
	dir, sums := write()
	_, again := write()
	if sums != again {
		t.Error("a second run gives other bytes")
	}
	for _, system := range runtimes.Systems() {
		folder := "halfcell-v1-" + system.OS + "-" + system.Arch
		name, program, server := folder+".tar.gz", folder+"/halfcell", folder+"/halfcell-server"
		if system.OS == "windows" {
			name, program, server = folder+".zip", program+".exe", server+".exe"
		}
		data := testkit.Must(os.ReadFile(filepath.Join(dir, name)))
		if !strings.Contains(sums, fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name)) {
			t.Errorf("%s has no checksum in\n%s", name, sums)
		}
		want := []string{program, server, folder + "/LICENSE", folder + "/" + runtimes.ReleaseLicences, folder + "/" + serverLicences}
		for _, target := range allTargets() {
			if target != system {
				want = append(want, folder+"/runtimes/"+target.FileName())
			}
		}
		slices.Sort(want)
		files := unpack(name, data)
		got := slices.Sorted(maps.Keys(files))
		if !slices.Equal(got, want) || string(files[program].data) != system.String() || !files[program].isProgram {
			t.Errorf("%s has %v, and the program %+v", name, got, files[program])
		}
		if string(files[server].data) != "server of "+system.String() || !files[server].isProgram {
			t.Errorf("%s has the server %+v", name, files[server])
		}
	}
}
