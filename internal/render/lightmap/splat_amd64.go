//go:build !purego

package lightmap

import "golang.org/x/sys/cpu"

func (s *splat) add() {
	if cpu.X86.HasAVX {
		addAVX(s)
	} else {
		s.addPlainly()
	}
}

// addAVX is addPlainly, a block at a time.
//
//go:noescape
func addAVX(s *splat)
