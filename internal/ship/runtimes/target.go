// Package runtimes gets the programs that a pack is exported with: the engine as WebAssembly, and
// the halfcell command for each system. A release carries them all. Otherwise Go builds each when
// it is first needed, from the source of the running program, and a cache keeps it.
package runtimes

import (
	"runtime"

	"github.com/halfcell/halfcell/internal/ship/source"
)

// Target says where a runtime runs.
type Target struct {
	OS, Arch  string // as in GOOS and GOARCH
	NoEditors bool   // for the web only, where their code is worth leaving out
}

// Web returns the target of a page.
func Web(noEditors bool) Target { return Target{OS: "js", Arch: "wasm", NoEditors: noEditors} }

// Here returns the system of the running program.
func Here() Target { return Target{OS: runtime.GOOS, Arch: runtime.GOARCH} }

// Systems returns those that a release is made for.
func Systems() []Target {
	var systems []Target
	for _, os := range []string{"linux", "darwin", "windows"} {
		systems = append(systems, Target{OS: os, Arch: "amd64"}, Target{OS: os, Arch: "arm64"})
	}
	return systems
}

func (t Target) isWeb() bool { return t.OS == "js" }

// String returns a name for the user, such as "windows/amd64".
func (t Target) String() string {
	if t.isWeb() {
		return "the web"
	}
	return t.OS + "/" + t.Arch
}

// FileName returns the name that the target's runtime has in a release and in the cache.
func (t Target) FileName() string {
	if t.NoEditors {
		return t.OS + "-" + t.Arch + "-noeditors.zip"
	}
	return t.OS + "-" + t.Arch + ".zip"
}

// EnginePackage returns the main package of the target's runtime.
func (t Target) EnginePackage() string {
	if t.isWeb() {
		return source.Module + "/internal/web/runtime"
	}
	return source.Module + "/cmd/halfcell"
}
