// Package pubsub tests package broker, whose publishers and subscribers are objects.
package pubsub

//go:generate go tool cordial generate

import (
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/model"
)

// latency is the longest that a message may take.
const latency = 50 * time.Millisecond

// maxQueued keeps the model finite: the tester publishes only while fewer messages are on their way.
const maxQueued = 2

// Model holds the objects. One that it no longer reaches is gone.
type Model struct{ Publishers []*Publisher }

// Publisher sends messages to its subscribers.
type Publisher struct {
	Model       *Model
	Subscribers []*Subscriber
}

// Subscriber gets each message that is published while it is open.
type Subscriber struct {
	From  *Publisher
	Queue []Message
}

// Message is on its way to one subscriber.
type Message struct {
	Data string
	Age  model.Clock
}

func (m *Model) messages() (all []Message) {
	for _, p := range m.Publishers {
		for _, s := range p.Subscribers {
			all = append(all, s.Queue...)
		}
	}
	return all
}

// NewPublisher makes a publisher.
func (m *Model) NewPublisher() *Publisher {
	p := &Publisher{Model: m}
	m.Publishers = append(m.Publishers, p)
	return p
}

// NewSubscriber subscribes to a publisher.
func (m *Model) NewSubscriber(pub *Publisher) *Subscriber {
	s := &Subscriber{From: pub}
	pub.Subscribers = append(pub.Subscribers, s)
	return s
}

// PublishEnabled limits the messages on their way.
func (p *Publisher) PublishEnabled(string) bool {
	return len(p.Model.messages())+len(p.Subscribers) <= maxQueued
}

// Publish sends a message to each subscriber.
func (p *Publisher) Publish(data string) {
	message := Message{Data: data}
	message.Age.Start()
	for _, s := range p.Subscribers {
		s.Queue = append(s.Queue, message)
	}
}

// Close ends a subscription. What is on its way is dropped.
func (s *Subscriber) Close() {
	s.From.Subscribers = slices.DeleteFunc(s.From.Subscribers, func(other *Subscriber) bool { return other == s })
}

// ReceivedEnabled keeps a subscriber's messages in order.
func (s *Subscriber) ReceivedEnabled(data string) bool {
	return len(s.Queue) > 0 && s.Queue[0].Data == data
}

// Received is the delivery of a message.
func (s *Subscriber) Received(string) { s.Queue = s.Queue[1:] }

// Deadline has each message delivered in time.
func (m *Model) Deadline(d *model.Deadline) {
	for _, message := range m.messages() {
		d.AtMost(message.Age, latency)
	}
}
