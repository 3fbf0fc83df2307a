//go:build !amd64 || purego

package lightmap

func (s *splat) add() { s.addPlainly() }
