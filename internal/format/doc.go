// Package format has no code of its own. The packages beneath it turn text and bytes into plain
// values and back, with no file system and no game. Its test keeps the manual true to their tables.
package format
