package monitor

import (
	"math"
	"slices"
	"time"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Offer is a call that the tester may be able to make, now or after a delay. Offers come from one of
// the states that the system may be in, so Allows has the last word.
type Offer struct {
	Call automaton.Label
	// From and To give the delays at which it is enabled. To is Forever if there is no last.
	From, To time.Duration
	// Step names the step that it would take, and Kind the steps that are much like it.
	Step, Kind Goal
	Still      bool // it would change nothing
}

// Forever is a delay that nothing limits.
const Forever = time.Duration(math.MaxInt64 >> 3)

// View is what the tester could do next. Its lists are reused.
type View struct {
	Offers []Offer
	// Bounds holds the delays at which a clock reaches a bound of the state or of a call.
	Bounds []time.Duration
	// Room is the longest delay that needs no action of the tester's, unless a step comes first.
	Room time.Duration
}

// offer is a call of the domains, in the state's own numbers.
type offer struct {
	*edge
	kind  Goal
	still bool
}

func (m *Model) offersOf(s *state) []offer {
	if s.offers != nil {
		return s.offers
	}
	s.offers = []offer{}
	for _, e := range m.edges(s, m.a.Unfold(s.key, automaton.Query{}).Clone()) {
		if e.kind != automaton.Call {
			continue
		}
		o := offer{e, goalOf([]byte{byte(e.Action)}, e.Args, e.Results), string(e.Next) == string(s.key)}
		for i, source := range e.Clocks[:len(e.Clocks)-int(min(m.tolerance, 1, int64(len(e.Clocks))))] {
			o.still = o.still && int(source.From) == i+1
		}
		for _, c := range e.Guard {
			o.kind = o.kind.With(int64(c.Op), c.Bound)
		}
		s.offers = append(s.offers, o)
	}
	return s.offers
}

// Look fills in a view.
func (m *Monitor) Look(v *View) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v.Offers, v.Bounds, v.Room = v.Offers[:0], v.Bounds[:0], Forever
	configs := m.atRest()
	if len(configs) == 0 {
		return
	}
	c := configs[0]
	until := func(k automaton.Constraint) time.Duration {
		_, most := c.zone.Range(int(k.Clock), 0)
		return time.Duration(k.Bound - most)
	}
	note := func(k automaton.Constraint) {
		if d := until(k); d >= 0 && !slices.Contains(v.Bounds, d) {
			v.Bounds = append(v.Bounds, d)
		}
	}
	for _, k := range c.bounds {
		note(k)
	}
	for _, o := range m.offersOf(c.state) {
		offer := Offer{Call: automaton.Label{Action: o.Action, Args: o.Args}, To: Forever, Step: o.goal, Kind: o.kind, Still: o.still}
		for _, k := range o.Guard {
			if note(k); k.Op.Upper() {
				offer.To = min(offer.To, until(k.Whole()))
			} else {
				offer.From = max(offer.From, until(k.Whole()))
			}
		}
		names := c.names
		if m.hasObjects {
			offer.Call = names.Label(m.sig, offer.Call)
		}
		if offer.From <= offer.To && names.Count() == c.names.Count() {
			v.Offers = append(v.Offers, offer)
		}
	}
	if len(c.system) > 0 {
		return
	}
	for _, k := range c.timing.Deadline {
		v.Room = min(v.Room, max(until(k.Whole()), 0))
	}
	if c.timing.Urgent {
		v.Room = 0
	}
}

// Choices returns the calls of the model's domains that Allows allows.
func (m *Monitor) Choices() (calls []automaton.Label) {
	var v View
	m.Look(&v)
	for _, o := range v.Offers {
		if o.From == 0 && (len(calls) == 0 || !calls[len(calls)-1].SameCall(o.Call)) && m.Allows(o.Call) {
			calls = append(calls, o.Call)
		}
	}
	return calls
}
