// Package lockd is a lock service with leases and fencing tokens, and its client.
//
// The protocol has one request a line, and one answer to each:
//
//	HELLO name         OK
//	ACQUIRE key ttl    OK token, or BUSY
//	RENEW key          OK, or NOTHELD
//	RELEASE key        OK, or NOTHELD
//	CHECK key token    OK, or STALE
//
// At any time the server may also send EXPIRED and a key.
package lockd

import (
	"bufio"
	"fmt"
	"net"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Grace is how long a client keeps its leases after its connection ends.
const Grace = 3 * time.Second

// Server holds the locks.
type Server struct {
	mu       sync.Mutex
	sessions map[string]*session
	leases   map[string]*lease
	tokens   int
}

type session struct {
	conn   net.Conn // nil while the client is away
	visits int
}

type lease struct {
	holder *session
	token  int
	ttl    time.Duration
}

// NewServer returns a server with no locks held.
func NewServer() *Server {
	return &Server{sessions: map[string]*session{}, leases: map[string]*lease{}}
}

// Serve answers one connection until it ends.
func (s *Server) Serve(conn net.Conn) {
	defer conn.Close()
	lines := bufio.NewScanner(conn)
	lines.Scan()
	name, ok := strings.CutPrefix(lines.Text(), "HELLO ")
	if !ok {
		return
	}
	who := s.arrive(name, conn)
	defer s.leave(who, conn)
	for lines.Scan() {
		s.mu.Lock()
		fmt.Fprintln(conn, s.answer(who, append(strings.Fields(lines.Text()), "", "", "")))
		s.mu.Unlock()
	}
}

func (s *Server) arrive(name string, conn net.Conn) *session {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sessions[name] == nil {
		s.sessions[name] = new(session)
	}
	who := s.sessions[name]
	who.conn, who.visits = conn, who.visits+1
	fmt.Fprintln(conn, "OK")
	return who
}

func (s *Server) leave(who *session, conn net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if who.conn != conn {
		return
	}
	who.conn = nil
	visits := who.visits
	time.AfterFunc(Grace, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for key, l := range s.leases {
			if l.holder == who && who.visits == visits {
				delete(s.leases, key)
			}
		}
	})
}

func (s *Server) answer(who *session, words []string) string {
	verb, key := words[0], words[1]
	held := s.leases[key]
	switch ttl, _ := time.ParseDuration(words[2]); {
	case verb == "ACQUIRE" && held != nil:
		return "BUSY"
	case verb == "ACQUIRE" && ttl > 0:
		s.tokens++
		s.grant(key, lease{who, s.tokens, ttl})
		return "OK " + strconv.Itoa(s.tokens)
	case verb == "CHECK" && (held == nil || words[2] != strconv.Itoa(held.token)):
		return "STALE"
	case verb == "CHECK":
	case verb != "RENEW" && verb != "RELEASE":
		return "INVALID"
	case held == nil || held.holder != who:
		return "NOTHELD"
	case verb == "RENEW":
		s.grant(key, *held)
	default:
		delete(s.leases, key)
	}
	return "OK"
}

func (s *Server) grant(key string, l lease) {
	s.leases[key] = &l
	time.AfterFunc(l.ttl, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.leases[key] != &l {
			return
		}
		if delete(s.leases, key); l.holder.conn != nil {
			fmt.Fprintln(l.holder.conn, "EXPIRED", key)
		}
	})
}
