package tools

import "github.com/halfcell/halfcell/grid"

// Float floats new art with the cursor, as Paste does. What has been copied stays as it is.
func (b *Clipboard) Float(cells grid.Grid) {
	if isASCIIOnly(b.kit.Work.Easel) {
		cells, _ = toASCII(cells)
	}
	b.kit.Gestures.start(b.float(Clip{Cells: cells}, false))
}
