package soaktest

import (
	"strings"
	"testing"
)

func TestTheGaugeTellsALeakFromAWarmUp(t *testing.T) {
	steady := []int{1000, 9000, 10_000, 14_000, 15_000, 11_500}
	rising := []int{10_000, 12_000, 14_000, 16_000, 18_000, 20_000}
	few := []int{5, 5, 7, 5, 6, 5}
	for _, c := range []struct {
		gauge Gauge
		want  string
	}{
		{Gauge{heap: steady, resident: steady, goroutines: few}, ""},
		{Gauge{heap: rising, resident: steady, goroutines: few}, "the heap grew"},
		{Gauge{heap: steady, resident: rising, goroutines: few}, "resident memory grew"},
		{Gauge{heap: steady, resident: steady, goroutines: []int{5, 5, 6, 7, 8, 8}}, "goroutines grew"},
		{Gauge{heap: steady, resident: steady, goroutines: []int{5, 9, 5, 5, 9, 5}}, ""},
	} {
		got, _, _ := strings.Cut(strings.Join(c.gauge.leaks(), ""), ":")
		if got != c.want {
			t.Errorf("%v gives %q, and not %q", c.gauge, got, c.want)
		}
	}
}

func TestTheGaugeSeesMemoryThatIsKept(t *testing.T) {
	var gauge Gauge
	var kept [][]byte
	for range leastRounds {
		kept = append(kept, make([]byte, 4<<20))
		gauge.Measure()
	}
	if !strings.Contains(strings.Join(gauge.leaks(), ""), "the heap grew") {
		t.Errorf("%d blocks are kept, and the readings are %v", len(kept), gauge.heap)
	}
}
