package syntax

// Guard reads "if CONDITION", if it comes next, up to one of the stops or the end of the line.
func (s *OldStatement) Guard(stops ...string) Script {
	if !s.Accept("if") {
		return nil
	}
	return s.Condition(stops...)
}

// Condition reads a DUHASM condition, up to one of the stops or the end of the line.
func (s *OldStatement) Condition(stops ...string) Script {
	text, at := s.Until(stops...)
	if text == "" {
		s.Fail("a condition is missing here")
		return nil
	}
	return Script{{Text: text, At: at}}
}

// Action reads, if a colon comes next, the rest of the line and every following line that
// is indented further than this one.
func (s *OldStatement) Action() Script {
	var code Script
	if s.Accept(":") {
		if s.More() {
			text, at := s.Rest()
			code = Script{{Text: text, At: at}}
		}
	} else if !s.failed {
		return nil
	}
	// After a problem the block is still taken, so that its lines are not blamed as well.
	for next := s.scanner.Peek(); next != nil && next.Indent() > s.Indent(); next = s.scanner.Peek() {
		text, at := s.scanner.Next().Rest()
		code = append(code, Name{Text: text, At: at})
	}
	if code == nil {
		s.Fail("an instruction is missing after the colon")
	}
	return code
}
