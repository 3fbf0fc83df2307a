package cargo

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// macOS does not let bytes simply follow a program. Its tools demand that the segment __LINKEDIT
// ends the file, and that the segment ends in the string table and then the signature, if there
// is one (dyld_order, in libstuff/checkout.c of Apple's cctools). So the cargo becomes the tail of
// the string table, where no symbol points. On arm64 the kernel kills a program whose pages do not
// match their signature, so that is made anew.

const (
	machHeaderSize   = 32
	loadCmdSignature = 0x1d     // LC_CODE_SIGNATURE
	signatureAlign   = 16       // bytes
	segmentAlign     = 16 << 10 // the size of a page of memory on arm64
)

// signatureCmd is the load command that says where the signature is.
type signatureCmd struct{ Cmd, Len, Offset, Size uint32 }

// command is a load command, with its place in the file. That is 0 if the file has no such command.
type command[Fields macho.Segment64 | macho.SymtabCmd | signatureCmd] struct {
	at     int
	fields Fields
}

func (c *command[Fields]) read(file []byte, at int) {
	c.at = at
	_, _ = binary.Decode(file[at:], binary.LittleEndian, &c.fields) // package macho has read it before
}

func (c *command[Fields]) write(file []byte) {
	if c.at != 0 {
		_, _ = binary.Encode(file[c.at:], binary.LittleEndian, c.fields) // it fits where it came from
	}
}

// layout holds the load commands that bear on the end of a file, and on its signature.
type layout struct {
	text, linkEdit command[macho.Segment64]
	symbols        command[macho.SymtabCmd]
	signature      command[signatureCmd]
}

func isMachO(file []byte) bool {
	return bytes.HasPrefix(file, binary.LittleEndian.AppendUint32(nil, macho.Magic64))
}

func readLayout(file []byte) (layout, error) {
	var l layout
	parsed, err := macho.NewFile(bytes.NewReader(file))
	if err != nil {
		return l, fmt.Errorf("the runtime for macOS is damaged: %w", err)
	}
	at := machHeaderSize
	for _, load := range parsed.Loads {
		segment, isSegment := load.(*macho.Segment)
		kind := macho.LoadCmd(binary.LittleEndian.Uint32(load.Raw()))
		switch {
		case isSegment && segment.Name == "__TEXT":
			l.text.read(file, at)
		case isSegment && segment.Name == "__LINKEDIT":
			l.linkEdit.read(file, at)
		case kind == macho.LoadCmdSymtab:
			l.symbols.read(file, at)
		case kind == loadCmdSignature:
			l.signature.read(file, at)
		}
		at += len(load.Raw())
	}
	end := l.linkEdit.fields.Offset + l.linkEdit.fields.Filesz
	if l.symbols.at == 0 || end != uint64(len(file)) || uint64(l.signature.fields.Offset) > end {
		return l, errors.New("the runtime for macOS is damaged: it does not end as a linker leaves it")
	}
	return l, nil
}

// extendMachO returns what extend makes of a program without its signature, as a sound program again.
// extend must return a copy.
func extendMachO(program []byte, extend func([]byte) []byte) ([]byte, error) {
	l, err := readLayout(program)
	if err != nil {
		return nil, err
	}
	isSigned := l.signature.at != 0
	if isSigned {
		program = program[:l.signature.fields.Offset]
	}
	file := extend(program)
	file = append(file, make([]byte, roundUp(len(file), signatureAlign)-len(file))...)

	size := len(file)
	l.symbols.fields.Strsize = uint32(size) - l.symbols.fields.Stroff
	if isSigned {
		l.signature.fields.Offset = uint32(size)
		l.signature.fields.Size = uint32(signatureSize(size))
		size += signatureSize(size)
	}
	linkEditSize := size - int(l.linkEdit.fields.Offset)
	l.linkEdit.fields.Filesz = uint64(linkEditSize)
	l.linkEdit.fields.Memsz = uint64(roundUp(linkEditSize, segmentAlign))
	l.symbols.write(file)
	l.signature.write(file)
	l.linkEdit.write(file)
	if !isSigned { // as Go leaves a program for amd64, where macOS asks for no signature
		return file, nil
	}
	return slices.Concat(file, sign(file, l.text.fields)), nil
}

func roundUp(size, multiple int) int { return (size + multiple - 1) / multiple * multiple }
