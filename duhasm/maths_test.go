package duhasm

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestSquareRootIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	numbers := []int64{0, 1, 2, 3, math.MaxInt64}
	for range 5000 {
		root := 1 + random.Int64N(3_037_000_499)>>random.IntN(32)
		numbers = append(numbers, root*root-1, root*root, root*root+1, random.Int64())
	}
	for _, n := range numbers {
		got, want := mustCalculate(squareRoot, n, n), new(big.Int).Sqrt(big.NewInt(n)).Int64()
		if got != want {
			t.Fatalf("SQRT(%d) = %d, want %d", n, got, want)
		}
	}
}

func TestSineAndCosineAreRounded(t *testing.T) {
	for _, middle := range []int64{0, math.MinInt64 + 800, math.MaxInt64 - 800} {
		for step := int64(-800); step <= 800; step++ {
			degrees := middle + step
			sin, cos := math.Sincos(float64(degrees%360) * math.Pi / 180)
			got := [2]int64{mustCalculate(sine, degrees, 0), mustCalculate(cosine, degrees, 0)}
			want := [2]int64{int64(math.Round(1000 * sin)), int64(math.Round(1000 * cos))}
			if got != want {
				t.Fatalf("SIN and COS of %d are %d, want %d", degrees, got, want)
			}
		}
	}
}

func TestArctangentIsTheNearestDegree(t *testing.T) {
	numbers := []int64{math.MinInt64, math.MaxInt64, 1 << 40, -1 << 62}
	for n := int64(-130); n <= 130; n++ {
		numbers = append(numbers, n)
	}
	for _, y := range numbers {
		for _, x := range numbers {
			degrees := math.Atan2(float64(y), float64(x)) * 180 / math.Pi
			got, want := mustCalculate(arctangent, y, x), (int64(math.Round(degrees))+360)%360
			if got != want {
				t.Fatalf("ATAN(%d, %d) = %d, want %d", y, x, got, want)
			}
		}
	}
}

// halfDegreeTangents returns the tangents of 0.5, 1.5 and so on up to 44.5 degrees, to 400 bits.
func halfDegreeTangents() []*big.Float {
	number := func(n float64) *big.Float { return big.NewFloat(n).SetPrec(400) }
	ofSum := func(a, b *big.Float) *big.Float {
		below := number(0).Sub(number(1), number(0).Mul(a, b))
		return below.Quo(number(0).Add(a, b), below)
	}
	// The first is the one whose angle makes 45 degrees, of tangent 1, when it is taken 90 times.
	first := number(math.Tan(math.Pi / 360))
	for range 30 {
		whole := number(0)
		for range 90 {
			whole = ofSum(whole, first)
		}
		excess := whole.Sub(whole, number(1))
		slope := number(180 * math.Pow(math.Cos(math.Pi/360), 2))
		first.Sub(first, excess.Quo(excess, slope))
	}
	tangents := []*big.Float{first}
	for len(tangents) < 45 {
		tangents = append(tangents, ofSum(tangents[len(tangents)-1], ofSum(first, first)))
	}
	return tangents
}

// Floating point cannot tell which side of a half degree the nearest slopes are on.
func TestArctangentIsExactBesideEachHalfDegree(t *testing.T) {
	for degree, tangent := range halfDegreeTangents() {
		isBelow := func(rise, run *big.Int) bool {
			return new(big.Float).SetInt(rise).Cmp(new(big.Float).Mul(tangent, new(big.Float).SetInt(run))) < 0
		}
		// Each step of this search is the simplest slope between the closest so far on either side.
		rises, runs := [2]*big.Int{big.NewInt(0), big.NewInt(1)}, [2]*big.Int{big.NewInt(1), big.NewInt(1)}
		for {
			rise, run := new(big.Int).Add(rises[0], rises[1]), new(big.Int).Add(runs[0], runs[1])
			if !run.IsInt64() {
				break
			}
			side := 1
			if isBelow(rise, run) {
				side = 0
			}
			rises[side], runs[side] = rise, run
		}
		for side := range 2 {
			got := mustCalculate(arctangent, rises[side].Int64(), runs[side].Int64())
			if got != int64(degree+side) {
				t.Errorf("ATAN(%d, %d) = %d, want %d", rises[side], runs[side], got, degree+side)
			}
		}
	}
}
