package editor

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"
)

func TestARepeatWithTooManyPlacesOrCellsIsRefused(t *testing.T) {
	rows := strings.Repeat("|"+strings.Repeat("a", 200)+"|\n", 150)
	s := openText(t, "size 200x150\nframe\n"+rows)
	s.write("b").keys("F9 Y").shows("too much to search")
	s.keys("Ctrl+Z Ctrl+A Delete F9 Y").shows("too much to search")
}

func TestALongGIFIsDrawnALittleOnEachTick(t *testing.T) {
	const frames = 30
	film := &gif.GIF{}
	for i := range frames {
		film.Image = append(film.Image, boxImage(2*i))
		film.Delay = append(film.Delay, 7)
	}
	var data bytes.Buffer
	s := openBat(t)
	s.check(gif.EncodeAll(&data, film))
	write(t, "long.gif", data.String())

	s.keys("F9 8").choose("long").write("16").keys("Enter").shows("12 / 30").keys("Esc")
	s.check(s.Hold(frames))
	if s.bench().File.Dirty() || s.bench().Dialogs.IsOpen() {
		t.Fatalf("Esc did not give it up:\n%s", s.Screen())
	}

	s.keys("F9 8").choose("long").write("16").keys("Enter")
	s.check(s.Hold(2))
	if got := strings.Count(string(s.bench().File.Source()), "frame 70ms"); got != frames {
		t.Errorf("%d frames were added:\n%s", got, s.Screen())
	}
	s.lacks("/ 30").keys("Ctrl+Z Ctrl+S").holds("pack/sprites/bat.sprite", batSprite)
}
