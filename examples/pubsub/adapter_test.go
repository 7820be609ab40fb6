package pubsub

import (
	"testing"

	"github.com/cordial-mbt/cordial/examples/pubsub/broker"
)

type adapter struct{ events Events }

func newAdapter(_ testing.TB, events Events) Adapter { return adapter{events} }

func (adapter) NewPublisher() PublisherAdapter { return new(broker.Publisher) }

func (a adapter) NewSubscriber(pub PublisherAdapter) SubscriberAdapter {
	s := new(subscriber)
	s.Subscriber = pub.(*broker.Publisher).Subscribe(func(data string) { a.events.Received(s, data) })
	return s
}

type subscriber struct{ *broker.Subscriber }
