package tmx

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// itemNames gives the name that XML has for each item of a list in JSON.
var itemNames = map[string]string{
	"layers": "layer", "tilesets": "tileset", "tiles": "tile", "objects": "object", "chunks": "chunk",
	"properties": "property",
}

// jsonParser reads a file in the JSON syntax into the elements that XML would give.
type jsonParser struct {
	*source
	decoder *json.Decoder
}

func parseJSON(s *source) (*element, error) {
	p := jsonParser{source: s, decoder: json.NewDecoder(strings.NewReader(s.text))}
	p.decoder.UseNumber()
	document := &element{}
	err := p.readValue(document, "", 0)
	if err != nil {
		return nil, p.explain(err)
	}
	root := document.children[0]
	root.name = cmp.Or(root.get("type"), "map")
	return root, nil
}

func (p jsonParser) explain(err error) error {
	_, isExplained := errors.AsType[*syntax.Diagnostic](err)
	if isExplained {
		return err
	}
	return p.damaged(p.decoder.InputOffset(), err)
}

// readValue reads what stands after a key. An object or a list becomes children, and anything else an attribute.
func (p jsonParser) readValue(parent *element, key string, depth int) error {
	token, err := p.decoder.Token()
	switch {
	case err != nil || token == nil:
		return err
	case token == json.Delim('{'):
		return p.readObject(parent, key, depth)
	case token == json.Delim('['):
		return p.readList(parent, key, depth)
	case len(parent.attributes) == maxAttributes:
		return tooManyAttributes(parent.at)
	}
	parent.set(key, fmt.Sprint(token))
	return nil
}

func (p jsonParser) readObject(parent *element, name string, depth int) error {
	child, err := p.newElement(name, p.decoder.InputOffset()-1, depth)
	if err != nil {
		return err
	}
	if name == "properties" || name == "tileproperties" {
		tooOld := child.at.Errorf(syntax.BadHeader, "this is the JSON of a Tiled before 1.2")
		return tooOld.Advise("open it in a later Tiled, and save it")
	}
	for p.decoder.More() {
		token, err := p.decoder.Token()
		if err != nil {
			return err
		}
		err = p.readMember(child, fmt.Sprint(token), depth+1)
		if err != nil {
			return err
		}
	}
	child.reshapeAsXML()
	parent.children = append(parent.children, child)
	_, err = p.decoder.Token()
	return err
}

func (p jsonParser) readMember(e *element, key string, depth int) error {
	if !slices.Contains([]string{"data", "value", "wangsets", "terrains"}, key) {
		return p.readValue(e, key, depth)
	}
	// These can be long or of any shape, so each is taken whole.
	var whole json.RawMessage
	err := p.decoder.Decode(&whole)
	switch {
	case err != nil || key != "data" && key != "value":
		return err
	case whole[0] != '"':
		e.text = bytes.Trim(whole, "[]")
		return nil
	}
	var text string
	err = json.Unmarshal(whole, &text)
	e.text = []byte(text)
	return err
}

func (p jsonParser) readList(parent *element, key string, depth int) error {
	list, err := p.newElement(key, p.decoder.InputOffset()-1, depth)
	if err != nil {
		return err
	}
	itemName, isUnwrapped := itemNames[key]
	for p.decoder.More() {
		err := p.readValue(list, itemName, depth+1)
		if err != nil {
			return err
		}
		list.attributes = nil // no list of plain values means anything here
	}
	if isUnwrapped {
		parent.children = append(parent.children, list.children...)
	} else {
		parent.children = append(parent.children, list)
	}
	_, err = p.decoder.Token()
	return err
}

// reshapeAsXML makes up for the places where the two syntaxes differ in more than spelling.
func (e *element) reshapeAsXML() {
	switch e.name {
	case "layer":
		e.reshapeLayer()
	case "text":
		e.text = []byte(e.get("text"))
	case "object":
		e.reshapeObject()
	}
	if e.get("image") != "" {
		image := &element{at: e.at, name: "image"}
		image.set("width", e.get("imagewidth"))
		image.set("height", e.get("imageheight"))
		e.children = append(e.children, image)
	}
}

func (e *element) reshapeLayer() {
	kind := e.get("type")
	e.attributes = slices.DeleteFunc(e.attributes, func(a attribute) bool { return a.name == "type" })
	if kind != "tilelayer" {
		e.name = kind
		return
	}
	data := &element{at: e.at, name: "data", text: e.text, children: e.all("chunk")}
	data.set("encoding", e.get("encoding"))
	data.set("compression", e.get("compression"))
	e.children = append(e.all("property"), data)
}

func (e *element) reshapeObject() {
	for _, form := range []string{"ellipse", "capsule", "point"} {
		if e.get(form) == "true" {
			e.children = append(e.children, &element{at: e.at, name: form})
		}
	}
	for _, line := range slices.Concat(e.all("polygon"), e.all("polyline")) {
		var points []string
		for _, point := range line.children {
			points = append(points, point.get("x")+","+point.get("y"))
		}
		line.set("points", strings.Join(points, " "))
	}
}
