package explorer

// DefaultStateLimit is the StateLimit for Go models whose user has set no bound.
const DefaultStateLimit = 100_000

// Options steers a search. The zero Options explores everything, on all cores.
type Options struct {
	// The user's bounds; zero is none. Each cuts the search, and Result.Cuts names those that did.
	StateBound     int // no more states than this
	StepBound      int // no more steps than this
	PathDepthBound int // no path of more steps than this

	// StateLimit, if not zero, is the most states that a model may have. Past it, Explore returns
	// a *LimitError.
	StateLimit int
	// ZoneBound, if not zero, ends the search once it has stored so many zones.
	ZoneBound int
	// MemoryBudget ends the search once the process holds so many bytes. Zero is half of what the
	// machine, or its container, has.
	MemoryBudget int64
	// Threads is the most goroutines that work at once; zero is GOMAXPROCS. The result does not
	// depend on it.
	Threads int

	// Keep asks for Result.Graph.
	Keep bool
	// ForTests makes the Graph fit for Ways: it keeps the zones that shorter paths reach, and tells
	// clock values apart on both sides of every bound. That can take many more zones.
	ForTests bool
	// NoChecks skips the search for deadlocks and time locks. Faults are still found.
	NoChecks bool
	// Goal, if set, ends the search at the first reachable state that it accepts; see
	// Result.Reached. It is called from one goroutine at a time, and must not keep the state.
	Goal func(state []byte) bool
	// Progress, if set, is called about twenty times a second, from the goroutine that called Explore.
	Progress func(Progress)
}

// Progress tells how far a search has come.
type Progress struct {
	States, Steps, Zones int
	Waiting              int // zones whose steps are still to be taken
}
