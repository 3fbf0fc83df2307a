package syntax

import (
	"bytes"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"
)

// This file finds the bytes that Decode has to replace, as in a file that Windows saved as "ANSI".
// A U+FFFD that the file itself holds is a character like any other.

// CheckEncoding returns the error for the first byte of a file that is not UTF-8, or nil.
// Comments, which start with '#', may hold any bytes.
func CheckEncoding(file string, data []byte) error {
	problem := EncodingProblem(file, data, "#")
	if problem == nil || problem.Severity == Warning {
		return nil
	}
	return problem
}

// EncodingProblem returns an error at the first byte outside a comment that is not UTF-8. If only
// comments have such bytes it returns a warning at the first, and if nothing has, nil. Each
// character of commentMarks starts a comment.
func EncodingProblem(file string, data []byte, commentMarks string) *Diagnostic {
	var warning *Diagnostic
	for line, offset := range badBytes(file, data) {
		if !line.isInComment(offset, commentMarks) {
			return notUTF8(line.Glyph(offset))
		}
		if warning == nil {
			warning = notUTF8(line.Glyph(offset))
			warning.Severity = Warning
		}
	}
	return warning
}

// BlameEncoding returns the problems that are joined in err, which may be nil, with the encoding
// named as the cause of each that is about a stretch of the file that is not UTF-8.
func BlameEncoding(file string, data []byte, err error) error {
	if err == nil || utf8.Valid(data) {
		return err
	}
	problems := Flatten(err)
	byLine := map[int][]int{} // indices in problems
	for i, problem := range Diagnostics(err) {
		if problem.File == file {
			byLine[problem.Line] = append(byLine[problem.Line], i)
		}
	}
	for line, offset := range badBytes(file, data) {
		for _, i := range byLine[line.Number] {
			badByte := line.Glyph(offset)
			endCol := DiagnosticOf(problems[i]).EndCol
			if endCol == 0 || endCol > badByte.Col {
				problems[i] = notUTF8(badByte)
			}
		}
	}
	if len(problems) == 1 {
		return problems[0]
	}
	return errors.Join(problems...)
}

func notUTF8(at Span) *Diagnostic {
	return at.Errorf(BadEncoding, "this is not UTF-8 text").Advise("save the file as UTF-8")
}

// badBytes yields each line of a file that is not UTF-8, with the offset of its first bad byte.
func badBytes(file string, data []byte) iter.Seq2[Line, int] {
	return func(yield func(Line, int) bool) {
		if utf8.Valid(data) || IsUTF16(data) {
			return
		}
		line := Line{File: file}
		for line.Text = range strings.Lines(withNewlines(strings.TrimPrefix(string(data), ByteOrderMark))) {
			line.Number++
			offset := firstBadByte(line.Text)
			if offset >= 0 && !yield(line, offset) {
				return
			}
		}
	}
}

// firstBadByte returns the offset at which a text stops being UTF-8, or -1.
func firstBadByte(text string) int {
	for offset, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[offset:], string(utf8.RuneError)) {
			return offset
		}
	}
	return -1
}

// isInComment reports whether one of the marks comes before a byte offset of the line, outside
// double quotes and outside the bars of a row.
func (l *Line) isInComment(offset int, marks string) bool {
	start := 0
	if l.IsRow() {
		start = min(strings.LastIndexByte(l.Text, '|'), offset)
	}
	isQuoted, isEscaped := false, false
	for _, r := range l.Text[start:offset] {
		switch {
		case isEscaped:
			isEscaped = false
		case isQuoted && r == '\\':
			isEscaped = true
		case r == '"':
			isQuoted = !isQuoted
		case !isQuoted && strings.ContainsRune(marks, r):
			return true
		}
	}
	return false
}

// ByteOrderMark is what some editors put at the start of a file.
const ByteOrderMark = "\ufeff"

// IsUTF16 reports whether a file starts with the byte-order mark of UTF-16.
func IsUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}
