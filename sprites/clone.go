package sprites

import "slices"

// Clone returns a copy of s that shares nothing with it.
func (s *Sprite) Clone() *Sprite {
	clone := *s
	clone.Credits, clone.Rig, clone.Anims = slices.Clone(s.Credits), s.Rig.clone(), slices.Clone(s.Anims)
	for i := range clone.Anims {
		a := &clone.Anims[i]
		a.Rig, a.Frames = a.Rig.clone(), slices.Clone(a.Frames)
		for j := range a.Frames {
			a.Frames[j] = a.Frames[j].Clone()
		}
	}
	return &clone
}

// Clone returns a copy of f that shares nothing with it.
func (f Frame) Clone() Frame {
	f.Art, f.Rig, f.Layers, f.Variants = f.Art.Clone(), f.Rig.clone(), slices.Clone(f.Layers), slices.Clone(f.Variants)
	for i := range f.Layers {
		f.Layers[i].Art = f.Layers[i].Art.Clone()
	}
	for i := range f.Variants {
		f.Variants[i].Art = f.Variants[i].Art.Clone()
	}
	return f
}

func (r Rig) clone() Rig {
	return Rig{slices.Clone(r.Boxes), slices.Clone(r.Points), slices.Clone(r.Lights), slices.Clone(r.Emitters), slices.Clone(r.Parts)}
}
