package tmx

import (
	"encoding/xml"
	"io"
	"strings"
)

// xmlParser reads a file in the XML syntax. The library expands no entities but the standard ones.
type xmlParser struct {
	*source
	decoder *xml.Decoder
}

func parseXML(s *source) (*element, error) {
	p := xmlParser{source: s, decoder: xml.NewDecoder(strings.NewReader(s.text))}
	p.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	document := &element{}
	for len(document.children) == 0 {
		_, err := p.readNext(document, 0)
		if err != nil {
			return nil, err
		}
	}
	return document.children[0], nil
}

// readNext adds the next child or stretch of text to an element, and reports whether that ended instead.
func (p xmlParser) readNext(parent *element, depth int) (hasEnded bool, err error) {
	offset := p.decoder.InputOffset()
	token, err := p.decoder.Token()
	if err != nil {
		return false, p.damaged(p.decoder.InputOffset(), err)
	}
	switch token := token.(type) {
	case xml.EndElement:
		return true, nil
	case xml.CharData:
		parent.text = append(parent.text, token...)
	case xml.StartElement:
		if token.Name.Local == "tile" && (parent.name == "data" || parent.name == "chunk") {
			return false, p.readCell(parent, token)
		}
		return false, p.readChild(parent, token, offset, depth)
	}
	return false, nil
}

func (p xmlParser) readChild(parent *element, start xml.StartElement, offset int64, depth int) error {
	child, err := p.newElement(start.Name.Local, offset, depth)
	if err != nil {
		return err
	}
	if len(start.Attr) > maxAttributes {
		return tooManyAttributes(child.at)
	}
	for _, a := range start.Attr {
		child.set(a.Name.Local, a.Value)
	}
	for hasEnded := false; !hasEnded; {
		hasEnded, err = p.readNext(child, depth+1)
		if err != nil {
			return err
		}
	}
	if child.name == "properties" {
		parent.children = append(parent.children, child.children...)
	} else {
		parent.children = append(parent.children, child)
	}
	return nil
}

// readCell adds a <tile> of a layer to its text, as CSV has it, since there can be millions.
func (p xmlParser) readCell(data *element, start xml.StartElement) error {
	gid := "0"
	for _, a := range start.Attr {
		if a.Name.Local == "gid" {
			gid = a.Value
		}
	}
	data.text = append(append(data.text, gid...), ',')
	err := p.decoder.Skip()
	if err != nil {
		return p.damaged(p.decoder.InputOffset(), err)
	}
	return nil
}
