package channel

import (
	"bytes"
	"errors"
	"io"
)

// This file has the standard streams of a command.

// Input returns what the client sends. If the client goes away before it has said that there is no more,
// the error is io.ErrUnexpectedEOF, so that half of a file is not taken for the whole.
func (c *Channel) Input() io.Reader { return input{c} }

type input struct{ channel *Channel }

func (in input) Read(buffer []byte) (int, error) {
	count, err := in.channel.Read(buffer)
	if !errors.Is(err, io.EOF) {
		return count, err
	}
	// The channel gives io.EOF in both cases. A client that is still there answers any request, if only with no.
	_, err = in.channel.SendRequest("keepalive@openssh.com", true, nil)
	if err != nil {
		return count, io.ErrUnexpectedEOF
	}
	return count, io.EOF
}

// ForLines returns one of the channel's two outputs, as a writer of lines that end in "\n".
func (c *Channel) ForLines(output io.Writer) io.Writer {
	if c.hasTerminal {
		return rawTerminal{output}
	}
	return output
}

// rawTerminal is an output whose lines must end in "\r\n".
type rawTerminal struct{ output io.Writer }

func (r rawTerminal) Write(text []byte) (int, error) {
	_, err := r.output.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	if err != nil {
		return 0, err
	}
	return len(text), nil
}
