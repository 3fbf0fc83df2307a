package cargo

import (
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"slices"
)

// An ad hoc signature is a hash of each page of the file, with no certificate. It is the kind that
// Go's linker and Apple's give to every program for arm64. The numbers are those of
// osfmk/kern/cs_blobs.h in Apple's kernel.

const (
	signatureMagic = 0xfade0cc0
	directoryMagic = 0xfade0c02

	directoryVersion  = 0x20400 // the first that says which segment is executable
	adHocFlag         = 0x2
	linkerSignedFlag  = 0x20000 // codesign replaces such a signature without --force
	sha256Type        = 2
	mainProgramFlag   = 1
	hashedPageBits    = 12
	hashedPageSize    = 1 << hashedPageBits
	signingIdentifier = "a.out\x00" // as the linker has it
)

// signatureIndex starts a signature, and lists its parts. Here the directory is the only one.
type signatureIndex struct {
	Magic, Size, Parts   uint32
	PartType, PartOffset uint32
}

// codeDirectory is followed by the identifier and the hashes, whose offsets count from its start.
type codeDirectory struct {
	Magic, Size, Version, Flags         uint32
	HashesOffset, IdentifierOffset      uint32
	SpecialHashes, PageHashes, CodeSize uint32
	HashSize, HashType, _, PageBits     uint8
	_                                   [24]byte // for teams, scattered code and files past 4 GiB
	TextOffset, TextSize, TextFlags     uint64
}

func pagesIn(size int) int { return roundUp(size, hashedPageSize) / hashedPageSize }

// signatureSize returns the size of the signature of so many bytes.
func signatureSize(codeSize int) int {
	headers := binary.Size(signatureIndex{}) + binary.Size(codeDirectory{})
	return headers + len(signingIdentifier) + pagesIn(codeSize)*sha256.Size
}

// sign returns the signature that is to follow a program, whose executable segment is text.
func sign(code []byte, text macho.Segment64) []byte {
	size := uint32(signatureSize(len(code)))
	indexSize := uint32(binary.Size(signatureIndex{}))
	directorySize := uint32(binary.Size(codeDirectory{}))
	index := signatureIndex{Magic: signatureMagic, Size: size, Parts: 1, PartOffset: indexSize}
	directory := codeDirectory{
		Magic: directoryMagic, Size: size - indexSize, Version: directoryVersion, Flags: adHocFlag | linkerSignedFlag,
		IdentifierOffset: directorySize, HashesOffset: directorySize + uint32(len(signingIdentifier)),
		PageHashes: uint32(pagesIn(len(code))), CodeSize: uint32(len(code)),
		HashSize: sha256.Size, HashType: sha256Type, PageBits: hashedPageBits,
		TextOffset: text.Offset, TextSize: text.Filesz, TextFlags: mainProgramFlag,
	}
	signature, _ := binary.Append(nil, binary.BigEndian, index) // only a value of no fixed size fails
	signature, _ = binary.Append(signature, binary.BigEndian, directory)
	signature = append(signature, signingIdentifier...)
	for page := range slices.Chunk(code, hashedPageSize) {
		hash := sha256.Sum256(page)
		signature = append(signature, hash[:]...)
	}
	return signature
}
