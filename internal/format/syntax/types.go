package syntax

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/halfcell/halfcell/grid"
)

// MaxCoordinate bounds every position that a file gives, so that sums stay within grid.Fixed.
const MaxCoordinate = 10000

// NotAKey is the problem with text that stands where its key in the catalogues should.
const NotAKey = "text does not go here: put it in text/en.toml under a key, and write that key, without quotes"

// Kind is the way in which a Type reads its words.
type Kind uint8

// The kinds. The function that makes each kind of Type describes it.
const (
	WordKind Kind = iota
	RawWordKind
	KeyKind
	ChoiceKind
	IntKind
	NumberKind
	SizeKind
	ExtentKind
	ColorKind
	DurationKind
	TextKind
	ConditionKind
	ActionKind
	QuotedKind
	ScriptWordKind
)

// Type says what a word of a statement may be.
type Type struct {
	Kind Kind
	// Label stands for the word in the manual, as RADIUS does. A label of several words, such as
	// "X Y", takes that many. A word that names something in the pack is labelled with the kind
	// of thing, such as SPRITE, and editors offer the names of that kind.
	Label string
	What  string // stands for the word in an error, as "a radius" does

	Low, High int        // the range of an Int or a Number
	Most      grid.Point // the largest Size or Extent
	Choices   []string

	If    WordTest                      // when set, the word is there only if it passes this test
	Check func(word string) *Diagnostic // a further test; the parser gives the diagnostic its place

	count int // the words in the label
}

// WordTest tells whether the next word of a line is of some sort. The word is never empty.
type WordTest func(word string) bool

// AnyWord is the WordTest that every word passes.
func AnyWord(string) bool { return true }

// IsNumber is the WordTest for a word that starts like a number.
func IsNumber(word string) bool {
	digits := strings.TrimLeft(word, "+-.")
	return digits != "" && digits[0] >= '0' && digits[0] <= '9'
}

func newType(kind Kind, label, what string) Type {
	return Type{Kind: kind, Label: label, What: what, count: 1 + strings.Count(label, " ")}
}

// Word returns the type of any one word.
func Word(label, what string) Type { return newType(WordKind, label, what) }

// RawWord is Word for a word that keeps a final colon. Only its Check can refuse it, even if it
// is missing.
func RawWord(label string) Type { return newType(RawWordKind, label, "") }

// CatalogKey returns the type of the key of a string in the catalogues.
func CatalogKey() Type { return newType(KeyKind, "KEY", "a catalogue key") }

// Choice returns the type of one of the given words.
func Choice(label, what string, words ...string) Type {
	t := newType(ChoiceKind, label, what)
	t.Choices = words
	return t
}

// Int returns the type of a whole number from low to high.
func Int(label, what string, low, high int) Type {
	t := newType(IntKind, label, what)
	t.Low, t.High = low, high
	return t
}

// Number returns the type of a decimal number from low to high.
func Number(label, what string, low, high int) Type {
	t := newType(NumberKind, label, what)
	t.Low, t.High = low, high
	return t
}

// Vector returns the type of two decimal numbers: columns, then rows. Its label has two words.
func Vector(label, what string) Type { return Number(label, what, -MaxCoordinate, MaxCoordinate) }

// Position returns the type of a place that may lie between cells.
func Position() Type { return Vector("X Y", "a position") }

// Size returns the type of a whole size such as 5x2, no larger than most.
func Size(label string, most grid.Point) Type {
	t := Extent(label, most)
	t.Kind = SizeKind
	return t
}

// Extent returns the type of a size that may have fractions, such as 2x2.5, no larger than most.
func Extent(label string, most grid.Point) Type {
	t := newType(ExtentKind, label, "a size such as 5x2")
	t.Most = most
	return t
}

// Color returns the type of six hex digits.
func Color() Type { return newType(ColorKind, "COLOUR", "a colour") }

// Duration returns the type of a time from a millisecond to an hour: 400ms, 1.5s, or 6t for six ticks.
func Duration(what string) Type { return newType(DurationKind, "TIME", what) }

// Text returns the type of all that is left of a line, '#' included. It may be empty.
func Text(label string) Type { return Type{Kind: TextKind, Label: label, count: 1} }

// Condition returns the type of a DUHASM condition, which runs up to the next clause.
func Condition() Type { return newType(ConditionKind, "GUARD", "a condition") }

