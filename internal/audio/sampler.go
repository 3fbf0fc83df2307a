package audio

import (
	"math"
	"sync"

	"github.com/halfcell/halfcell/internal/format/wav"
)

// A recording of another rate is converted as it plays, by a sinc under a Blackman window.
const (
	kernelLobes = 8   // on each side
	kernelSteps = 256 // entries of the table in a lobe
)

// kernel returns one half of that curve, and a zero after it.
var kernel = sync.OnceValue(func() *[kernelLobes*kernelSteps + 2]float64 {
	table := [kernelLobes*kernelSteps + 2]float64{1}
	for i := 1; i < kernelLobes*kernelSteps; i++ {
		x := math.Pi * float64(i) / kernelSteps
		window := 0.42 + 0.5*math.Cos(x/kernelLobes) + 0.08*math.Cos(2*x/kernelLobes)
		table[i] = math.Sin(x) / x * window
	}
	return &table
})

// sampler is the source that plays a recording once.
type sampler struct {
	*wav.Recording
	kernel *[kernelLobes*kernelSteps + 2]float64
	frame  int // the next, at the mixer's rate
	length int // in such frames
}

func newSampler(r *wav.Recording) *sampler {
	length := (int64(len(r.Left))*Rate + int64(r.Rate) - 1) / int64(r.Rate)
	return &sampler{Recording: r, kernel: kernel(), length: int(length)}
}

// Ended implements source.
func (s *sampler) Ended() bool { return s.frame >= s.length }

// Done implements source.
func (s *sampler) Done() bool { return s.Ended() }

// Fill implements source.
func (s *sampler) Fill(left, right []float64) {
	clear(left)
	clear(right)
	for i := 0; i < len(left) && !s.Ended(); i++ {
		if s.Rate == Rate {
			left[i], right[i] = float64(s.Left[s.frame]), float64(s.Right[s.frame])
		} else {
			left[i], right[i] = s.between(float64(s.frame) * float64(s.Rate) / Rate)
		}
		left[i] /= math.MaxInt16
		right[i] /= math.MaxInt16
		s.frame++
	}
}

// between returns the two sides at a place among the recording's samples. For a recording whose rate is
// above the mixer's the kernel is stretched, so that it takes out what would fold back as wrong notes.
func (s *sampler) between(place float64) (left, right float64) {
	scale := min(Rate/float64(s.Rate), 1)
	reach := kernelLobes / scale
	last := min(int(place+reach), len(s.Left)-1)
	for i := max(int(math.Ceil(place-reach)), 0); i <= last; i++ {
		at := math.Abs(float64(i)-place) * scale * kernelSteps
		entry := int(at)
		weight := s.kernel[entry] + (s.kernel[entry+1]-s.kernel[entry])*(at-float64(entry))
		left += weight * float64(s.Left[i])
		right += weight * float64(s.Right[i])
	}
	return left * scale, right * scale
}
