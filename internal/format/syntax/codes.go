package syntax

// Code names a kind of problem. It stays the same when the wording of a message changes.
type Code string

// The codes of problems with a whole file.
const (
	Unreadable  Code = "unreadable"   // the file cannot be opened, or is damaged
	BadHeader   Code = "bad-header"   // it does not say what kind of file it is
	NewerFormat Code = "newer-format" // a later release wrote it
	BadEncoding Code = "bad-encoding" // it is not UTF-8
	MissingFile Code = "missing-file" // a file that must exist does not
	IgnoredFile Code = "ignored-file" // it is in a pack, but its name or folder keeps it from being read
	OverLimit   Code = "over-limit"   // it is past a stated limit
)

// The codes of problems with how a statement is written.
const (
	UnknownStatement Code = "unknown-statement" // no statement starts with the word
	UnknownOption    Code = "unknown-option"    // the statement has no such option
	Missing          Code = "missing"           // a word, row or statement that must be there is not
	Unexpected       Code = "unexpected"        // there is more than the statement takes
	BadValue         Code = "bad-value"         // a word is not of its type, or is out of range
	Misplaced        Code = "misplaced"         // the statement does not belong where it stands
	BadRow           Code = "bad-row"           // a row between bars is not of the declared width
	BadGlyph         Code = "bad-glyph"         // a character cannot be art, or cannot be shown
	BadSlope         Code = "bad-slope"         // a run of slope tiles is of a length that no slope has
)

// The codes of problems with what statements mean together.
const (
	UnknownName Code = "unknown-name" // the Subject refers to nothing
	Duplicate   Code = "duplicate"    // the Subject is declared twice
	WrongKind   Code = "wrong-kind"   // the Subject names a thing that cannot be used here
	Unused      Code = "unused"       // nothing can reach or meet the Subject
	Suspicious  Code = "suspicious"   // it works, but can hardly be what was meant
	BreaksPack  Code = "breaks-pack"  // the file is sound, but others fail with it in the pack
	BadScript   Code = "bad-script"   // DUHASM does not compile
	ScriptFault Code = "script-fault" // DUHASM failed while it ran
	Unmet       Code = "unmet"        // a test has not found what it expects
)
