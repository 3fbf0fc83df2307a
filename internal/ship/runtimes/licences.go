package runtimes

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"

	"github.com/halfcell/halfcell/internal/ship/licences"
)

// ReleaseLicences is the file in which a release archive has the licences of the command, from that one's folder.
const ReleaseLicences = "licences/halfcell.txt"

// readLicences returns those of a program that has just been built with some tags, or nil.
func (b Build) readLicences(ctx context.Context, tags string) []byte {
	goCommand := func(args ...string) *exec.Cmd { return b.command(ctx, args...) }
	return textOrNil(licences.OfPackage(goCommand, b.Package, tags))
}

// ownLicences returns those of the running program, which is in a file, or nil.
func ownLicences(ctx context.Context, file string) []byte {
	shipped, err := os.ReadFile(filepath.Join(filepath.Dir(file), ReleaseLicences))
	if err == nil {
		return shipped
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return nil
	}
	goCommand := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(ctx, "go", args...)
		command.Env = append(command.Environ(), "GOTOOLCHAIN=local") // so that nothing is downloaded for this
		return command
	}
	return textOrNil(licences.OfProgram(goCommand, info))
}

// textOrNil drops the error, since a game can be exported without the licences. Its author is then told.
func textOrNil(folders licences.Folders, err error) []byte {
	if err != nil {
		return nil
	}
	text, _ := folders.Text()
	return text
}
