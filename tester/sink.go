package tester

import (
	"encoding/binary"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/program"
	"github.com/cordial-mbt/cordial/model/value"
)

// MaxBacklog is the most events that may wait to be judged. More are a flood.
const MaxBacklog = 100_000

// Sink takes the events of one test's system, from any goroutine. Only generated code calls it.
type Sink struct {
	binding *program.Binding
	watched []bool // by action
	virtual bool
	notify  chan struct{}

	mu        sync.Mutex
	queue     []raised
	callbacks []callback
	objects   []any
	fresh     int // while a constructor runs, the objects that there were before; else -1
	closed    bool
	unheard   int // events since it was closed
	trouble   *trouble
}

type raised struct {
	label automaton.Label
	at    time.Time
}

// callback is a call of the system's that waits for its reply.
type callback struct {
	label automaton.Label
	reply chan []byte
}

// Codec returns a codec that reads data.
func (k *Sink) Codec(data []byte) *program.Codec { return k.binding.NewCodec(data) }

// Raise stamps an event with the time, and queues it.
func (k *Sink) Raise(action int, args []byte) {
	k.raise(automaton.Label{Action: action, Args: args}, nil)
}

// Ask raises a callback, and returns the arguments of its reply. They are nil if the test is over.
func (k *Sink) Ask(action int, args []byte) []byte {
	reply := make(chan []byte, 1)
	if !k.raise(automaton.Label{Action: action, Args: args}, reply) {
		return nil
	}
	return <-reply
}

func (k *Sink) raise(l automaton.Label, reply chan []byte) (heard bool) {
	k.mu.Lock()
	now := time.Now()
	// Only the real clock has a monotonic reading.
	foreign := k.virtual && now != now.Round(0)
	switch {
	case k.closed:
		k.unheard++
	case !k.watched[l.Action]:
	case foreign:
		k.trouble = errForeign
	case len(k.queue) >= MaxBacklog:
		k.trouble = errFlood
	default:
		if k.queue, heard = append(k.queue, raised{l, now}), true; reply != nil {
			k.callbacks = append(k.callbacks, callback{l, reply})
		}
	}
	stop, closed := k.trouble == errFlood && !k.closed || k.unheard > MaxBacklog, k.closed
	k.mu.Unlock()
	if !foreign && !closed {
		k.wake()
	}
	if stop {
		select {} // or the system would never let time, or the test, go on
	}
	return heard
}

func (k *Sink) wake() {
	select {
	case k.notify <- struct{}{}:
	default:
	}
}

// complain ends the test at its next step.
func (k *Sink) complain(t *trouble) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.trouble == nil && !k.closed {
		k.trouble = t
	}
}

// take empties the queue. No event that comes later is stamped before now.
func (k *Sink) take() (events []raised, now time.Time, t *trouble) {
	k.mu.Lock()
	defer k.mu.Unlock()
	events, k.queue = k.queue, nil
	return events, time.Now(), k.trouble
}

// answer gives a reply to the oldest callback that it fits.
func (k *Sink) answer(reply automaton.Label) bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	receiver := receiverOf(k.binding.Signature, reply)
	i := slices.IndexFunc(k.callbacks, func(c callback) bool {
		return c.label.Action == reply.Action-1 && string(receiverOf(k.binding.Signature, c.label)) == string(receiver)
	})
	if i < 0 {
		return false
	}
	k.callbacks[i].reply <- append([]byte{}, reply.Args[len(receiver):]...)
	k.callbacks = slices.Delete(k.callbacks, i, i+1)
	return true
}

// receiverOf returns the start of a label's arguments that names its receiver.
func receiverOf(sig *automaton.Signature, l automaton.Label) []byte {
	if !sig.Actions[l.Action].Method {
		return nil
	}
	_, n := binary.Uvarint(l.Args)
	return l.Args[:n:n]
}

func (k *Sink) close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, c := range k.callbacks {
		close(c.reply)
	}
	k.closed, k.callbacks = true, nil
}

func (k *Sink) constructing(on bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.fresh = -1; on {
		k.fresh = len(k.objects)
	}
}

// AppendResult writes an object that the system has returned.
func AppendResult[T comparable](k *Sink, b []byte, object T) []byte {
	return k.appendObject(b, object, true)
}

// AppendObject writes an object that an event names.
func AppendObject[T comparable](k *Sink, b []byte, object T) []byte {
	return k.appendObject(b, object, false)
}

func (k *Sink) appendObject(b []byte, object any, result bool) []byte {
	v := reflect.ValueOf(object)
	if !v.IsValid() || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil() {
		return append(b, 0)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	i := -1
	if v.Comparable() {
		for i = len(k.objects) - 1; i >= 0 && k.objects[i] != object; {
			i--
		}
	}
	// What a constructor returns is new, even if it equals an older object.
	if i < 0 || result && i < k.fresh {
		i, k.objects = len(k.objects), append(k.objects, object)
	}
	return program.AppendUint(b, uint64(i+1))
}

// ReadObject reads an object that the tester passes to the system.
func ReadObject[T comparable](k *Sink, c *program.Codec) (object T) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if n := c.Uint(); n > 0 {
		object = k.objects[n-1].(T)
	}
	return object
}

// AppendSpan writes a time that the system has returned.
func AppendSpan(b []byte, d time.Duration) []byte {
	return value.AppendSpan(b, value.Fixed, 0, int64(d))
}
