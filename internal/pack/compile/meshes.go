package compile

import (
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

func (c *compiler) readMeshes() {
	for _, name := range syntax.Names(c.parts.Meshes) {
		m, err := obj.Parse(c.parts.Meshes[name].Path, c.parts.Meshes[name].Data)
		c.note(err)
		c.meshes.Add(name, m)
	}
}

// linkMesh gives a view its mesh.
func (c *compiler) linkMesh(v *obj.View) *obj.View {
	if i, err := c.meshes.Lookup("mesh", v.Name.Text); err != nil {
		c.noteAt(v.Name.At, err)
	} else {
		v.Mesh = c.meshes.Items[i]
	}
	return v
}
