package ttlcache

import (
	"context"
	"testing"
	"time"

	"github.com/jellydator/ttlcache/v3"
)

type adapter struct {
	*ttlcache.Cache[string, time.Duration]
}

func newAdapter(t testing.TB, events Events, s Settings) Adapter {
	options := []ttlcache.Option[string, time.Duration]{
		ttlcache.WithCapacity[string, time.Duration](uint64(s.Capacity)),
		ttlcache.WithTTL[string, time.Duration](s.TTL),
	}
	if !s.TouchOnHit {
		options = append(options, ttlcache.WithDisableTouchOnHit[string, time.Duration]())
	}
	cache := ttlcache.New(options...)
	cache.OnEviction(func(_ context.Context, reason ttlcache.EvictionReason, item *ttlcache.Item[string, time.Duration]) {
		events.Evicted(item.Key(), reason)
	})
	go cache.Start()
	t.Cleanup(cache.Stop)
	return adapter{cache}
}

func (a adapter) Set(key string, ttl time.Duration) { a.Cache.Set(key, ttl, ttl) }

func (a adapter) Get(key string) (time.Duration, bool) {
	if item := a.Cache.Get(key); item != nil {
		return item.Value(), true
	}
	return 0, false
}
