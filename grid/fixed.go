package grid

import (
	"image"
	"math"
	"strconv"
)

// The size of a font cell, in pixels.
const (
	CellWidth  = 8
	CellHeight = 16
)

// Point is a position or a size in whole cells. X grows to the right and Y downwards.
type Point = image.Point

// Rect is a rectangle of whole cells that includes Min and excludes Max.
type Rect = image.Rectangle

// Pt returns the point (x, y).
func Pt(x, y int) Point { return Point{X: x, Y: y} }

// Area returns the rectangle of w by h cells whose top-left cell is (x, y).
func Area(x, y, w, h int) Rect { return Rect{Min: Pt(x, y), Max: Pt(x+w, y+h)} }

// Fixed is a 16.16 fixed-point number, from -32768 up to 32768. Its arithmetic gives the
// same result on every machine. Write constants as fractions of One: 2 * One / 5.
type Fixed int32

const fractionBits = 16

// One is the number 1, which as a length is one cell.
const One Fixed = 1 << fractionBits

// Int returns n as a Fixed.
func Int(n int) Fixed { return Fixed(n << fractionBits) }

// Float returns the Fixed nearest to f.
func Float(f float64) Fixed { return Fixed(math.Round(f * float64(One))) }

// Floor returns the largest whole number that is not above f.
func (f Fixed) Floor() int { return int(f >> fractionBits) }

// Ceil returns the smallest whole number that is not below f.
func (f Fixed) Ceil() int { return int((int64(f) + int64(One) - 1) >> fractionBits) }

// Round returns the nearest whole number. Halves round up, on both sides of zero.
func (f Fixed) Round() int { return int((int64(f) + int64(One/2)) >> fractionBits) }

// Mul returns f times g, rounded towards zero so that mirrored motion stays mirrored.
func (f Fixed) Mul(g Fixed) Fixed { return Fixed(int64(f) * int64(g) / int64(One)) }

// Div returns f divided by g, rounded towards zero. It panics if g is zero.
func (f Fixed) Div(g Fixed) Fixed { return Fixed(int64(f) * int64(One) / int64(g)) }

// Abs returns the magnitude of f.
func (f Fixed) Abs() Fixed { return max(f, -f) }

// Float returns f as a floating-point number, exactly.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// String returns f in decimal, to at most four places.
func (f Fixed) String() string {
	return strconv.FormatFloat(math.Round(f.Float()*1e4)/1e4, 'f', -1, 64)
}

// Vec is a position or a displacement in cells, with fractions.
type Vec struct{ X, Y Fixed }

// At returns the position of the top-left corner of cell (x, y).
func At(x, y int) Vec { return Vec{Int(x), Int(y)} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Cell returns the nearest whole-cell position, which is where the text display shows
// a glyph placed at v.
func (v Vec) Cell() Point { return Point{X: v.X.Round(), Y: v.Y.Round()} }

// Pixel returns the nearest position in font pixels.
func (v Vec) Pixel() Point {
	const half = int64(One / 2)
	return Point{
		X: int((int64(v.X)*CellWidth + half) >> fractionBits),
		Y: int((int64(v.Y)*CellHeight + half) >> fractionBits),
	}
}
