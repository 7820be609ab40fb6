package ratelimit

import (
	"context"
	"testing"

	"github.com/juju/ratelimit"
)

type adapter struct{ *ratelimit.Bucket }

func newAdapter(_ testing.TB, _ Events, s Settings) Adapter {
	if s.Quantum == 1 {
		return adapter{ratelimit.NewBucket(s.Interval, s.Capacity)}
	}
	return adapter{ratelimit.NewBucketWithQuantum(s.Interval, s.Capacity, s.Quantum)}
}

func (a adapter) Wait(_ context.Context, count int64) { a.Bucket.Wait(count) }
