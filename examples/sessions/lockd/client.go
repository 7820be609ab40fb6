package lockd

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"
)

// The refusals of the server.
var (
	ErrBusy    = errors.New("the lock is held")
	ErrNotHeld = errors.New("the client does not hold the lock")
	ErrStale   = errors.New("the token is not the current one")
)

var refusals = map[string]error{"BUSY": ErrBusy, "NOTHELD": ErrNotHeld, "STALE": ErrStale}

// Client is one connection. It takes one call at a time.
type Client struct {
	conn    net.Conn
	answers chan string
}

// Open starts or resumes the session of a name. expired is told of each lease that runs out.
func Open(conn net.Conn, name string, expired func(key string)) (*Client, error) {
	c := &Client{conn, make(chan string, 1)}
	go func() {
		defer close(c.answers)
		for lines := bufio.NewScanner(conn); lines.Scan(); {
			if key, ok := strings.CutPrefix(lines.Text(), "EXPIRED "); ok {
				expired(key)
			} else {
				c.answers <- lines.Text()
			}
		}
	}()
	_, err := c.ask("HELLO " + name)
	return c, err
}

func (c *Client) ask(request string) (number int, err error) {
	if _, err := fmt.Fprintln(c.conn, request); err != nil {
		return 0, err
	}
	answer := <-c.answers
	if rest, ok := strings.CutPrefix(answer, "OK"); ok {
		number, _ = strconv.Atoi(strings.TrimSpace(rest))
		return number, nil
	}
	if err := refusals[answer]; err != nil {
		return 0, err
	}
	return 0, fmt.Errorf("the server answered %q", answer)
}

// Acquire takes a free lock for a time, and returns a token greater than any before.
func (c *Client) Acquire(key string, ttl time.Duration) (token int, err error) {
	return c.ask(fmt.Sprint("ACQUIRE ", key, " ", ttl))
}

// Renew starts the time of a lease again.
func (c *Client) Renew(key string) error {
	_, err := c.ask("RENEW " + key)
	return err
}

// Release frees a lock.
func (c *Client) Release(key string) error {
	_, err := c.ask("RELEASE " + key)
	return err
}

// Check says whether a token is that of the lock's present lease.
func (c *Client) Check(key string, token int) error {
	_, err := c.ask(fmt.Sprint("CHECK ", key, " ", token))
	return err
}

// Close ends the connection, though not at once the session.
func (c *Client) Close() error { return c.conn.Close() }
