package memfs

import (
	"testing"
	"testing/fstest"
)

func TestFSKeepsTheContractOfAFileSystem(t *testing.T) {
	files := FS{"top.txt": []byte("top"), "a/empty": nil, "a/b/deep.txt": []byte("deep"), "ab": []byte("not in a")}
	err := fstest.TestFS(files, "top.txt", "a/empty", "a/b/deep.txt", "ab")
	if err != nil {
		t.Error(err)
	}
	err = fstest.TestFS(FS{})
	if err != nil {
		t.Error(err)
	}
}
