// Package queues is a publisher with three subscribers, each with a queue of four messages.
package queues

// Model is the subscribers.
type Model struct {
	Queue [3][]byte
	On    [3]bool
}

// PublishEnabled needs room in every queue.
func (m *Model) PublishEnabled(byte) bool {
	return len(m.Queue[0]) < 4 && len(m.Queue[1]) < 4 && len(m.Queue[2]) < 4
}

// Publish queues a message for each subscriber that is on.
func (m *Model) Publish(message byte) {
	for i, on := range m.On {
		if on {
			m.Queue[i] = append(m.Queue[i], message)
		}
	}
}

// Toggle turns a subscriber on or off.
func (m *Model) Toggle(subscriber int) { m.On[subscriber] = !m.On[subscriber] }

// ReceiveEnabled needs a message.
func (m *Model) ReceiveEnabled(subscriber int) bool { return len(m.Queue[subscriber]) > 0 }

// Receive takes the oldest.
func (m *Model) Receive(subscriber int) { m.Queue[subscriber] = m.Queue[subscriber][1:] }
