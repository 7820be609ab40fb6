// Package broker delivers messages to subscribers in batches.
package broker

import (
	"slices"
	"sync"
	"time"
)

// Linger is how long a subscriber's first message waits for others.
const Linger = 50 * time.Millisecond

// Publisher sends messages. Its zero value is ready for use.
type Publisher struct {
	mu          sync.Mutex
	subscribers []*Subscriber
}

// Subscriber is a subscription.
type Subscriber struct {
	from    *Publisher
	deliver func(data string)
	batch   []string
}

// Subscribe has deliver called, in order, for each later message. It must not call the publisher.
func (p *Publisher) Subscribe(deliver func(data string)) *Subscriber {
	p.mu.Lock()
	defer p.mu.Unlock()
	s := &Subscriber{from: p, deliver: deliver}
	p.subscribers = append(p.subscribers, s)
	return s
}

// Publish queues a message for each subscriber, and returns at once.
func (p *Publisher) Publish(data string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range p.subscribers {
		if s.batch = append(s.batch, data); len(s.batch) == 1 {
			time.AfterFunc(Linger, s.flush)
		}
	}
}

func (s *Subscriber) flush() {
	s.from.mu.Lock()
	defer s.from.mu.Unlock()
	for _, data := range s.batch {
		s.deliver(data)
	}
	s.batch = nil
}

// Close ends the subscription. Nothing is delivered after it returns.
func (s *Subscriber) Close() {
	s.from.mu.Lock()
	defer s.from.mu.Unlock()
	s.batch = nil
	s.from.subscribers = slices.DeleteFunc(s.from.subscribers, func(other *Subscriber) bool { return other == s })
}
