//go:build !amd64 || purego

package lighting

func (s *splat) add() { s.addPlainly() }
