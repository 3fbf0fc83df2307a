package halfcell

import "time"

// slowestPixels is the frame rate below which AutoDisplay gives up pixels for text.
const slowestPixels = 30

// frameMeter says when a frame is due, and counts those that are drawn.
type frameMeter struct {
	// Each tick adds the wanted frame rate to credit, and each frame takes ticksPerSecond from it.
	credit        int
	ticks, frames int // so far in this second
	rate          int // frames in the last whole second
	slowSeconds   int // how many seconds in a row have had too few frames for a pixel display
}

// tick counts a tick of a game that wants fps frames a second. Zero is a frame for every tick.
func (m *frameMeter) tick(fps int) {
	if fps <= 0 || fps > ticksPerSecond {
		fps = ticksPerSecond
	}
	if m.rate == 0 && m.frames == 0 {
		m.credit = ticksPerSecond - fps // the first frame does not wait
	}
	m.credit = min(m.credit+fps, ticksPerSecond+fps-1)
	m.ticks++
	if m.ticks == ticksPerSecond {
		m.endSecond(fps)
	}
}

func (m *frameMeter) endSecond(fps int) {
	m.rate = m.frames
	m.ticks = 0
	m.frames = 0
	enough := min(slowestPixels, fps) - 1 // one frame can slip into the next second
	if m.rate >= enough {
		m.slowSeconds = 0
	} else {
		m.slowSeconds++
	}
}

func (m *frameMeter) due() bool { return m.credit >= ticksPerSecond }

// ticksToFrame returns how many more ticks make a frame due, at a rate that is not zero. It is at least 1.
func (m *frameMeter) ticksToFrame(fps int) int { return max((ticksPerSecond-m.credit+fps-1)/fps, 1) }

func (m *frameMeter) drawn() {
	m.credit -= ticksPerSecond
	m.frames++
}

// stopwatch times the stages of a frame for Stats. It reads real time, whatever the back end's clock.
type stopwatch struct{ last time.Time }

// lap returns the time since the last lap.
func (s *stopwatch) lap() time.Duration {
	start := s.last
	s.last = time.Now()
	return s.last.Sub(start)
}
