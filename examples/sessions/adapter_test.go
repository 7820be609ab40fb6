package sessions

import (
	"net"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/cordial-mbt/cordial/examples/sessions/lockd"
)

var keys = []string{Jobs: "jobs", Logs: "logs"}

type adapter struct {
	t       testing.TB
	events  Events
	server  *lockd.Server
	clients [3]*lockd.Client
}

func newAdapter(t testing.TB, events Events) Adapter {
	return &adapter{t: t, events: events, server: lockd.NewServer()}
}

func (a *adapter) Connect(who Client) {
	near, far := net.Pipe()
	go a.server.Serve(far)
	client, err := lockd.Open(near, strconv.Itoa(int(who)), func(key string) { a.events.Expired(who, Lock(slices.Index(keys, key))) })
	if err != nil {
		a.t.Fatal(err)
	}
	a.clients[who] = client
	a.t.Cleanup(func() { client.Close() })
}

func (a *adapter) Disconnect(who Client) { a.clients[who].Close() }

func (a *adapter) Acquire(who Client, lock Lock, ttl time.Duration) (int, error) {
	return a.clients[who].Acquire(keys[lock], ttl)
}

func (a *adapter) Renew(who Client, lock Lock) error { return a.clients[who].Renew(keys[lock]) }

func (a *adapter) Release(who Client, lock Lock) error { return a.clients[who].Release(keys[lock]) }

func (a *adapter) Check(who Client, lock Lock, token int) error {
	return a.clients[who].Check(keys[lock], token)
}
