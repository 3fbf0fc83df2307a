package main

import (
	"image"
	"image/color"
	"math"
)

// The size of each picture, in pixels. At 80 columns that is one for each of the font's.
const width, height = 640, 480

// rgb is a colour in sRGB, from 0 to 1, or a point in space.
type rgb [3]float64

func (c rgb) plus(d rgb) rgb           { return rgb{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }
func (c rgb) times(k float64) rgb      { return rgb{c[0] * k, c[1] * k, c[2] * k} }
func (c rgb) dot(d rgb) float64        { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }
func (c rgb) unit() rgb                { return c.times(1 / math.Sqrt(c.dot(c))) }
func (c rgb) mix(d rgb, k float64) rgb { return c.times(1 - unitRange(k)).plus(d.times(unitRange(k))) }

func unitRange(v float64) float64 { return min(max(v, 0), 1) }

// scene is a picture, given as its colour at any place.
type scene struct {
	name      string
	isOnLight bool // it is ink on white paper, and is to be shown so
	at        func(x, y float64) rgb
}

var scenes = []scene{
	{"house", false, house},
	{"gears", true, gears},
	{"cat", false, cat},
	{"spheres", false, spheres},
	{"hills", false, hills},
}

// image returns the scene, with four samples in each pixel.
func (s scene) image() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			var sum rgb
			for i := range 4 {
				sum = sum.plus(s.at(float64(x)+0.25+float64(i%2)/2, float64(y)+0.25+float64(i/2)/2))
			}
			channel := func(i int) uint8 { return uint8(unitRange(sum[i]/4)*255 + 0.5) }
			img.SetRGBA(x, y, color.RGBA{channel(0), channel(1), channel(2), 255})
		}
	}
	return img
}

// fromPath returns the distance from a place to a path, which is given as x, y, x, y...
func fromPath(x, y float64, path ...float64) float64 {
	least := math.Inf(1)
	for ; len(path) >= 4; path = path[2:] {
		px, py, dx, dy := x-path[0], y-path[1], path[2]-path[0], path[3]-path[1]
		along := unitRange((px*dx + py*dy) / (dx*dx + dy*dy))
		ex, ey := px-along*dx, py-along*dy
		least = min(least, ex*ex+ey*ey)
	}
	return math.Sqrt(least)
}

// beyondOval returns about how far a place is outside an oval. It is negative inside.
func beyondOval(x, y, cx, cy, rx, ry float64) float64 {
	return (math.Hypot((x-cx)/rx, (y-cy)/ry) - 1) * min(rx, ry)
}

// house is a line drawing in coloured chalks.
func house(x, y float64) rgb {
	const halfWidth = 2
	walls := min(
		fromPath(x, y, 110, 235, 110, 430, 390, 430, 390, 235),
		fromPath(x, y, 150, 430, 150, 310, 220, 310, 220, 430),
		fromPath(x, y, 270, 290, 355, 290, 355, 365, 270, 365, 270, 290))
	roof := min(
		fromPath(x, y, 75, 235, 160, 85, 340, 85, 425, 235, 75, 235),
		fromPath(x, y, 280, 85, 280, 35, 320, 35, 320, 85))
	tree := fromPath(x, y, 525, 430, 525, 375, 460, 375, 505, 295, 475, 295, 540, 185, 605, 295, 575, 295, 620, 375,
		555, 375, 555, 430)
	switch {
	case walls < halfWidth:
		return rgb{0.95, 0.95, 0.9}
	case roof < halfWidth:
		return rgb{1, 0.45, 0.35}
	case min(tree, fromPath(x, y, 15, 430, 625, 430)) < halfWidth:
		return rgb{0.4, 0.9, 0.45}
	case math.Abs(beyondOval(x, y, 530, 85, 55, 55)) < halfWidth:
		return rgb{1, 0.9, 0.3}
	}
	return rgb{}
}

// gears is a drawing in black ink, with lines at every angle.
func gears(x, y float64) rgb {
	wheel := func(cx, cy, radius, teeth float64) float64 {
		r, angle := math.Hypot(x-cx, y-cy), math.Atan2(y-cy, x-cx)
		wave := math.Sin(teeth * angle)
		rim := radius + 18*wave
		slope := 18 * teeth * math.Cos(teeth*angle) / max(r, 1)
		return min(math.Abs(r-rim)/math.Hypot(1, slope), math.Abs(r-radius*0.55), math.Abs(r-radius*0.15))
	}
	triangle := fromPath(x, y, 440, 440, 520, 330, 600, 440, 440, 440)
	if min(wheel(215, 255, 175, 9), wheel(500, 150, 100, 6), triangle) < 2.2 {
		return rgb{0.05, 0.05, 0.05}
	}
	return rgb{1, 1, 1}
}

