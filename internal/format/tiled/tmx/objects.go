package tmx

import (
	"cmp"
	"slices"
	"strings"
)

func (r *reader) readObjects(layer *element, sets tilesets) []*Object {
	var objects []*Object
	for _, e := range layer.all("object") {
		if r.err != nil {
			return nil
		}
		objects = append(objects, r.readObject(e, sets))
	}
	if layer.get("draworder") != "index" {
		slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.y(), b.y()) })
	}
	return objects
}

// y returns the position that the file gives the object, by which Tiled orders those of a layer.
func (o *Object) y() float64 {
	if o.Tile == nil {
		return o.Corner.Y
	}
	return o.Corner.Y + o.Tile.Set.anchor.Y*o.Size.Y
}

func (r *reader) readObject(e *element, sets tilesets) *Object {
	if e.get("template") != "" {
		e, sets = r.withTemplate(e, sets)
	}
	object := r.readOutline(e)
	object.ID = r.integer(e, "id")
	object.Name = e.get("name")
	object.Class = classOf(e)
	object.Hidden = !r.flag(e, "visible", true)
	object.Properties = r.readProperties(e)

	gid, problem := parseGID(cmp.Or(e.get("gid"), "0"))
	switch {
	case problem != nil:
		r.fail(problem.At(e.at))
	case !sets.has(gid):
		r.fail(noSuchTile(e.at, gid))
	case gid&numberBits != 0:
		r.giveTile(object, sets.tile(gid), gid.Flips())
	}
	return object
}

// withTemplate returns an object's element with its template's beneath it, and the sets that its GID counts in.
func (r *reader) withTemplate(e *element, sets tilesets) (*element, tilesets) {
	template := r.follow(e, "template", "template")
	if template == nil || template.child("object") == nil {
		return e, sets
	}
	model := template.child("object")
	r.spend(e.at, len(template.children)+len(model.children))
	for _, part := range model.children {
		r.spend(e.at, (len(part.text)+len(part.get("points"))+len(part.get("value")))/bytesPerElement)
	}
	if e.get("gid") == "" {
		sets = r.readTilesets(template)
	}
	merged := &element{at: e.at, children: slices.Concat(e.children, model.children)}
	merged.set("class", cmp.Or(classOf(e), classOf(model)))
	merged.attributes = slices.Concat(merged.attributes, e.attributes, model.attributes)
	return merged, sets
}

// bytesPerElement is the text of a template that counts as one element each time that it is used.
const bytesPerElement = 100

func (r *reader) giveTile(object *Object, tile *Tile, flips Flips) {
	object.Tile = tile
	object.Flips = flips
	object.Class = cmp.Or(object.Class, tile.Class)
	object.Size = cmp.Or(object.Size, tile.Set.TileSize)
	object.Corner = object.Corner.Sub(tile.Set.anchor.Mul(object.Size)).Add(tile.Set.Offset)
	object.Properties = r.inherit(object.At, object.Properties, tile.Properties)
}

var forms = map[string]Form{
	"ellipse": Ellipse, "capsule": Ellipse, "point": Point, "polygon": Polygon, "polyline": Polyline, "text": Text,
}

// alignments has the share of the spare room that comes before a text.
var alignments = map[string]float64{"center": 0.5, "right": 1, "bottom": 1}

// readOutline returns an object with only its place and its form.
func (r *reader) readOutline(e *element) *Object {
	object := &Object{
		At:       e.at,
		Corner:   r.pair(e, "x", "y", 0),
		Size:     r.pair(e, "width", "height", 0),
		Rotation: r.number(e, "rotation", 0),
	}
	index := slices.IndexFunc(e.children, func(child *element) bool { return forms[child.name] != Rectangle })
	if index < 0 {
		return object
	}
	form := e.children[index]
	object.Form = forms[form.name]
	object.Points = r.readPoints(form)
	if object.Form == Text {
		object.Text = string(form.text)
		object.TextColor = r.color(form, "color", black)
		object.TextAlign = Pair{alignments[form.get("halign")], alignments[form.get("valign")]}
	}
	return object
}

func (r *reader) readPoints(e *element) []Pair {
	var points []Pair
	for word := range strings.FieldsSeq(e.get("points")) {
		xText, yText, _ := strings.Cut(word, ",")
		x, hasX := parseNumber(xText)
		y, hasY := parseNumber(yText)
		r.spend(e.at, 1)
		if !hasX || !hasY || r.err != nil {
			r.failAttribute(e, "points")
			return nil
		}
		points = append(points, Pair{x, y})
	}
	return points
}
