package export

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

// collector is a Writer that keeps its pictures.
type collector struct {
	pictures []picture.Picture
	length   time.Duration
}

func (c *collector) Needs() Needs { return Needs{Picture: true, EveryTick: true} }
func (c *collector) Close() error { return nil }

func (c *collector) Frame(f Frame) error {
	var p picture.Picture
	p.CopyFrom(f.Picture)
	c.pictures, c.length = append(c.pictures, p), c.length+f.Duration
	return nil
}

func play(t *testing.T, clip *Clip) *collector {
	t.Helper()
	var c collector
	err := clip.Play(&c)
	if err != nil {
		t.Fatal(err)
	}
	c.length = c.length.Round(time.Millisecond)
	return &c
}

func TestPackedMarksComeBack(t *testing.T) {
	marks := picturetest.Random(rand.New(rand.NewPCG(1, 2)), grid.Pt(80, 25), nil).Marks
	marks = append(marks, picturetest.Text("aaa bb", grid.White).Marks...)
	if !slices.Equal(unpackMarks(nil, packMarks(nil, marks)), marks) {
		t.Error("the marks changed")
	}
}

func TestClipKeepsTheLastTenSeconds(t *testing.T) {
	number := func(n int) *picture.Picture { return picturetest.Text(strconv.Itoa(1000+n), grid.White) }
	var clip Clip
	var early *Clip
	for tick := range 2001 {
		if clip.Due(tick) {
			clip.Add(tick, number(tick))
		}
		if tick == 120 {
			early = clip.Clone()
		}
	}
	got := play(t, &clip)
	if got.length != 10*time.Second || len(got.pictures) != 301 || !got.pictures[0].Equal(number(1400)) || !got.pictures[300].Equal(number(2000)) {
		t.Errorf("%d pictures over %v, from %v", len(got.pictures), got.length, got.pictures[0])
	}
	got = play(t, early)
	if len(got.pictures) != 61 || !got.pictures[0].Equal(number(0)) {
		t.Errorf("the early copy has %d pictures, from %v", len(got.pictures), got.pictures[0])
	}
}

func TestAFullClipReusesItsMemoryButNotThatOfACopy(t *testing.T) {
	p := picturetest.Random(rand.New(rand.NewPCG(5, 6)), grid.Pt(80, 25), nil)
	var clip Clip
	tick := 0
	film := func() {
		for end := tick + clipTicks; tick < end; tick += clipStep {
			p.Marks[0].X = int32(tick % 50)
			clip.Add(tick, p)
		}
	}
	film()
	early := clip.Clone()
	want := play(t, early).pictures
	for range 3 {
		film()
	}
	pages := slices.Clone(clip.spare)
	for _, f := range clip.frames {
		pages = append(pages, f.page)
	}
	film()
	if slices.ContainsFunc(clip.frames, func(f clipFrame) bool { return !slices.Contains(pages, f.page) }) {
		t.Error("ten more seconds took a new page")
	}
	same := func(a, b picture.Picture) bool { return a.Equal(&b) }
	if !slices.EqualFunc(play(t, early).pictures, want, same) || !slices.EqualFunc(play(t, &clip).pictures[1:], want, same) {
		t.Error("pictures have changed")
	}
}

func TestClipOfAStillSceneIsOneFrame(t *testing.T) {
	var clip Clip
	for tick := range 2000 {
		clip.Add(tick, picturetest.Text("still", grid.White))
	}
	got := play(t, &clip)
	if got.length != 10*time.Second || len(got.pictures) != 1 {
		t.Errorf("%d pictures over %v", len(got.pictures), got.length)
	}
}

func TestClipSurvivesAResize(t *testing.T) {
	var clip Clip
	clip.Add(0, picturetest.Text("a wide one", grid.White))
	clip.Add(5, picturetest.Text("two\nrows", grid.White))
	for _, p := range play(t, &clip).pictures {
		if p.Size != grid.Pt(4, 2) {
			t.Errorf("a picture of %v cells", p.Size)
		}
	}
}

func TestClipOfAHugeScreenKeepsToItsMemory(t *testing.T) {
	p := picturetest.Random(rand.New(rand.NewPCG(3, 4)), grid.Pt(300, 100), nil)
	var clip Clip
	for tick := range 100 {
		p.Marks[0].X++
		clip.Add(tick, p)
	}
	held := 0
	for _, f := range clip.frames {
		held += len(f.marks)
	}
	if held > clipBytes || held < clipBytes/2 {
		t.Errorf("%d frames hold %d bytes", len(clip.frames), held)
	}
}
