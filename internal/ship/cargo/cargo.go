// Package cargo makes a game of an executable: it adds a pack to a finished program, and finds that
// pack again when the program runs. It needs no compiler or linker.
//
// The pack goes at the end of the file, and a slot among the program's own strings says where. So a
// program with no cargo reads nothing as it starts, one that has lost its cargo knows it, and a
// signature that is added later hides nothing.
package cargo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
)

// Cargo is what is added to a program.
type Cargo struct {
	Pack      []byte // a zip, or nothing if the program has its game built in
	Licences  []byte // of what is in the program, as text
	NoEditors bool
}

// label is what the slot says of the cargo.
type label struct {
	Offset, Size        uint64 // of the pack, in the file
	Checksum            uint32 // of the pack
	IsLoaded, NoEditors bool
	LicencesSize        uint32 // they follow the pack
}

// slot is a marker, followed by a label that Attach fills in. It is a variable so that the compiler
// takes nothing about it for granted. A new form of label needs a new marker.
var slot = "<halfcell cargo 1>" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

// markerSize returns how much of the slot comes before its label.
func markerSize() int { return len(slot) - binary.Size(label{}) }

// Attach returns a copy of an executable, of any system, with a cargo. The executable must be of a
// program that calls Own, and have no cargo yet.
func Attach(program []byte, c Cargo) ([]byte, error) {
	empty := slices.Concat([]byte(slot[:markerSize()]), make([]byte, binary.Size(label{})))
	if bytes.Count(program, empty) != 1 {
		return nil, errors.New("the runtime has no place for a game: it is damaged, or of another version")
	}
	labelAt := bytes.Index(program, empty) + markerSize()
	load := func(file []byte) []byte {
		filled := label{
			Offset: uint64(len(file)), Size: uint64(len(c.Pack)), Checksum: crc32.ChecksumIEEE(c.Pack),
			IsLoaded: true, NoEditors: c.NoEditors, LicencesSize: uint32(len(c.Licences)),
		}
		file = slices.Concat(file, c.Pack, c.Licences)
		_, _ = binary.Encode(file[labelAt:], binary.LittleEndian, filled) // the slot has room
		return file
	}
	if isMachO(program) {
		return extendMachO(program, load)
	}
	return load(program), nil // Linux and Windows ignore what follows a program
}

// Own returns the cargo of the running program, or nil if it has none.
func Own() (*Cargo, error) {
	var own label
	_, err := binary.Decode([]byte(slot[markerSize():]), binary.LittleEndian, &own)
	if err != nil || !own.IsLoaded {
		return nil, err
	}
	name, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("cannot find this program's own file, which holds the game: %w", err)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read this program's own file, which holds the game: %w", err)
	}
	defer file.Close()
	size := own.Size + uint64(own.LicencesSize)
	carried, err := io.ReadAll(io.NewSectionReader(file, int64(own.Offset), int64(size)))
	if err != nil {
		return nil, err
	}
	if uint64(len(carried)) != size || crc32.ChecksumIEEE(carried[:own.Size]) != own.Checksum {
		return nil, fmt.Errorf("%s is damaged: the game in it has been cut short or changed; get a new copy", name)
	}
	return &Cargo{Pack: carried[:own.Size], Licences: carried[own.Size:], NoEditors: own.NoEditors}, nil
}
