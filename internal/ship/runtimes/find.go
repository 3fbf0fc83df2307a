package runtimes

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/halfcell/halfcell/internal/ship/source"
)

// ReleaseFolder is the folder beside the executable in which a release archive has the runtimes.
const ReleaseFolder = "runtimes"

// Find returns the runtime of the engine in the running program. It says on progress what takes time.
func Find(ctx context.Context, target Target, progress io.Writer) (Runtime, error) {
	program, err := ownFile()
	if err != nil {
		return Runtime{}, err
	}
	f := finder{program: program, cacheDir: cacheDir(), findSource: source.Find, progress: progress}
	return f.find(ctx, target)
}

// Self returns the running program, which is the runtime for this system.
func Self(ctx context.Context) (Runtime, error) {
	name, err := ownFile()
	if err != nil {
		return Runtime{}, err
	}
	program, err := os.ReadFile(name)
	return Runtime{Program: program, Licences: ownLicences(ctx, name)}, err
}

// IsSelfPortable reports whether Self is as fit to give away as a runtime that is built for this
// system. One that was built with cgo may need a C library as new as this machine's.
func IsSelfPortable() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"})
}

func ownFile() (string, error) {
	name, err := os.Executable()
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

// finder knows the places where a runtime can come from.
type finder struct {
	program    string // the running one's file
	cacheDir   string // Halfcell's, or ""
	findSource func(context.Context) (source.Tree, error)
	progress   io.Writer
}

// ErrNoGo is what an error wraps if something has to be compiled, and there is no go command.
var ErrNoGo = errors.New("there is no go command on the PATH")

const noRuntimeAdvice = `this halfcell has no runtime for %s, and cannot build one: %w
Either install Go 1.26 or later, from https://go.dev/dl, and run this again;
or use halfcell from a release archive, with the folder "` + ReleaseFolder + `" beside it, which needs no Go.
An executable for this system needs neither: halfcell export -o game`

func (f finder) find(ctx context.Context, target Target) (Runtime, error) {
	shipped, err := read(filepath.Join(filepath.Dir(f.program), ReleaseFolder, target.FileName()))
	if !errors.Is(err, fs.ErrNotExist) {
		return shipped, err
	}
	cache, err := openCache(f.cacheDir, f.program)
	if err != nil {
		return Runtime{}, err
	}
	cached, isCached := cache.get(target)
	if !hasGo() && !isCached {
		return Runtime{}, fmt.Errorf(noRuntimeAdvice, target, ErrNoGo)
	}
	if !hasGo() {
		return cached, nil
	}

	tree, err := f.findSource(ctx)
	if isCached && (err != nil || tree.Warning != "") { // it is nearer to this version than anything at hand
		return cached, nil
	}
	if err != nil {
		return Runtime{}, fmt.Errorf("cannot build the runtime for %s: %w", target, err)
	}
	stamp, err := stampOf(tree)
	if err != nil || isCached && cached.stamp == stamp {
		return cached, err
	}
	built, err := f.build(ctx, target, tree)
	if err != nil {
		return Runtime{}, err
	}
	built.stamp = stamp
	err = cache.put(target, built)
	if err != nil {
		fmt.Fprintln(f.progress, "The runtime could not be kept for next time:", err)
	}
	return built, nil
}

func (f finder) build(ctx context.Context, target Target, tree source.Tree) (Runtime, error) {
	if tree.Warning != "" {
		fmt.Fprintln(f.progress, "Warning:", tree.Warning)
	}
	fmt.Fprintf(f.progress, "Building a runtime from %s. This is done once, and may take a minute.\n", tree.Dir)
	build := Build{
		Target: target, Dir: tree.Dir, Package: target.EnginePackage(), Progress: f.progress, IsEngine: true,
	}
	return build.Run(ctx)
}
