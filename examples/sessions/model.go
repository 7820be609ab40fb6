// Package sessions tests package lockd, over its wire protocol, with a model that is too big to
// explore whole.
package sessions

//go:generate go tool cordial generate

import (
	"time"

	"github.com/cordial-mbt/cordial/examples/sessions/lockd"
	"github.com/cordial-mbt/cordial/model"
)

const grace = 3 * time.Second

// Client is one of the clients.
type Client int

// The clients.
const (
	Ann Client = iota
	Bob
	Cy
)

// Lock is one of the locks.
type Lock int

// The locks.
const (
	Jobs Lock = iota
	Logs
)

// Lease is a hold on a lock. That of a free lock is the zero value.
type Lease struct {
	Holder Client
	Token  int
	TTL    time.Duration
	Age    model.Clock
}

// Model is the service.
type Model struct {
	Online [3]bool
	Away   [3]model.Clock // since a client's connection ended, until its session does
	Leases [2]Lease
	Tokens int
}

func (m *Model) holds(who Client, lock Lock) bool {
	return m.Leases[lock].Token != 0 && m.Leases[lock].Holder == who
}

// ConnectEnabled allows one connection for each client.
func (m *Model) ConnectEnabled(who Client) bool { return !m.Online[who] }

// Connect starts a session, or resumes it.
func (m *Model) Connect(step *model.Step, who Client) {
	if m.holds(who, Jobs) || m.holds(who, Logs) {
		step.Requirement("SESSION-RESUME")
	}
	m.Online[who] = true
	m.Away[who].Stop()
}

// DisconnectEnabled needs a connection.
func (m *Model) DisconnectEnabled(who Client) bool { return m.Online[who] }

// Disconnect starts the client's grace.
func (m *Model) Disconnect(who Client) {
	m.Online[who] = false
	m.Away[who].Start()
}

// EndSessionEnabled says when the grace is over.
func (m *Model) EndSessionEnabled(who Client) bool {
	return m.Away[who].Running() && m.Away[who].AtLeast(grace)
}

// EndSession frees the client's locks.
func (m *Model) EndSession(step *model.Step, who Client) {
	m.Away[who].Stop()
	for lock := range m.Leases {
		if m.holds(who, Lock(lock)) {
			step.Requirement("SESSION-END")
			m.Leases[lock] = Lease{}
		}
	}
}

// AcquireEnabled needs a connection.
func (m *Model) AcquireEnabled(who Client, _ Lock, _ time.Duration) bool { return m.Online[who] }

// Acquire grants a free lock, with a new token.
func (m *Model) Acquire(step *model.Step, who Client, lock Lock, ttl time.Duration) (token int, err error) {
	if m.Leases[lock].Token != 0 {
		step.Requirement("LOCK-EXCLUSIVE")
		return 0, lockd.ErrBusy
	}
	step.Requirement("LOCK-GRANT")
	m.Tokens++
	m.Leases[lock] = Lease{Holder: who, Token: m.Tokens, TTL: ttl}
	m.Leases[lock].Age.Start()
	return m.Tokens, nil
}

// RenewEnabled needs a connection.
func (m *Model) RenewEnabled(who Client, _ Lock) bool { return m.Online[who] }

// Renew starts the holder's time again.
func (m *Model) Renew(step *model.Step, who Client, lock Lock) error {
	if !m.holds(who, lock) {
		step.Requirement("LEASE-OWNER")
		return lockd.ErrNotHeld
	}
	step.Requirement("LEASE-RENEW")
	m.Leases[lock].Age.Start()
	return nil
}

// ReleaseEnabled needs a connection.
func (m *Model) ReleaseEnabled(who Client, _ Lock) bool { return m.Online[who] }

// Release frees the holder's lock.
func (m *Model) Release(step *model.Step, who Client, lock Lock) error {
	if !m.holds(who, lock) {
		step.Requirement("LEASE-OWNER")
		return lockd.ErrNotHeld
	}
	step.Requirement("LOCK-RELEASE")
	m.Leases[lock] = Lease{}
	return nil
}

// CheckEnabled needs a connection.
func (m *Model) CheckEnabled(who Client, _ Lock, _ int) bool { return m.Online[who] }

// Check accepts only the token of the present lease.
func (m *Model) Check(step *model.Step, _ Client, lock Lock, token int) error {
	if token != m.Leases[lock].Token {
		step.Requirement("FENCE-STALE")
		return lockd.ErrStale
	}
	step.Requirement("FENCE-CURRENT")
	return nil
}

func (m *Model) runsOut(lock Lock) bool {
	return m.Leases[lock].Token != 0 && m.Leases[lock].Age.AtLeast(m.Leases[lock].TTL)
}

// ExpiredEnabled tells a holder that is there when its time is up.
func (m *Model) ExpiredEnabled(who Client, lock Lock) bool {
	return m.Online[who] && m.holds(who, lock) && m.runsOut(lock)
}

// Expired frees the lock.
func (m *Model) Expired(step *model.Step, _ Client, lock Lock) {
	step.Requirement("LEASE-EXPIRE")
	m.Leases[lock] = Lease{}
}

// LapseEnabled ends the lease of a holder that is away.
func (m *Model) LapseEnabled(lock Lock) bool {
	return !m.Online[m.Leases[lock].Holder] && m.runsOut(lock)
}

// Lapse frees the lock, and tells no one.
func (m *Model) Lapse(lock Lock) { m.Leases[lock] = Lease{} }

// Deadline makes leases and graces end on time.
func (m *Model) Deadline(d *model.Deadline) {
	for _, lease := range m.Leases {
		if lease.Token != 0 {
			d.AtMost(lease.Age, lease.TTL)
		}
	}
	for _, away := range m.Away {
		if away.Running() {
			d.AtMost(away, grace)
		}
	}
}