// OnlyIf returns the type with If set.
func (t Type) OnlyIf(test WordTest) Type {
	t.If = test
	return t
}

// Checked returns the type with Check set.
func (t Type) Checked(check func(word string) *Diagnostic) Type {
	t.Check = check
	return t
}

// Invalid returns the error of a Check.
func Invalid(format string, args ...any) *Diagnostic {
	return Span{}.Errorf(BadValue, format, args...)
}

// amount is what a word stands for, in the unit of its type. A size has its width in the high
// half and its height in the low.
type amount int64

func sizeAmount(size grid.Vec) amount { return amount(size.X)<<32 | amount(size.Y) }

func (a amount) size() grid.Vec { return grid.Vec{X: grid.Fixed(a >> 32), Y: grid.Fixed(a)} }

// convert returns what a word stands for. With an error, which has no place yet, the amount is a
// harmless one of the type.
func (t *Type) convert(word string) (amount, *Diagnostic) {
	switch t.Kind {
	case KeyKind:
		if strings.HasPrefix(word, `"`) {
			return 0, Invalid(NotAKey)
		}
	case ChoiceKind:
		index, problem := choose(word, t.What, t.Choices)
		return amount(index), problem
	case IntKind:
		return t.convertInt(word)
	case NumberKind:
		return t.convertNumber(word)
	case SizeKind, ExtentKind:
		return t.convertSize(word)
	case QuotedKind:
		return 0, checkQuoted(word)
	case ColorKind:
		return convertColor(word)
	case DurationKind:
		return t.convertDuration(word)
	}
	return 0, nil
}

func choose(word, what string, choices []string) (int, *Diagnostic) {
	index := slices.Index(choices, word)
	if index < 0 {
		return 0, Invalid("%s is not %s", Quote(word), what).Offer(word, choices)
	}
	return index, nil
}

func (t *Type) convertInt(word string) (amount, *Diagnostic) {
	n, err := strconv.Atoi(word)
	if err != nil || n < t.Low || n > t.High {
		problem := Invalid("%s must be a whole number from %d to %d, not %s", t.What, t.Low, t.High, Quote(word))
		return amount(t.Low), problem
	}
	return amount(n), nil
}

func (t *Type) convertNumber(word string) (amount, *Diagnostic) {
	f, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(f) || f < float64(t.Low) || f > float64(t.High) {
		problem := Invalid("%s must be a number from %d to %d, not %s", t.What, t.Low, t.High, Quote(word))
		return amount(grid.Int(t.Low)), problem
	}
	return amount(grid.Float(f)), nil
}

func (t *Type) convertSize(word string) (amount, *Diagnostic) {
	const least = 0.01
	oneCell := sizeAmount(grid.At(1, 1))
	columns, rows, _ := strings.Cut(strings.ToLower(word), "x")
	width, widthErr := strconv.ParseFloat(columns, 64)
	height, heightErr := strconv.ParseFloat(rows, 64)
	if widthErr != nil || heightErr != nil || !(width >= least && height >= least) {
		return oneCell, Invalid("%s is not a size", Quote(word)).Advise("write columns and rows, such as 5x2")
	}
	if width > float64(t.Most.X) || height > float64(t.Most.Y) {
		return oneCell, Span{}.Errorf(OverLimit, "%s is past the limit of %dx%d", word, t.Most.X, t.Most.Y)
	}
	size := grid.Vec{X: grid.Float(width), Y: grid.Float(height)}
	result := sizeAmount(size)
	if t.Kind == SizeKind && (size.X%grid.One != 0 || size.Y%grid.One != 0) {
		return result, Invalid("this size must be in whole cells")
	}
	return result, nil
}

func convertColor(word string) (amount, *Diagnostic) {
	color, err := grid.ParseColor(word)
	if err != nil {
		return amount(grid.White), Invalid("%v", err)
	}
	return amount(color), nil
}

func (t *Type) convertDuration(word string) (amount, *Diagnostic) {
	duration, err := time.ParseDuration(word)
	ticks, inTicks := strings.CutSuffix(word, "t")
	if inTicks {
		duration, err = time.ParseDuration(ticks + "s")
		duration /= grid.TickRate
	}
	if err != nil || duration < time.Millisecond || duration > time.Hour {
		const problem = "%s must be from 1ms to an hour, written as 400ms, 1.5s or 6t (ticks), not %s"
		return amount(time.Second), Invalid(problem, t.What, Quote(word))
	}
	return amount(duration), nil
}
