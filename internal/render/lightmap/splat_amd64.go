//go:build !purego

package lightmap

import "golang.org/x/sys/cpu"

func (s *splat) addTo(to *planes) {
	if cpu.X86.HasAVX {
		addAVX(s, to)
	} else {
		s.addByRows(to)
	}
}

// addAVX adds the light in strips that are lanes cells wide. It adds zero to those cells of the last
// strip that are past the rectangle, and reads their shadows.
//
//go:noescape
func addAVX(s *splat, to *planes)
