package main

import (
	"os"
	"strings"
	"testing"
)

func TestInnerLoopIsUpToDate(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../interpret.go")
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r\n", "\n") != string(want) {
		t.Error("duhasm/interpret.go is out of date; run go generate ./duhasm")
	}
}
