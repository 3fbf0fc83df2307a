// Package ptytest runs programs on a pseudo-terminal with an emulated screen, for tests.
// It is empty on Windows, so a test file that uses it needs a "//go:build unix" line.
//
//	func TestMain(m *testing.M) { ptytest.Main(m) }
//
//	func TestHelp(t *testing.T) {
//		term := ptytest.Start(t, ptytest.Config{}, ptytest.Halfcell(t), "--level", "docks")
//		term.WaitForStart()
//		term.Send(ptytest.F1)
//		term.WaitFor("Help")
//	}
//
// Tests wait for what they expect and never sleep, so a loaded machine only makes them slower.
package ptytest
