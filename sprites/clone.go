package sprites

import "slices"

// Clone returns a copy of s that shares nothing with it.
func (s *Sprite) Clone() *Sprite {
	clone := *s
	clone.Credits = slices.Clone(s.Credits)
	clone.Rig = s.Rig.clone()
	clone.Anims = slices.Clone(s.Anims)
	for i := range clone.Anims {
		anim := &clone.Anims[i]
		anim.Rig = anim.Rig.clone()
		anim.Frames = slices.Clone(anim.Frames)
		for j := range anim.Frames {
			anim.Frames[j] = anim.Frames[j].Clone()
		}
	}
	return &clone
}

// Clone returns a copy of f that shares nothing with it.
func (f Frame) Clone() Frame {
	f.Art = f.Art.Clone()
	f.Rig = f.Rig.clone()
	f.Layers = slices.Clone(f.Layers)
	for i := range f.Layers {
		f.Layers[i].Art = f.Layers[i].Art.Clone()
	}
	f.Variants = slices.Clone(f.Variants)
	for i := range f.Variants {
		f.Variants[i].Art = f.Variants[i].Art.Clone()
	}
	return f
}

func (r Rig) clone() Rig {
	return Rig{
		Boxes:    slices.Clone(r.Boxes),
		Points:   slices.Clone(r.Points),
		Lights:   slices.Clone(r.Lights),
		Emitters: slices.Clone(r.Emitters),
		Parts:    slices.Clone(r.Parts),
	}
}
