package web

import (
	"sync"
	"syscall/js"
	"unsafe"

	"github.com/halfcell/halfcell/internal/audio"
)

// bridge returns the object of script/bridge.js.
func bridge() js.Value { return js.Global().Get("halfcell") }

// script returns the functions that the script offers. It is looked up once, since every frame calls some.
var script = sync.OnceValue(func() js.Value { return bridge().Get("script") })

// Call calls the function that the script offers under a name. The arguments are those that js.ValueOf takes.
func Call(name string, args ...any) js.Value { return script().Call(name, args...) }

// Offer has do called each time that the script tells of name, until withdraw is called. The page
// waits for do, so it must not block. Several functions may have one name.
func Offer(name string, do func(args []js.Value)) (withdraw func()) {
	return register(name, func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}

// Answer is Offer for a question, which the script or a test puts with halfcell.ask(name).
func Answer(name string, answer func() string) (withdraw func()) {
	return register(name, func(js.Value, []js.Value) any { return answer() })
}

func register(name string, do func(js.Value, []js.Value) any) (withdraw func()) {
	listener := js.FuncOf(do)
	bridge().Call("listen", name, listener)
	return func() {
		bridge().Call("unlisten", name, listener)
		listener.Release()
	}
}

// Bytes returns a copy of a Uint8Array, or nil for null.
func Bytes(array js.Value) []byte {
	if !array.Truthy() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// ToBytes returns a copy of data as a Uint8Array.
func ToBytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Part returns what the page carries under a name in page.Contents.Parts, or nil if it has no such part.
func Part(name string) []byte { return Bytes(Call("part", name)) }

// Download hands the player a file.
func Download(name string, data []byte) { Call("download", name, ToBytes(data)) }

// address returns where a slice lies in the runtime's memory, so that the script can read it with no
// copy. The slice must be kept alive until the script has returned.
func address[T uint32 | audio.Frame](values []T) uintptr {
	return uintptr(unsafe.Pointer(unsafe.SliceData(values)))
}
