// Package csmacd is a bus with carrier sensing and collision detection, and ten stations.
package csmacd

import (
	"time"

	"github.com/cordial-mbt/cordial/model"
)

const (
	propagation = 26 * time.Microsecond
	frame       = 808 * time.Microsecond
	stations    = 10
)

// Line is the state of the bus.
type Line uint8

// The states of the bus.
const (
	Idle Line = iota
	Active
	Collision
	Jamming
)

// Stage is the state of a station.
type Stage uint8

// The states of a station.
const (
	Waiting Stage = iota
	Sending
	Retrying
)

// Model is the bus and its stations.
type Model struct {
	Line   Line
	Jammed int // the stations that have been told of the collision
	Signal model.Clock
	At     [stations]Stage
	Since  [stations]model.Clock
}

func (m *Model) move(s int, to Stage) {
	if m.At[s] = to; to == Waiting {
		m.Since[s].Stop()
	} else {
		m.Since[s].Start()
	}
}

func (m *Model) wants(s int) bool {
	return m.At[s] == Waiting || m.At[s] == Retrying && m.Since[s].Below(2*propagation)
}

// BeginEnabled lets a station send while it hears nothing.
func (m *Model) BeginEnabled(s int) bool {
	return (m.Line == Idle || m.Line == Active && m.Signal.Below(propagation)) && m.wants(s)
}

// Begin starts a frame, or a collision.
func (m *Model) Begin(s int) {
	m.Line++
	m.Signal.Start()
	m.move(s, Sending)
}

// BusyEnabled says when a station hears another.
func (m *Model) BusyEnabled(s int) bool {
	return m.Line == Active && m.Signal.AtLeast(propagation) && m.wants(s)
}

// Busy has it try again later.
func (m *Model) Busy(s int) { m.move(s, Retrying) }

// EndEnabled says when a frame is out.
func (m *Model) EndEnabled(s int) bool {
	return m.Line == Active && m.At[s] == Sending && m.Since[s].AtLeast(frame) && m.Since[s].AtMost(frame)
}

// End frees the bus.
func (m *Model) End(s int) {
	m.Clear()
	m.move(s, Waiting)
}

// DetectEnabled has a collision noticed soon.
func (m *Model) DetectEnabled() bool { return m.Line == Collision && m.Signal.Below(propagation) }

// Detect starts the jam.
func (m *Model) Detect() { m.Line = Jamming }

// JamEnabled says when the next station can be told.
func (m *Model) JamEnabled() bool {
	s := m.Jammed
	return m.Line == Jamming && s < stations && (m.wants(s) || m.At[s] == Sending && m.Since[s].Below(propagation))
}

// Jam tells it. One that was only waiting may now want to send.
func (m *Model) Jam(step *model.Step) {
	if m.At[m.Jammed] != Waiting || step.Choose(2) == 0 {
		m.move(m.Jammed, Retrying)
	}
	m.Jammed++
}

// ClearEnabled ends the jam once all know.
func (m *Model) ClearEnabled() bool {
	return m.Line == Jamming && m.Jammed == stations && m.Signal.Below(propagation)
}

// Clear frees the bus.
func (m *Model) Clear() {
	m.Line, m.Jammed = Idle, 0
	m.Signal.Stop()
}

// Deadline bounds collisions, frames and retries.
func (m *Model) Deadline(d *model.Deadline) {
	switch m.Line {
	case Collision:
		d.Below(m.Signal, propagation)
	case Jamming:
		d.Now()
		return
	default:
	}
	for s, stage := range m.At {
		switch stage {
		case Sending:
			d.AtMost(m.Since[s], frame)
		case Retrying:
			d.Below(m.Since[s], 2*propagation)
		default:
		}
	}
}
