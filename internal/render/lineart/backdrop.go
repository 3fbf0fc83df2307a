package lineart

import (
	"image"
	"iter"
	"slices"
)

// A colour is that of a backdrop within the first of these squared distances, which allows for the
// noise of JPEG, and is not at all so beyond the second.
const likeBackdrop, unlikeBackdrop = 0.006, 0.03

// unlike returns 0 for the colour of a backdrop, rising to 1 for any other.
func unlike(c, backdrop colour) float32 {
	return clamp((c.apart(backdrop)-likeBackdrop)/(unlikeBackdrop-likeBackdrop), 0, 1)
}

// backdropOf returns the plain colour that a picture's subject stands on, if nearly all of its
// border has one. A picture with transparency has said for itself what is to be left out, and one
// that is all of one colour has no subject.
func backdropOf(img *image.NRGBA) (backdrop colour, found bool) {
	const leastShare = 0.8
	if !img.Opaque() {
		return colour{}, false
	}
	at := func(p image.Point) colour {
		c := img.NRGBAAt(p.X, p.Y)
		return colourOfBytes(c.R, c.G, c.B)
	}
	var edge []colour
	for p := range border(img.Rect.Size()) {
		edge = append(edge, at(p))
	}
	median := func(channel func(colour) float32) float32 {
		values := make([]float32, len(edge))
		for i, c := range edge {
			values[i] = channel(c)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	backdrop.r = median(func(c colour) float32 { return c.r })
	backdrop.g = median(func(c colour) float32 { return c.g })
	backdrop.b = median(func(c colour) float32 { return c.b })
	count := len(edge)
	alike := slices.DeleteFunc(edge, func(c colour) bool { return unlike(c, backdrop) > 0 })
	if float32(len(alike)) < leastShare*float32(count) {
		return colour{}, false
	}
	for i := range len(img.Pix) / 4 {
		if unlike(at(image.Pt(i%img.Rect.Dx(), i/img.Rect.Dx())), backdrop) > 0 {
			return backdrop, true
		}
	}
	return colour{}, false
}

// border yields the places round the edge of a rectangle. It repeats the corners.
func border(size image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for x := range size.X {
			if !yield(image.Pt(x, 0)) || !yield(image.Pt(x, size.Y-1)) {
				return
			}
		}
		for y := range size.Y {
			if !yield(image.Pt(0, y)) || !yield(image.Pt(size.X-1, y)) {
				return
			}
		}
	}
}

// clearOutside takes the cover from the backdrop that can be reached from the border. What the
// subject encloses stays opaque.
func (s *sheet) clearOutside() {
	pending := slices.Collect(border(s.size))
	for len(pending) > 0 {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !p.In(image.Rectangle{Max: s.size}) {
			continue
		}
		here := &s.samples[p.Y*s.size.X+p.X]
		if here.cover == 0 || here.subject > 0.5 {
			continue
		}
		here.cover = 0
		pending = append(pending, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y))
		pending = append(pending, image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
	}
}
