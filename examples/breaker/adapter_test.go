package breaker

import (
	"errors"
	"slices"
	"testing"

	"github.com/sony/gobreaker/v2"
)

type adapter struct {
	*gobreaker.TwoStepCircuitBreaker[int]
	running []func(error)
}

func newAdapter(_ testing.TB, events Events, s Settings) Adapter {
	settings := gobreaker.Settings{
		MaxRequests: s.MaxRequests, Interval: s.Interval, Timeout: s.Timeout,
		OnStateChange: func(_ string, from, to gobreaker.State) { events.OnStateChange(from, to) },
	}
	if s.TripAt > 0 {
		settings.ReadyToTrip = func(c gobreaker.Counts) bool { return c.TotalFailures >= s.TripAt }
	}
	return &adapter{TwoStepCircuitBreaker: gobreaker.NewTwoStepCircuitBreaker[int](settings)}
}

func (a *adapter) Allow() error {
	done, err := a.TwoStepCircuitBreaker.Allow()
	if err == nil {
		a.running = append(a.running, done)
	}
	return err
}

func (a *adapter) Done(request int, success bool) {
	var err error
	if !success {
		err = errors.New("the request failed")
	}
	a.running[request](err)
	a.running = slices.Delete(a.running, request, request+1)
}
