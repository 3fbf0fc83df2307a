package runtimes

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// Runtime is a program that has been built for a target.
type Runtime struct {
	Program []byte // a file does not keep it if there is Packed

	Licences []byte // of all that is in the program; empty if they could not be found

	// These are for the web.
	Packed  []byte // the program in the format of package lzma
	Support []byte // the wasm_exec.js of the toolchain that built it

	stamp string // of the source that it was built from, if it is in the cache
}

// In a file, a runtime is a zip of these, with the stamp as its comment.
const (
	programEntry = "program"
	packedEntry  = "program.lzma"
	supportEntry = "wasm_exec.js"
	licenceEntry = "licences.txt"
)

// Write writes the runtime as a file of a release or of the cache.
func (r Runtime) Write(w io.Writer) error {
	archive := zip.NewWriter(w)
	add := func(name string, data []byte) error {
		entry, err := archive.Create(name)
		if err != nil {
			return err
		}
		_, err = entry.Write(data)
		return err
	}
	if len(r.Packed) > 0 {
		r.Program = nil
	}
	err := cmp.Or(add(programEntry, r.Program), add(packedEntry, r.Packed), add(supportEntry, r.Support))
	return cmp.Or(err, add(licenceEntry, r.Licences), archive.SetComment(r.stamp), archive.Close())
}

// read reads what Write has written. The error is fs.ErrNotExist only if there is no such file.
func read(name string) (Runtime, error) {
	archive, err := zip.OpenReader(name)
	if errors.Is(err, fs.ErrNotExist) {
		return Runtime{}, err
	}
	if err != nil {
		return Runtime{}, damaged(name, err)
	}
	defer archive.Close()
	program, programErr := fs.ReadFile(archive, programEntry)
	packed, packedErr := fs.ReadFile(archive, packedEntry)
	support, supportErr := fs.ReadFile(archive, supportEntry)
	licences, licencesErr := fs.ReadFile(archive, licenceEntry)
	err = cmp.Or(programErr, packedErr, supportErr, licencesErr)
	if err != nil {
		return Runtime{}, damaged(name, err)
	}
	return Runtime{Program: program, Packed: packed, Support: support, Licences: licences, stamp: archive.Comment}, nil
}

func damaged(name string, cause error) error {
	return fmt.Errorf("cannot read the runtime %s: %v\nUnpack the release again", name, cause)
}
