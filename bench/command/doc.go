// Package command measures the halfcell command itself, on a pseudo-terminal and by the clock.
// It reads /proc, and so runs only on Linux.
package command
