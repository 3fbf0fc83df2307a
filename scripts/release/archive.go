package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

// contents holds the files of an archive, by their paths inside its one folder.
type contents map[string]file

type file struct {
	data      []byte
	isProgram bool
}

func (f file) mode() fs.FileMode {
	if f.isProgram {
		return 0o755
	}
	return 0o644
}

// fixedTime is the date of every file, so that an archive does not depend on when it was made.
var fixedTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// each writes every file, in order, to the writer that create returns for it.
func (c contents) each(create func(name string, f file) (io.Writer, error)) error {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		w, err := create(name, c[name])
		if err != nil {
			return err
		}
		_, err = w.Write(c[name].data)
		if err != nil {
			return err
		}
	}
	return nil
}

func packTar(folder string, files contents) ([]byte, error) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	err := files.each(func(name string, f file) (io.Writer, error) {
		header := tar.Header{
			Name: path.Join(folder, name), Mode: int64(f.mode()), Size: int64(len(f.data)), ModTime: fixedTime,
		}
		return archive, archive.WriteHeader(&header)
	})
	err = cmp.Or(err, archive.Close(), zipped.Close())
	return packed.Bytes(), err
}

func packZip(folder string, files contents) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := files.each(func(name string, f file) (io.Writer, error) {
		header := zip.FileHeader{Name: path.Join(folder, name), Method: zip.Deflate, Modified: fixedTime}
		header.SetMode(f.mode())
		return archive.CreateHeader(&header)
	})
	err = cmp.Or(err, archive.Close())
	return packed.Bytes(), err
}
