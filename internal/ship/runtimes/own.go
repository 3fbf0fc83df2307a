package runtimes

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

// A game with Go code of its own is its own runtime.

// looseFiles is what Go calls the package of "go run main.go".
const looseFiles = "command-line-arguments"

// BuildOwn compiles the running program again, for a target. Only Go's own cache keeps the result.
func BuildOwn(ctx context.Context, target Target, progress io.Writer) (Runtime, error) {
	if !hasGo() {
		const problem = "this game must be compiled for %s, but %w\nInstall Go from https://go.dev/dl"
		return Runtime{}, fmt.Errorf(problem, target, ErrNoGo)
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Runtime{}, errors.New("this program does not say what it was built from")
	}
	build, err := findOwn(ctx, info, mainFile())
	if err != nil {
		return Runtime{}, err
	}
	build.Target, build.Progress = target, progress
	for _, setting := range info.Settings {
		if setting.Key == "-tags" {
			build.Tags = strings.Split(setting.Value, ",")
		}
	}
	return build.Run(ctx)
}

// mainFile returns the file of the function main, as the compiler recorded it, or "" if that is not
// among the callers.
func mainFile() string {
	const deepest = 100
	callers := make([]uintptr, deepest)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for {
		frame, hasMore := frames.Next()
		if frame.Function == "main.main" {
			return frame.File
		}
		if !hasMore {
			return ""
		}
	}
}

// findOwn returns the folder and the package of a program.
func findOwn(ctx context.Context, info *debug.BuildInfo, mainFile string) (Build, error) {
	folders := []string{"."} // all there is to go by under -trimpath
	if filepath.IsAbs(mainFile) {
		folders = []string{filepath.Dir(mainFile), "."}
	}
	if info.Path == looseFiles {
		return findLoose(folders, mainFile)
	}
	if info.Main.Sum != "" { // it came from "go install" with a version
		folders = append([]string{downloadedDir(ctx, info.Main)}, folders...)
	}
	for _, dir := range folders {
		list := exec.CommandContext(ctx, "go", "list", "-find", "-f", "{{.Name}}", info.Path)
		list.Dir = dir
		name, err := list.Output()
		if err == nil && strings.TrimSpace(string(name)) == "main" {
			return Build{Dir: dir, Package: info.Path}, nil
		}
	}
	return Build{}, sourceMissing(info.Path)
}

// findLoose returns the first folder that has the main file. The whole of it is taken for the program.
func findLoose(folders []string, mainFile string) (Build, error) {
	for _, dir := range folders {
		_, err := os.Stat(filepath.Join(dir, filepath.Base(mainFile)))
		if err == nil {
			return Build{Dir: dir, Package: "."}, nil
		}
	}
	return Build{}, sourceMissing(filepath.Base(mainFile))
}

// downloadedDir returns where a module is in Go's cache, or "", which means the working folder.
func downloadedDir(ctx context.Context, module debug.Module) string {
	download := exec.CommandContext(ctx, "go", "mod", "download", "-json", module.Path+"@"+module.Version)
	download.Dir = os.TempDir() // outside any module, so that none is changed
	output, _ := download.Output()
	var found struct{ Dir string }
	_ = json.Unmarshal(output, &found) // a failure leaves it ""
	return found.Dir
}

func sourceMissing(name string) error {
	return fmt.Errorf("cannot find the source of this game, %s\nRun this in the folder of its main package", name)
}