// cat is a cartoon: flat colours, with dark lines on them.
func cat(x, y float64) rgb {
	x = 320 + math.Abs(x-320)
	head := beyondOval(x, y, 320, 280, 205, 165)
	isInEar := y > 25+1.05*(490-x) && y > 25+9*(x-490) && y < 250
	eye := beyondOval(x, y, 405, 245, 46, 38)
	mouth := fromPath(x, y, 320, 340, 320, 365, 350, 388, 385, 368)
	whiskers := min(fromPath(x, y, 430, 325, 610, 300), fromPath(x, y, 430, 355, 600, 385))
	switch {
	case whiskers < 2.5:
		return rgb{1, 1, 1}
	case head > 0 && !isInEar:
		return rgb{}
	case beyondOval(x, y, 405, 245, 11, 30) < 0, math.Abs(eye) < 3, mouth < 3:
		return rgb{0.08, 0.05, 0.05}
	case eye < 0:
		return rgb{0.65, 0.95, 0.4}
	case y > 302 && y < 345-1.3*(x-320):
		return rgb{0.95, 0.4, 0.55}
	case beyondOval(x, y, 320, 365, 100, 68) < 0:
		return rgb{1, 0.95, 0.85}
	}
	return rgb{0.9, 0.55, 0.18}
}

var balls = []struct {
	centre, colour rgb
	radius         float64
}{
	{rgb{-1.05, 1, 5}, rgb{0.95, 0.25, 0.2}, 1},
	{rgb{1.25, 0.75, 4.6}, rgb{0.25, 0.55, 1}, 0.75},
	{rgb{0.15, 0.35, 3.4}, rgb{1, 0.85, 0.3}, 0.35},
}

// firstBall returns the ball that a ray meets first and how far off, or -1.
func firstBall(from, towards rgb) (index int, distance float64) {
	index, distance = -1, math.Inf(1)
	for i, ball := range balls {
		offset := ball.centre.plus(from.times(-1))
		along := offset.dot(towards)
		reach := along - math.Sqrt(ball.radius*ball.radius-offset.dot(offset)+along*along)
		if reach > 0.001 && reach < distance {
			index, distance = i, reach
		}
	}
	return index, distance
}

// spheres is a rendering of shiny balls and their shadows.
func spheres(x, y float64) rgb {
	eye, sun := rgb{0, 1.5, 0}, rgb{-0.55, 0.7, -0.45}.unit()
	ray := rgb{x - 320, 150 - y, 640}.unit()
	index, distance := firstBall(eye, ray)
	if index >= 0 {
		normal := eye.plus(ray.times(distance)).plus(balls[index].centre.times(-1)).unit()
		shine := math.Pow(unitRange(normal.dot(sun.plus(ray.times(-1)).unit())), 50)
		return balls[index].colour.times(0.18+0.82*unitRange(normal.dot(sun))).mix(rgb{1, 1, 1}, shine)
	}
	sky := rgb{0.03, 0.03, 0.08}
	if ray[1] >= 0 {
		return sky
	}
	distance = -eye[1] / ray[1]
	floor := rgb{0.45, 0.45, 0.42}
	shadower, _ := firstBall(eye.plus(ray.times(distance)), sun)
	if shadower >= 0 {
		floor = floor.times(0.25)
	}
	return floor.mix(sky, (distance-3)/9)
}

// noise returns a value from about -1 to 1 that has detail at every scale.
func noise(x, y float64) (sum float64) {
	corner := func(x, y float64) float64 {
		_, fraction := math.Modf(math.Abs(math.Sin(x*12.34+y*56.78) * 9876.54))
		return 2*fraction - 1
	}
	for weight := 0.6; weight > 0.03; weight /= 2 {
		left, top := math.Floor(x), math.Floor(y)
		u, v := x-left, y-top
		upper := corner(left, top)*(1-u) + corner(left+1, top)*u
		lower := corner(left, top+1)*(1-u) + corner(left+1, top+1)*u
		sum += weight * (upper*(1-v) + lower*v)
		x, y = 2*x+7, 2*y+3
	}
	return sum
}

// hills is like a photograph: a sunset with clouds, ridges, water and grain.
func hills(x, y float64) rgb {
	const shore = 370
	grain := 0.03 * noise(x/1.5, y/1.5)
	if y > shore {
		mirrored := hills(x+14*noise(x/60, y/4), shore-(y-shore)*2.2)
		return mirrored.mix(rgb{0.05, 0.12, 0.25}, 0.45)
	}
	c := rgb{0.15, 0.2, 0.5}.mix(rgb{1, 0.62, 0.3}, y/260)
	c = c.mix(rgb{0.95, 0.75, 0.75}, 1.6*noise(x/170, y/40)-0.2)
	if beyondOval(x, y, 455, 135, 52, 52) < 0 {
		c = rgb{1, 0.98, 0.8}
	}
	peak := min(70+1.15*math.Abs(x-190), 205+0.6*math.Abs(x-530)) + 22*noise(x/45, 0)
	if y > peak {
		rock := rgb{0.3, 0.25, 0.42}.times(1 + 0.45*noise(x/30, y/50))
		c = rock.mix(rgb{0.95, 0.92, 1}, (150+35*noise(x/18, 9)-y)/8)
	}
	if y > 315+35*noise(x/110, 5) {
		c = rgb{0.06, 0.18, 0.12}.times(1 + 0.7*noise(x/8, y/8))
	}
	return c.plus(rgb{grain, grain, grain})
}
