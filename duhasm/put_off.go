package duhasm

// A game's many units may all use the same large libraries, and each call little of them. So the
// functions of a library that the host has had checked are put off until something calls them.

// calledFunction is a function that was put off, and now has to be compiled.
type calledFunction struct {
	library *module
	*declaration
}

// putOff puts off the functions of a library if they can wait, and reports whether it did.
func (c *compiler) putOff(library *module, path string) bool {
	if c.isChecked == nil || !c.isChecked(path) {
		return false
	}
	for _, d := range library.own {
		d.putOff = library
	}
	return true
}

// require notes that a function is called.
func (c *compiler) require(d *declaration) {
	if d.putOff != nil {
		c.called = append(c.called, calledFunction{d.putOff, d})
		d.putOff = nil
	}
}

// compileCalled compiles the functions that were put off and have been called since, and those that
// they call.
func (c *compiler) compileCalled() {
	for i := 0; i < len(c.called); i++ {
		c.compileFunction(c.called[i].library, c.called[i].declaration)
	}
	c.called = c.called[:0]
}
