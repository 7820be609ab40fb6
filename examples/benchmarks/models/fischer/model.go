// Package fischer is Fischer's protocol for mutual exclusion, with nine processes.
package fischer

import (
	"time"

	"github.com/cordial-mbt/cordial/model"
)

const delay = 10 * time.Millisecond

// Stage is where a process is.
type Stage uint8

// The stages.
const (
	Idle Stage = iota
	Requesting
	Waiting
	Critical
)

// Model is the processes, and the variable that they share.
type Model struct {
	Owner int // a process plus one, or zero
	At    [9]Stage
	Since [9]model.Clock
}

// RequestEnabled lets a process try, or try again, while no other has claimed.
func (m *Model) RequestEnabled(p int) bool {
	return m.Owner == 0 && (m.At[p] == Idle || m.At[p] == Waiting)
}

// Request starts a try.
func (m *Model) Request(p int) {
	m.At[p] = Requesting
	m.Since[p].Start()
}

// ClaimEnabled has a process claim soon after its request.
func (m *Model) ClaimEnabled(p int) bool { return m.At[p] == Requesting && m.Since[p].AtMost(delay) }

// Claim writes the shared variable.
func (m *Model) Claim(p int) {
	m.At[p], m.Owner = Waiting, p+1
	m.Since[p].Start()
}

// EnterEnabled admits the process whose claim has stood for longer than any can take.
func (m *Model) EnterEnabled(p int) bool {
	return m.At[p] == Waiting && m.Owner == p+1 && m.Since[p].Above(delay)
}

// Enter starts the critical section.
func (m *Model) Enter(p int) {
	m.At[p] = Critical
	m.Since[p].Stop()
}

// LeaveEnabled says who can leave.
func (m *Model) LeaveEnabled(p int) bool { return m.At[p] == Critical }

// Leave ends the critical section.
func (m *Model) Leave(p int) { m.At[p], m.Owner = Idle, 0 }

// Deadline bounds each request.
func (m *Model) Deadline(d *model.Deadline) {
	for p, stage := range m.At {
		if stage == Requesting {
			d.AtMost(m.Since[p], delay)
		}
	}
}
