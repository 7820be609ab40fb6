package program

import (
	"slices"
	"sync/atomic"

	"github.com/cordial-mbt/cordial/model"
	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/internal/symbolic"
	"github.com/cordial-mbt/cordial/model/value"
)

// Config says which of a binding's actions a model program has, and with which arguments.
type Config struct {
	Domains []Domain
	// Setup lists the snippets that run on the zero Model, before Init.
	Setup []int `json:",omitempty"`
}

// Program is the automaton of a model.
type Program struct {
	binding *Binding
	config  Config
	sources []*argSource
	sieves  []func() // by source, once needed
	init    int      // the action, or automaton.NoAction
	Code
	c Codec

	node     automaton.Node
	state    []byte
	dirty    bool // the model is not in that state
	careful  bool // check that only rules change it
	seen     int  // states unfolded
	deadline symbolic.Deadline
	doing    string // the suffix that makes the name of the running method
	// The memory of the node's edges.
	bytes       []byte
	constraints automaton.Guard
	objects     []int32
	one         [1][]byte

	pulse atomic.Uint32
}

// New returns the automaton of a model under a config.
func New(b *Binding, config Config) *Program {
	p := (&Program{binding: b, config: config, init: automaton.NoAction}).fork()
	for _, d := range config.Domains {
		if p.sources = append(p.sources, p.newSource(d)); b.Signature.Actions[d.Action].Role == automaton.Init {
			p.init = d.Action
		}
	}
	return p
}

func (p *Program) fork() *Program {
	f := &Program{binding: p.binding, config: p.config, sources: p.sources, init: p.init, sieves: make([]func(), len(p.config.Domains))}
	f.c = Codec{errors: p.binding.Errors, strings: map[string]string{}, owned: map[uintptr]bool{}}
	if f.Code = p.binding.New(&f.c); p.binding.Watch != nil {
		p.binding.Watch(&f.pulse)
	}
	return f
}

// Fork implements automaton.Automaton.
func (p *Program) Fork() automaton.Automaton { return p.fork() }

// Signature implements automaton.Automaton.
func (p *Program) Signature() *automaton.Signature { return p.binding.Signature }

// Initial implements automaton.Automaton. The state is empty before an Init action, and if making
// it fails; unfolding it then gives the fault.
func (p *Program) Initial() []byte {
	if p.init != automaton.NoAction {
		return nil
	}
	f := p.fork()
	f.Unfold(nil, automaton.Query{})
	return f.node.Edges[0].Next
}

func (p *Program) load() {
	c := &p.c
	c.epoch++
	c.clocksRead, c.pointersRead, c.objectsRead, c.objectTypes = 0, c.pointersRead[:0], c.objectsRead[:0], c.objectTypes[:0]
	p.dirty = len(p.state) == 0
	if !p.dirty {
		c.Start(p.state)
		p.Read()
		return
	}
	p.Zero()
	for _, snippet := range p.config.Setup {
		p.Snippets[snippet]()
	}
}

// enter readies the model for a question about a state, apart from unfolding it.
func (p *Program) enter(state []byte) {
	p.state, p.dirty, p.node.Edges = state, true, p.node.Edges[:0]
	p.bytes, p.constraints = p.bytes[:0], p.constraints[:0]
	if len(state) > 0 {
		p.load()
	}
}

func (p *Program) restore() {
	switch {
	case !p.dirty:
	case p.Restore != nil && len(p.state) > 0:
		p.Restore()
		p.dirty = false
	default:
		p.load()
	}
}

// Unfold implements automaton.Automaton.
func (p *Program) Unfold(state []byte, q automaton.Query) *automaton.Node {
	p.state = state
	p.pulse.Add(1)
	if q.Scope == automaton.All {
		if runs := p.runsFor(state); runs > 1 {
			return p.unfoldAndCompare(runs)
		}
	}
	return p.unfold(q)
}

func (p *Program) unfold(q automaton.Query) *automaton.Node {
	n := &p.node
	*n = automaton.Node{Accepting: true, Edges: n.Edges[:0]}
	p.bytes, p.constraints, p.objects, p.c.sources = p.bytes[:0], p.constraints[:0], p.objects[:0], p.c.sources[:0]
	if len(p.state) == 0 {
		p.dirty, n.Urgent, n.Accepting = true, true, false
		if p.init == automaton.NoAction {
			p.eachPath(automaton.NoAction, nil, p.start)
			return n
		}
	} else if p.load(); !p.describeNode() {
		return n
	}
	for i, source := range p.sources {
		action := source.Action
		switch {
		case (action == p.init) != (len(p.state) == 0):
		case q.Scope == automaton.One:
			if p.one[0] = q.Args; action == q.Action && p.namesLiveObjects(action, q.Args) {
				p.calls(action, p.one[:])
			}
		case q.Scope == automaton.All || p.binding.Signature.Actions[action].Kind != automaton.Call:
			if rows := p.rows(source); !source.fixed || p.careful || !p.siftedCalls(i, rows) {
				p.calls(action, rows)
			}
		}
	}
	return n
}

