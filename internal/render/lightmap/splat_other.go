//go:build !amd64 || purego

package lightmap

func (s *splat) addTo(to *planes) { s.addByRows(to) }
