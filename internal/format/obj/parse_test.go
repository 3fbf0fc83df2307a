package obj

import (
	"strings"
	"testing"
)

func TestErrorsNameTheLine(t *testing.T) {
	const three = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
	for text, want := range map[string]string{
		"v 1 2":             "m.obj:1:6: a coordinate is missing",
		"v 1 2,5 3":         `m.obj:1:5: "2,5" is not a coordinate`,
		"v 1 nan 3":         `m.obj:1:5: "nan" is not a coordinate`,
		three:               "m.obj: the mesh has no faces or lines",
		three + "f 1 2":     "m.obj:4:6: a vertex's number is missing",
		three + "f 1 2 4/1": `m.obj:4:7: "4/1" is not one of the 3 vertices above`,
		three + "f 1 0 -4":  `m.obj:4:5: "0" is not one`,
		three + "curv 0 1":  `m.obj:4:1: unknown key "curv"`,
		strings.Repeat("v 0 0 0\n", MaxElements+1): "m.obj:100001:8: the mesh is past the limit of 100000 vertices",
	} {
		if _, err := Parse("m.obj", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %s", text, err, want)
		}
	}
}
