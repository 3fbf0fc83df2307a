package term

import "time"

const (
	pushKeyboard = "\x1b[>31u" // the kitty protocol: report every key, with releases and its base key
	popKeyboard  = "\x1b[<u"

	altAfterEscape = "\x1b[?1036h" // xterm: send Alt+r as ESC r, which cannot be taken for a letter
	altAsEighthBit = "\x1b[?1036l"

	farewellWait = 2 * time.Second // leaving waits this long for replies that are still on their way
)

// enter turns on the reports that a game needs. tcell has set raw mode and the alternate screen.
func (s *Session) enter() {
	s.adjustModes()
	s.modes.EnablePaste()
	s.modes.EnableFocus()
	s.writeKeyboardMode(pushKeyboard)
	s.painter.damaged = true
}

// adjustModes sets the modes that depend on the terminal's answers, as far as those have come.
func (s *Session) adjustModes() {
	switch {
	case s.probe.Mouse && !s.mouseIsOn:
		s.modes.EnableMouse()
	case !s.probe.Mouse && s.mouseIsOn:
		s.modes.DisableMouse()
	}
	s.mouseIsOn = s.probe.Mouse
	if s.probe.altIsEighthBit && !s.altIsChanged {
		s.altIsChanged = true
		s.process.writeOnCrash(altAsEighthBit)
		s.write(altAfterEscape)
	}
}

// restoreModes undoes adjustModes.
func (s *Session) restoreModes() {
	s.modes.DisableMouse()
	s.mouseIsOn = false
	if s.altIsChanged {
		s.altIsChanged = false
		s.write(altAsEighthBit)
	}
}

// writeKeyboardMode does nothing in the Windows console, which must stay in the input mode that
// tcell has chosen for it.
func (s *Session) writeKeyboardMode(sequence string) {
	if !s.probe.windowsConsole {
		s.write(sequence)
	}
}

// leave gives the terminal back. It first turns off every report, and reads up to the answer to
// one last query, so that nothing is left over for the shell to read.
func (s *Session) leave() {
	s.write(s.painter.cleanUp())
	s.writeKeyboardMode(popKeyboard)
	s.restoreModes()
	s.modes.DisableFocus()
	s.write(s.probe.lastQuery())
	s.awaitAnswers(farewellWait)
	_ = s.modes.Suspend() // it cannot fail
	s.keyboard.ReleaseAll()
	s.pacer.sent = nil
	s.painter.kitty.Close()
}

// resume takes the terminal over again after leave.
func (s *Session) resume() {
	err := s.modes.Resume()
	if err != nil {
		s.lose(err)
		return
	}
	s.process.continued() // takes the signal, or Poll would resume a second time
	s.enter()
}

// Suspend gives the terminal back to the shell, and stops the process until it is continued.
// Where there is no job control it does nothing.
func (s *Session) Suspend() {
	if !s.process.canStop() {
		return
	}
	s.leave()
	s.process.stop()
	s.resume()
}

// Close restores the terminal.
func (s *Session) Close() {
	s.leave()
	s.modes.Fini()
	s.held.release()
	s.process.release()
}
