//go:build unix || windows

package store

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
)

// isLocked reports whether anyone holds the lock on a folder.
func isLocked(t *testing.T, dir string) bool {
	t.Helper()
	lock, err := openFolderLock(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer lock.close()
	return lock.try()
}

func TestALockHoldsAgainstAnotherProgramUntilItDies(t *testing.T) {
	const variable = "HALFCELL_TEST_LOCK" // tells the test's copy of itself which folder to hold
	if os.Getenv(variable) != "" {
		defer Disk{}.Lock(os.Getenv(variable))()
		fmt.Println("locked")
		io.Copy(io.Discard, os.Stdin)
		return
	}
	dir := t.TempDir()
	holder := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	holder.Env = append(os.Environ(), variable+"="+dir)
	holder.StdinPipe() // it stays open, so the holder waits
	output, _ := holder.StdoutPipe()
	err := holder.Start()
	if err != nil {
		t.Fatal(err)
	}
	bufio.NewReader(output).ReadString('\n')
	if !isLocked(t, dir) || isLocked(t, t.TempDir()) {
		t.Error("the lock is not on that folder alone")
	}
	giveUp := Disk{}.Lock(dir) // goes ahead after lockWait
	giveUp()
	if !isLocked(t, dir) {
		t.Error("a caller that gave up has undone the holder's lock")
	}

	holder.Process.Kill()
	holder.Wait()
	unlock := Disk{}.Lock(dir)
	unlock()
	if isLocked(t, dir) {
		t.Error("the lock has outlived its holders")
	}
}
