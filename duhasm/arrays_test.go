package duhasm

import "testing"

// heldNumbers runs a program to its end, and returns how many numbers its arrays have memory for.
func heldNumbers(t *testing.T, text string) (held int) {
	t.Helper()
	program, err := new(Host[int]).Compile("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	machine := program.Start(nil)
	for status := Paused; status != Ended; {
		status, err = machine.Run(0, 1_000_000)
	}
	if err != nil {
		t.Fatal(err)
	}
	arrays := machine.vm.arrays
	for _, array := range arrays[:cap(arrays)] { // with those that were freed
		held += cap(array)
	}
	if held != machine.vm.capacity {
		t.Errorf("the machine has counted memory for %d numbers, and has it for %d", machine.vm.capacity, held)
	}
	return held
}

func TestALargeLocalArrayKeepsItsMemoryButNotItsNumbers(t *testing.T) {
	const text = "FUNC f\nARR a 50000\nDIV a[49999] 1 (1 - a[49999])\nEND\nCALL f\nCALL f\n"
	held := heldNumbers(t, text)
	if held < 50_000 {
		t.Errorf("memory for only %d numbers is kept", held)
	}
}

func TestEmptiedArraysKeepOnlyAShareOfTheLimit(t *testing.T) {
	const text = "FUNC f n\nARR a 200000\nRESIZE a 0\nIF n > 0\nCALL f (n - 1)\nEND\nEND\nCALL f 20\n"
	held := heldNumbers(t, text)
	if held > MaxNumbers/keptShare {
		t.Errorf("memory for %d numbers is kept", held)
	}
}
