package picturetest

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"image"
	"image/color"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// kittyCommand matches one command of kitty's graphics protocol: its keys, and its payload.
var kittyCommand = regexp.MustCompile("^\x1b_G([^;]*);([^\x1b]*)\x1b\\\\")

// maxKittyPayload is the most bytes of payload that the protocol allows in one command.
const maxKittyPayload = 4096

// DecodeKitty does what a terminal does with the commands that transmit one 24-bit image,
// which includes removing its shared memory.
func DecodeKitty(t testing.TB, data []byte) *image.RGBA {
	t.Helper()
	keys := map[string]string{}
	var payload []byte
	for len(data) > 0 {
		command := kittyCommand.FindSubmatch(data)
		unannounced := len(payload) > 0 && keys["m"] != "1" // the last command did not say that more follows
		if command == nil || len(command[2]) > maxKittyPayload || unannounced {
			t.Fatalf("bad kitty command %.80q", data)
		}
		for pair := range strings.SplitSeq(string(command[1]), ",") {
			key, value, _ := strings.Cut(pair, "=")
			keys[key] = value
		}
		payload = append(payload, command[2]...)
		data = data[len(command[0]):]
	}
	pixels, err := kittyPixels(keys, string(payload))
	width, _ := strconv.Atoi(keys["s"])
	height, _ := strconv.Atoi(keys["v"])
	if err != nil || keys["f"] != "24" || keys["m"] == "1" || len(pixels) != 3*width*height {
		t.Fatalf("bad kitty image %v of %d bytes: %v", keys, len(pixels), err)
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetRGBA(i%width, i/width, color.RGBA{pixels[3*i], pixels[3*i+1], pixels[3*i+2], 0xff})
	}
	return img
}

// kittyPixels returns the pixels that a payload holds, or names in shared memory, unpacked.
func kittyPixels(keys map[string]string, payload string) ([]byte, error) {
	data, err := base64.StdEncoding.DecodeString(payload)
	if err != nil {
		return nil, err
	}
	if keys["t"] == "s" {
		path := "/dev/shm" + string(data)
		data, err = os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		defer os.Remove(path)
	}
	if keys["o"] != "z" {
		return data, nil
	}
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
