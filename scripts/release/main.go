// Release builds the archives of a release, for every system, and their checksums. Run it in a clone:
//
//	go run ./scripts/release -o dist
//
// Each archive has the halfcell command, the server, every runtime that export needs, the source for
// games in Go to build against, and the licences. The same commit and version of Go give the same bytes.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/store"
)

func main() {
	output := flag.String("o", "dist", "the `folder` to write the archives in")
	flag.Parse()
	log.SetFlags(0)
	err := release(context.Background(), *output)
	if err != nil {
		log.Fatal(err)
	}
}

func release(ctx context.Context, output string) error {
	root, err := run(".", "go", "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	shared, err := gatherTexts(root)
	if err != nil {
		return err
	}
	built := map[runtimes.Target]runtimes.Runtime{}
	for _, target := range allTargets() {
		built[target], err = buildProgram(ctx, root, target.EnginePackage(), target)
		if err != nil {
			return err
		}
	}
	servers, err := buildServers(ctx, root)
	if err != nil {
		return err
	}
	return writeRelease(output, versionOf(built[runtimes.Systems()[0]].Program), built, servers, shared)
}

const (
	serverPackage  = "./cmd/halfcell-server"
	serverLicences = "licences/halfcell-server.txt"
)

// buildProgram compiles a main package of the clone at root.
func buildProgram(ctx context.Context, root, name string, target runtimes.Target) (runtimes.Runtime, error) {
	build := runtimes.Build{
		Target: target, Dir: root, Package: name, Progress: os.Stderr, IsEngine: true, IsRelease: true,
	}
	built, err := build.Run(ctx)
	if err == nil && len(built.Licences) == 0 {
		err = fmt.Errorf("cannot find the licences of %s for %s", name, target)
	}
	return built, err
}

// buildServers returns the server for each system.
func buildServers(ctx context.Context, root string) (map[runtimes.Target]runtimes.Runtime, error) {
	servers := map[runtimes.Target]runtimes.Runtime{}
	for _, system := range runtimes.Systems() {
		built, err := buildProgram(ctx, root, serverPackage, system)
		if err != nil {
			return nil, err
		}
		servers[system] = built
	}
	return servers, nil
}

func allTargets() []runtimes.Target {
	return append(runtimes.Systems(), runtimes.Web(false), runtimes.Web(true))
}

// versionOf returns what a program's own "version" command says.
func versionOf(program []byte) string {
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil || info.Main.Version == "(devel)" {
		return "devel"
	}
	return info.Main.Version
}

// writeRelease writes an archive for each system, and SHA256SUMS. All of them have the shared files.
func writeRelease(
	output, version string,
	built, servers map[runtimes.Target]runtimes.Runtime, shared contents,
) error {
	runtimePath := func(target runtimes.Target) string { return path.Join(runtimes.ReleaseFolder, target.FileName()) }
	shared = maps.Clone(shared)
	for target, runtime := range built {
		var data bytes.Buffer
		err := runtime.Write(&data)
		if err != nil {
			return err
		}
		shared[runtimePath(target)] = file{data: data.Bytes()}
	}
	var sums []byte
	for _, system := range runtimes.Systems() {
		suffix, ext, pack := "", ".tar.gz", packTar
		if system.OS == "windows" {
			suffix, ext, pack = ".exe", ".zip", packZip
		}
		files := maps.Clone(shared)
		files["halfcell"+suffix] = file{data: built[system].Program, isProgram: true}
		files["halfcell-server"+suffix] = file{data: servers[system].Program, isProgram: true}
		files[runtimes.ReleaseLicences] = file{data: built[system].Licences}
		files[serverLicences] = file{data: servers[system].Licences}
		delete(files, runtimePath(system)) // that is the program itself

		folder := fmt.Sprintf("halfcell-%s-%s-%s", version, system.OS, system.Arch)
		archive, err := pack(folder, files)
		if err != nil {
			return err
		}
		err = store.WriteFile(store.Disk{}, filepath.Join(output, folder+ext), archive)
		if err != nil {
			return err
		}
		log.Printf("Wrote %s (%.1f MB).", filepath.Join(output, folder+ext), float64(len(archive))/1e6)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), folder+ext)
	}
	return store.WriteFile(store.Disk{}, filepath.Join(output, "SHA256SUMS"), sums)
}
