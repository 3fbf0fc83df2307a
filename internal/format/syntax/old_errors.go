package syntax

// OldErrorf is Errorf for the callers that do not give a code yet.
func (s Span) OldErrorf(format string, args ...any) error { return s.Errorf("", format, args...) }
