// Package philosophers is sixteen dining philosophers.
package philosophers

const seats = 16

// Model is the table.
type Model struct {
	Holds [seats]uint8 // how many forks
	Taken [seats]bool
}

// TakeLeftEnabled needs a free fork.
func (m *Model) TakeLeftEnabled(seat int) bool { return m.Holds[seat] == 0 && !m.Taken[seat] }

// TakeLeft takes the first fork.
func (m *Model) TakeLeft(seat int) { m.Holds[seat], m.Taken[seat] = 1, true }

// TakeRightEnabled needs the other to be free.
func (m *Model) TakeRightEnabled(seat int) bool {
	return m.Holds[seat] == 1 && !m.Taken[(seat+1)%seats]
}

// TakeRight takes the second fork.
func (m *Model) TakeRight(seat int) { m.Holds[seat], m.Taken[(seat+1)%seats] = 2, true }

// PutDownEnabled needs both.
func (m *Model) PutDownEnabled(seat int) bool { return m.Holds[seat] == 2 }

// PutDown frees them.
func (m *Model) PutDown(seat int) {
	m.Holds[seat], m.Taken[seat], m.Taken[(seat+1)%seats] = 0, false, false
}
