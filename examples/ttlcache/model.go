// Package ttlcache tests github.com/jellydator/ttlcache/v3 against its documentation.
package ttlcache

//go:generate go tool cordial generate

import (
	"slices"
	"strings"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"github.com/cordial-mbt/cordial/model"
)

// The documentation leaves open when an item expires, and how soon it is then evicted. In the
// library it lives through the last instant of its TTL. That instant wakes the sweeper, unless it is
// awake, and a microsecond later the sweeper evicts all that has expired.
const sweepDelay = time.Microsecond

// Settings holds the options of a cache.
type Settings struct {
	Capacity   int
	TTL        time.Duration
	TouchOnHit bool
}

// Item is an entry. Its value is the TTL that it was set with, so that a stale value shows.
type Item struct {
	Key   string
	Value time.Duration
	Age   model.Clock // it runs if the item can expire
}

// Eviction is an eviction that is yet to be announced.
type Eviction struct {
	Key    string
	Reason ttlcache.EvictionReason
}

// Model is a cache.
type Model struct {
	Settings Settings
	Items    []Item // the least recently used first or, with no capacity, in order of key
	Gone     []Eviction
	Awake    model.Clock // since the sweeper woke
}

// InitArgs lists the settings to try.
func (m *Model) InitArgs() []Settings {
	return []Settings{{Capacity: 2, TTL: 10 * time.Second, TouchOnHit: true}, {}}
}

// Init makes an empty cache.
func (m *Model) Init(settings Settings) { m.Settings = settings }

func (m *Model) ttl(item Item) time.Duration {
	if item.Value == ttlcache.DefaultTTL {
		return m.Settings.TTL
	}
	return item.Value
}

func (m *Model) find(key string) int {
	return slices.IndexFunc(m.Items, func(item Item) bool { return item.Key == key })
}

func (m *Model) expired(item Item) bool { return item.Age.Running() && item.Age.Above(m.ttl(item)) }

func (m *Model) remove(i int) Item {
	item := m.Items[i]
	m.Items = slices.Delete(m.Items, i, i+1)
	return item
}

func (m *Model) use(item Item) {
	if m.Items = append(m.Items, item); m.Settings.Capacity == 0 {
		slices.SortFunc(m.Items, func(a, b Item) int { return strings.Compare(a.Key, b.Key) })
	}
}

func (m *Model) settled() bool { return len(m.Gone) == 0 }

// SetEnabled waits for the announcements. It leaves out a TTL that would be the same as another and,
// since keys are all alike, gives the later ones fewer.
func (m *Model) SetEnabled(key string, ttl time.Duration) bool {
	return m.settled() && (ttl != ttlcache.NoTTL || m.Settings.TTL > 0 && key == "a") && (ttl > 0 || key != "c")
}

// Set replaces an item, or adds one. A full cache first evicts the least recently used.
func (m *Model) Set(key string, ttl time.Duration) {
	if i := m.find(key); i >= 0 {
		m.remove(i)
	} else if m.Settings.Capacity > 0 && len(m.Items) == m.Settings.Capacity {
		m.Gone = append(m.Gone, Eviction{m.remove(0).Key, ttlcache.EvictionReasonCapacityReached})
	}
	item := Item{Key: key, Value: ttl}
	if m.ttl(item) > 0 {
		item.Age.Start()
	}
	m.use(item)
}

// GetEnabled waits for the announcements.
func (m *Model) GetEnabled(string) bool { return m.settled() }

// Get returns an item's value, and touches it if the settings say so.
func (m *Model) Get(key string) (value time.Duration, found bool) {
	if !m.Has(key) {
		return 0, false
	}
	item := m.remove(m.find(key))
	if m.Settings.TouchOnHit && item.Age.Running() {
		item.Age.Start()
	}
	m.use(item)
	return item.Value, true
}

// HasEnabled waits for the announcements.
func (m *Model) HasEnabled(string) bool { return m.settled() }

// Has reports whether there is such an item that has not expired.
func (m *Model) Has(key string) bool {
	i := m.find(key)
	return i >= 0 && !m.expired(m.Items[i])
}

// DeleteEnabled waits for the announcements.
func (m *Model) DeleteEnabled(string) bool { return m.settled() }

// Delete evicts an item, if there is one.
func (m *Model) Delete(key string) {
	if i := m.find(key); i >= 0 {
		m.Gone = append(m.Gone, Eviction{m.remove(i).Key, ttlcache.EvictionReasonDeleted})
	}
}

// WakeEnabled wakes the sweeper at the last instant of an item.
func (m *Model) WakeEnabled() bool {
	return !m.Awake.Running() && slices.ContainsFunc(m.Items, func(item Item) bool {
		return item.Age.Running() && item.Age.AtLeast(m.ttl(item))
	})
}

// Wake is unseen.
func (m *Model) Wake() { m.Awake.Start() }

// SweepEnabled says when the sweeper acts.
func (m *Model) SweepEnabled() bool { return m.Awake.Running() && m.Awake.AtLeast(sweepDelay) }

// Sweep evicts what has expired. Only the announcements are seen.
func (m *Model) Sweep() {
	m.Awake.Stop()
	for i, item := range slices.Backward(m.Items) {
		if m.expired(item) {
			m.Gone = append(m.Gone, Eviction{m.remove(i).Key, ttlcache.EvictionReasonExpired})
		}
	}
	slices.SortFunc(m.Gone, func(a, b Eviction) int { return strings.Compare(a.Key, b.Key) })
}

// EvictedEnabled allows the announcements in any order.
func (m *Model) EvictedEnabled(key string, reason ttlcache.EvictionReason) bool {
	return slices.Contains(m.Gone, Eviction{key, reason})
}

// Evicted is the OnEviction callback.
func (m *Model) Evicted(key string, reason ttlcache.EvictionReason) {
	m.Gone = slices.DeleteFunc(m.Gone, func(e Eviction) bool { return e == Eviction{key, reason} })
}

// Deadline has an eviction announced at once, and keeps the sweeper punctual.
func (m *Model) Deadline(d *model.Deadline) {
	if !m.settled() {
		d.Now()
	}
	if m.Awake.Running() {
		d.AtMost(m.Awake, sweepDelay)
		return
	}
	for _, item := range m.Items {
		if item.Age.Running() {
			d.AtMost(item.Age, m.ttl(item))
		}
	}
}
