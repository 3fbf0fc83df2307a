package channel

import (
	"slices"

	gossh "golang.org/x/crypto/ssh"
)

const (
	maxValue   = 256  // bytes of a variable
	maxCommand = 1024 // bytes
)

// variables are those that a client may set: all that a game reads to learn of its terminal and language.
var variables = []string{
	"LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR", "TMUX", "STY", "HALFCELL_MOUSE",
}

// Answer answers the client's requests, and returns when the channel has closed.
func (c *Channel) Answer(requests <-chan *gossh.Request) {
	defer close(c.closed)
	isStarted := false
	for request := range requests {
		granted, starts := false, false
		switch {
		case request.Type == "window-change":
			granted = c.changeWindow(request.Payload)
		case isStarted:
		case request.Type == "pty-req":
			granted = c.setTerminal(request.Payload)
		case request.Type == "env":
			granted = c.setVariable(request.Payload)
		case request.Type == "shell":
			starts = true
		case request.Type == "exec":
			starts = c.setCommand(request.Payload)
		}
		_ = request.Reply(granted || starts, nil) // if the client has gone, the requests end
		if starts {
			isStarted = true
			close(c.started)
		}
	}
}

func (c *Channel) setTerminal(payload []byte) bool {
	var asked struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	err := gossh.Unmarshal(payload, &asked)
	if err != nil || len(asked.Term) > maxValue {
		return false
	}
	c.hasTerminal = true
	c.environment["TERM"] = asked.Term
	size := window{asked.Columns, asked.Rows, asked.Width, asked.Height}
	if size.Columns == 0 && size.Rows == 0 { // the client does not know, as when its input is a pipe
		size = usualWindow
	}
	c.resize(size)
	return true
}

func (c *Channel) changeWindow(payload []byte) bool {
	var size window
	err := gossh.Unmarshal(payload, &size)
	if err != nil || !c.hasTerminal {
		return false
	}
	c.resize(size)
	return true
}

func (c *Channel) setVariable(payload []byte) bool {
	var asked struct{ Name, Value string }
	err := gossh.Unmarshal(payload, &asked)
	if err != nil || len(asked.Value) > maxValue || !slices.Contains(variables, asked.Name) {
		return false
	}
	c.environment[asked.Name] = asked.Value
	return true
}

func (c *Channel) setCommand(payload []byte) bool {
	var asked struct{ Command string }
	err := gossh.Unmarshal(payload, &asked)
	if err != nil || len(asked.Command) > maxCommand {
		return false
	}
	c.command = asked.Command
	return true
}
