package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// This file reads messages and answers them.

// The error codes that the protocol adds to those of JSON-RPC.
const (
	codeNotInitialized = -32002
	codeRequestFailed  = -32803
)

// backlog is how many messages are read ahead. Those that wait are all taken in before a pack is
// checked, so that fast typing is checked once.
const backlog = 256

// beatPeriod is how often the server looks for saved files, and for a pause in the typing.
const beatPeriod = 200 * time.Millisecond

var errNoShutdown = errors.New("the editor left without asking the server to shut down")

// Serve speaks the Language Server Protocol until the editor has left. The error is nil if it took its leave.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	s := &server{Config: config, documents: map[string]*document{}, projects: map[home]*project{}}
	s.tryouts = make(chan tryout)
	s.stream = jsonrpc2.NewBufferedStream(pipes{in, out}, jsonrpc2.VSCodeObjectCodec{})
	s.handler = s.features()
	defer s.dropAll()
	beat := time.NewTicker(beatPeriod)
	defer beat.Stop()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	messages := make(chan json.RawMessage, backlog)
	var broken error // why there are no more messages
	go func() {
		broken = read(ctx, s.stream, messages)
		close(messages)
	}()
	for {
		if len(messages) == 0 {
			s.publishStale()
		}
		select {
		case <-ctx.Done():
			return nil
		case <-beat.C:
			_ = s.survive(func() { s.attend(ctx) }) // it has been logged
		case result := <-s.tryouts:
			result.keep()
		case message, isOpen := <-messages:
			if !isOpen {
				return s.farewell(broken)
			}
			isExit := s.receive(message)
			if isExit {
				return s.farewell(io.EOF)
			}
		}
	}
}

// attend does the work that no message asks for.
func (s *server) attend(ctx context.Context) {
	s.noticeSavedFiles()
	for _, p := range s.projects {
		s.tryGenerators(ctx, p)
	}
}

// pipes joins the two halves of a connection, which are their owner's to close.
type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// read passes on the messages of a stream, and returns why it ended.
func read(ctx context.Context, stream jsonrpc2.ObjectStream, messages chan<- json.RawMessage) error {
	for {
		var message json.RawMessage
		err := stream.ReadObject(&message)
		if err != nil {
			return err
		}
		select {
		case messages <- message:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// farewell returns the result of Serve, for input that has ended with an error.
func (s *server) farewell(err error) error {
	switch {
	case s.stage == shutDown:
		return nil
	case errors.Is(err, io.EOF):
		return errNoShutdown
	}
	return fmt.Errorf("the input is not the Language Server Protocol: %w", err)
}

// receive acts on one message, and reports whether it tells the server to exit.
func (s *server) receive(message json.RawMessage) (isExit bool) {
	var request jsonrpc2.Request
	err := json.Unmarshal(message, &request)
	if err != nil {
		fmt.Fprintf(s.Log, "passing over a message that is no request: %v\n", err)
		return false
	}
	if request.Method == protocol.MethodExit {
		return true
	}
	if !request.Notif {
		s.publishStale() // so that no answer is newer than the diagnostics
	}
	response := s.answer(&request)
	if !request.Notif {
		s.send(response)
	}
	return false
}

// answer runs a request's handler.
func (s *server) answer(request *jsonrpc2.Request) *jsonrpc2.Response {
	response := &jsonrpc2.Response{ID: request.ID}
	fail := func(code int64, message string) *jsonrpc2.Response {
		response.Error = &jsonrpc2.Error{Code: code, Message: message}
		return response
	}
	isInitialize := request.Method == protocol.MethodInitialize
	switch {
	case s.stage == starting && !isInitialize:
		return fail(codeNotInitialized, "the server has not been initialized")
	case s.stage == serving && isInitialize:
		return fail(jsonrpc2.CodeInvalidRequest, "the server has been initialized already")
	case s.stage == shutDown:
		return fail(jsonrpc2.CodeInvalidRequest, "the server has been shut down")
	}

	call := &glsp.Context{Method: request.Method, Notify: s.notify}
	if request.Params != nil {
		call.Params = *request.Params
	}
	var isKnown, hasGoodParams bool
	var err error
	fault := s.survive(func() {
		var result any
		result, isKnown, hasGoodParams, err = s.handler.Handle(call)
		if isKnown && err == nil {
			err = response.SetResult(result)
		}
	})
	switch {
	case fault != nil:
		return fail(jsonrpc2.CodeInternalError, fault.Error())
	case !isKnown:
		return fail(jsonrpc2.CodeMethodNotFound, "the server has no "+request.Method)
	case !hasGoodParams:
		return fail(jsonrpc2.CodeInvalidParams, fmt.Sprint(err))
	case err != nil:
		return fail(codeRequestFailed, s.translate(err.Error()))
	}
	return response
}

// survive does some work, and turns a panic into an error, which it logs.
func (s *server) survive(work func()) (fault error) {
	defer func() {
		cause := recover()
		if cause != nil {
			fault = fmt.Errorf("a fault in halfcell itself: %v", cause)
			fmt.Fprintf(s.Log, "%v\n%s", fault, debug.Stack())
		}
	}()
	work()
	return nil
}

// notify is a glsp.NotifyFunc.
func (s *server) notify(method string, params any) {
	notification := &jsonrpc2.Request{Method: method, Notif: true}
	_ = notification.SetParams(params) // the protocol's types can all be written
	s.send(notification)
}

// send writes a message. An editor that no longer reads has left, and the end of the input will say so.
func (s *server) send(message json.Marshaler) { _ = s.stream.WriteObject(message) }