func (p *Program) start() {
	if p.doing = "Init"; p.Init != nil {
		p.Init()
	}
	p.emit(automaton.NoAction, nil, nil)
}

// describeNode runs the methods that belong to the state, and reports whether to go on from it.
func (p *Program) describeNode() bool {
	n := &p.node
	n.Clocks = int(p.c.clocksRead)
	if p.Deadline != nil || p.Accepting != nil {
		p.eachPath(automaton.NoAction, nil, p.timeless)
	}
	if p.Invariant != nil {
		p.eachPath(automaton.NoAction, nil, p.checkInvariant)
	}
	return !slices.ContainsFunc(n.Edges, func(e automaton.Edge) bool { return len(e.Guard) == 0 })
}

func (p *Program) timeless() {
	if p.doing = "Deadline"; p.Deadline != nil {
		p.deadline.Take()
		p.Deadline((*model.Deadline)(&p.deadline))
		p.node.Deadline, p.node.Urgent = p.deadline.Take()
		p.checkTimeless()
	}
	if p.doing = "Accepting"; p.Accepting != nil {
		p.node.Accepting = p.Accepting()
		p.checkTimeless()
	}
}

func (p *Program) checkTimeless() {
	if p.c.run.Decided() {
		p.c.run.Begin()
		panic(symbolic.Misuse("compares a clock; it may depend only on the rest of the state"))
	}
	p.checkUnchanged()
}

func (p *Program) checkInvariant() {
	if p.doing = "Invariant"; !p.Invariant() {
		p.fault(automaton.NoAction, nil, &automaton.Fault{Kind: automaton.BrokenInvariant, Message: "the invariant does not hold"})
	}
	p.checkUnchanged()
}

// eachPath runs f once for each way in which it can go. A panic makes an error edge.
func (p *Program) eachPath(action int, args []byte, f func()) {
	p.c.run.Begin()
	for p.attempt(action, args, f) && p.c.run.Next() {
	}
}

func (p *Program) attempt(action int, args []byte, f func()) (goOn bool) {
	defer func() {
		if !goOn {
			goOn = p.recovered(action, args, recover())
		}
	}()
	p.restore()
	f()
	return true
}

// calls adds the edges of an action for each row of arguments.
func (p *Program) calls(action int, rows [][]byte) {
	for len(rows) > 0 {
		rows = p.simpleCalls(action, rows)
		if len(rows) == 0 {
			return
		}
		args, first, rule := rows[0], len(p.node.Edges), &p.Rules[action]
		p.eachPath(action, args, func() { p.call(action, rule, args, true) })
		p.merge(first)
		rows = rows[1:]
	}
}

// simpleCalls does the work of calls for as long as nothing panics. It returns the rows that are left.
func (p *Program) simpleCalls(action int, rows [][]byte) (left [][]byte) {
	edges := len(p.node.Edges)
	defer func() {
		if len(left) > 0 {
			_ = recover() // the caller runs it again
			p.node.Edges, p.dirty = p.node.Edges[:edges], true
		}
	}()
	for left = rows; len(left) > 0; left = left[1:] {
		p.allPaths(action, left[0], true)
		edges = len(p.node.Edges)
	}
	return nil
}

// siftedCalls does the work of calls for rows that are the same in every state, most of which a
// guard rules out. It reports false, and leaves no edge, if it cannot or if anything panics.
func (p *Program) siftedCalls(source int, rows [][]byte) (done bool) {
	action, edges := p.sources[source].Action, len(p.node.Edges)
	if p.sieves[source] == nil {
		if p.Rules[action].Sift == nil || !p.sources[source].ok {
			return false
		}
		p.sieves[source] = p.Rules[action].Sift(rows)
	}
	defer func() {
		if !done {
			_ = recover() // the caller runs it again
			p.node.Edges, p.dirty = p.node.Edges[:edges], true
		}
	}()
	p.c.run.Begin()
	p.restore()
	p.c.sifted = p.c.sifted[:0]
	p.sieves[source]()
	for _, s := range p.c.sifted {
		p.allPaths(action, rows[s.row], s.depends)
	}
	return true
}

