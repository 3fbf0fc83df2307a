package webstore

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file is the stored form, which is kept for good. Each file is one item, so that a write is
// whole or has not happened, and two tabs that write different files cannot undo each other:
//
//	key     halfcell:SCOPE:PATH    PATH is the file's in the player's folder
//	value   1:BASE64               the format's number, and the file as gzip

const formatVersion = 1

// KeyStart returns what the keys start with in every scope whose name starts with some text.
func KeyStart(text string) string { return "halfcell:" + text }

// ErrNewer is why an item that a later version of the engine has written is left alone.
var ErrNewer = errors.New("a newer version of the game has stored it")

func encode(data []byte) string {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid
	_, _ = packer.Write(data)                                 // a buffer takes everything
	_ = packer.Close()
	return strconv.Itoa(formatVersion) + ":" + base64.StdEncoding.EncodeToString(packed.Bytes())
}

func isNewer(value string) bool {
	number, _, _ := strings.Cut(value, ":")
	version, err := strconv.Atoi(number)
	return err == nil && version > formatVersion
}

// decode returns the file in a value. A damaged value is returned as it is, so that whatever reads
// the file treats it as it would a damaged file on a disk.
func decode(value string) []byte {
	_, text, _ := strings.Cut(value, ":")
	unpacker, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		return []byte(value)
	}
	data, err := syntax.ReadAll(unpacker)
	if err != nil {
		return []byte(value)
	}
	return data
}