func (p *Program) allPaths(action int, args []byte, guarded bool) {
	rule, run, first := &p.Rules[action], &p.c.run, len(p.node.Edges)
	if run.Begin(); p.dirty {
		p.restore()
	}
	if p.call(action, rule, args, guarded); run.Decided() {
		for run.Next() {
			p.restore()
			p.call(action, rule, args, guarded)
		}
		p.merge(first)
	}
}

func (p *Program) call(action int, rule *Rule, args []byte, guarded bool) {
	c := &p.c
	if guarded && rule.Enabled != nil {
		p.doing = "Enabled"
		c.Start(args)
		enabled := rule.Enabled()
		if p.careful {
			p.checkUnchanged()
		}
		if !enabled {
			return
		}
	}
	p.doing, p.dirty, c.newObjects = "", true, c.newObjects[:0]
	c.Start(args)
	start := len(p.bytes)
	p.bytes = rule.Run(p.bytes)
	if p.careful {
		p.checkNew(action, p.bytes[start:])
	}
	p.emit(action, args, slices.Clip(p.bytes[start:]))
}

func (p *Program) encode() []byte {
	c, start := &p.c, len(p.bytes)
	c.pointers, c.objects, c.held = c.pointers[:0], c.objects[:0], c.held[:0]
	if c.careful = p.careful; c.careful {
		clear(c.owned)
	}
	if p.bytes = p.Write(p.bytes); len(p.bytes) == start {
		p.bytes = append(p.bytes, 0) // the empty state is the one before Init
	}
	c.careful = false
	for _, part := range c.held {
		if slices.Contains(c.pointers, part) || slices.Contains(c.objects, part) {
			panic(symbolic.Misuse("stores a pointer to a field or an element of the model; store an index or a key, or make that field a pointer too"))
		}
	}
	return slices.Clip(p.bytes[start:])
}

func (p *Program) addEdge(action int, args []byte) *automaton.Edge {
	n := &p.node
	n.Edges = append(n.Edges, automaton.Edge{})
	e := &n.Edges[len(n.Edges)-1]
	e.Action, e.Args = action, args
	if g := p.c.run.Guard(); len(g) > 0 {
		p.constraints = append(p.constraints, g...)
		e.Guard = slices.Clip(p.constraints[len(p.constraints)-len(g):])
	}
	return e
}

func (p *Program) emit(action int, args, results []byte) {
	c, clocks := &p.c, len(p.c.sources)
	next := p.encode()
	e := p.addEdge(action, args)
	e.Results, e.Next = results, next
	if len(c.sources) > clocks {
		e.Clocks = slices.Clip(c.sources[clocks:])
	}
	if len(c.objects) > 0 {
		for _, object := range c.objects {
			p.objects = append(p.objects, c.objectNumber(object))
		}
		e.Objects = slices.Clip(p.objects[len(p.objects)-len(c.objects):])
	}
	if required := c.run.Requirements(); len(required) > 0 {
		e.Requirements = slices.Clone(required)
	}
}

func (p *Program) fault(action int, args []byte, f *automaton.Fault) {
	p.addEdge(action, args).Fault = f
}

// namesLiveObjects reports whether each object among the arguments is one of this state's.
func (p *Program) namesLiveObjects(action int, args []byte) bool {
	a := &p.binding.Signature.Actions[action]
	if !slices.ContainsFunc(a.Params, func(f value.Field) bool { return f.Type.Kind == value.Object }) {
		return true
	}
	for i, v := range value.Decode(a.Params, args) {
		if v.Type.Kind != value.Object || v.Ref == 0 && (i > 0 || !a.Method) {
			continue
		}
		if v.Ref == 0 || v.Ref > len(p.c.objectTypes) || p.c.objectTypes[v.Ref-1] != v.Type.Len {
			return false
		}
	}
	return true
}

// Holds reports whether a snippet without parameters holds in a state.
func (p *Program) Holds(snippet int, state []byte) (holds bool) {
	p.enter(state)
	p.eachPath(automaton.NoAction, nil, func() { holds = holds || p.Snippets[snippet]() == True })
	return holds
}

// Describe implements automaton.Automaton.
func (p *Program) Describe(state []byte) automaton.Description {
	var d automaton.Description
	if len(state) == 0 {
		return d
	}
	v := value.DecodeState(p.binding.Signature.State, state)
	for i, field := range v.Elems {
		d.Fields = append(d.Fields, automaton.Field{Name: v.Type.Fields[i].Name, Value: field.String(), Zero: field.IsZero()})
	}
	v.Walk("", func(path string, v value.Value) {
		if v.Type.Kind == value.Clock && v.Ref != 0 {
			d.Clocks = append(d.Clocks, path)
		}
	})
	return d
}
