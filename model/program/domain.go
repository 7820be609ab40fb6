package program

import (
	"bytes"
	"slices"
	"sync"

	"github.com/cordial-mbt/cordial/model/automaton"
	"github.com/cordial-mbt/cordial/model/combine"
	"github.com/cordial-mbt/cordial/model/internal/symbolic"
	"github.com/cordial-mbt/cordial/model/value"
)

// Domain says which arguments of an action to try.
type Domain struct {
	Action int
	// Choices holds alternatives, one for each config that the machine takes the action from.
	Choices []Choice `json:",omitempty"`
}

// Choice is what one declaration of an action says of its arguments.
type Choice struct {
	// Values holds the encoded values of each parameter. Where it has none, they come from the
	// model's XArgs or, failing that, are the live objects of the parameter's type.
	Values [][][]byte `json:",omitempty"`
	// Borrows lists parameters of an event that also take each value of their type that the state
	// holds, or that an action's XArgs gives.
	Borrows []int `json:",omitempty"`
	// MaxObjects, if it is not zero, disables a constructor while so many of its objects live.
	MaxObjects int   `json:",omitempty"`
	Where      Where `json:",omitzero"`
}

// Where holds the conditions on a row of arguments, and the combinations wanted.
type Where struct {
	Conditions, Isolated, Seeded []Term  `json:",omitempty"`
	Groups                       []Group `json:",omitempty"`
}

// Term is an expression of the parameters.
type Term struct {
	Snippet   int   // Parameter if it is just Params[0]
	Params    []int // those that it reads
	ReadsSelf bool  `json:",omitempty"` // it reads the model too
}

// Parameter is the Snippet of a Term that has none.
const Parameter = -1

// Group asks for every combination of the values of any Strength of its terms.
type Group struct {
	Strength int
	Terms    []Term
}

func (w Where) terms() []Term {
	terms := slices.Concat(w.Conditions, w.Isolated, w.Seeded)
	for _, g := range w.Groups {
		terms = append(terms, g.Terms...)
	}
	return terms
}

// argSource gives the rows of an action. Forks share it.
type argSource struct {
	Domain
	fixed bool // the rows are the same in every state
	once  sync.Once
	rows  [][]byte
	ok    bool
}

func (p *Program) newSource(d Domain) *argSource {
	s := &argSource{Domain: d, fixed: true}
	for _, choice := range d.Choices {
		s.fixed = s.fixed && len(choice.Borrows) == 0 && choice.MaxObjects == 0 &&
			!slices.ContainsFunc(choice.Values, func(values [][]byte) bool { return values == nil }) &&
			!slices.ContainsFunc(choice.Where.terms(), func(t Term) bool { return t.ReadsSelf })
	}
	return s
}

func (p *Program) rows(s *argSource) [][]byte {
	if s.fixed {
		s.once.Do(func() { s.rows, s.ok = p.makeRows(s) })
		if s.ok {
			return s.rows
		}
	}
	rows, _ := p.makeRows(s)
	return rows
}

// makeRows reports false if it has added an error edge.
func (p *Program) makeRows(s *argSource) (rows [][]byte, ok bool) {
	edges, runs := len(p.node.Edges), 0
	p.eachPath(automaton.NoAction, nil, func() {
		p.doing = p.binding.Signature.Actions[s.Action].FullName() + "Args"
		for _, choice := range s.Choices {
			runs++
			if more := p.choiceRows(s.Action, choice); rows == nil {
				rows = more
			} else {
				rows = append(rows, more...)
			}
		}
		p.checkUnchanged()
	})
	if p.binding.RangesOverMaps && p.Rules[s.Action].Args != nil {
		slices.SortFunc(rows, bytes.Compare)
	}
	if runs > 1 || p.Rules[s.Action].Args != nil {
		rows = distinct(rows)
	}
	return rows, len(p.node.Edges) == edges
}

func distinct(rows [][]byte) [][]byte {
	if len(rows) > 16 {
		seen := make(map[string]bool, len(rows))
		return slices.DeleteFunc(rows, func(row []byte) bool {
			was := seen[string(row)]
			seen[string(row)] = true
			return was
		})
	}
	kept := rows[:0]
	for _, row := range rows {
		if !slices.ContainsFunc(kept, func(other []byte) bool { return bytes.Equal(row, other) }) {
			kept = append(kept, row)
		}
	}
	return kept
}

func (p *Program) liveObjects(t *value.Type) [][]byte {
	objects := [][]byte{}
	for i, objectType := range p.c.objectTypes {
		if objectType == t.Len {
			objects = append(objects, AppendUint(nil, uint64(i+1)))
		}
	}
	return objects
}

func (p *Program) choiceRows(action int, choice Choice) [][]byte {
	a, rule := &p.binding.Signature.Actions[action], &p.Rules[action]
	open := func(values [][]byte) bool { return values == nil }
	own := choice.Values
	if a.Method {
		own = own[1:]
	}
	if choice.MaxObjects > 0 && len(p.liveObjects(a.Results[0].Type)) >= choice.MaxObjects {
		return nil
	}
	if rule.Args == nil || !slices.ContainsFunc(own, open) {
		columns := slices.Clone(choice.Values)
		for _, i := range choice.Borrows {
			columns[i] = distinct(append(p.borrowed(a.Params[i].Type), columns[i]...))
		}
		for i := range columns {
			if columns[i] == nil {
				columns[i] = p.liveObjects(a.Params[i].Type)
			}
		}
		return p.combine(columns, choice.Where)
	}
	p.runArgs(action)
	if !slices.ContainsFunc(own, func(values [][]byte) bool { return !open(values) }) && len(choice.Where.terms()) == 0 {
		return p.c.rows
	}
	var rows [][]byte
	for _, row := range p.c.rows {
		columns := slices.Clone(choice.Values)
		for i, v := range value.Decode(a.Params, row) {
			if columns[i] == nil {
				columns[i] = [][]byte{value.Encode(v)}
			}
		}
		rows = append(rows, p.combine(columns, choice.Where)...)
	}
	return rows
}

// runArgs leaves the rows of an action's XArgs in the codec.
func (p *Program) runArgs(action int) {
	a, rule := &p.binding.Signature.Actions[action], &p.Rules[action]
	p.c.rows, p.c.newObjects = nil, p.c.newObjects[:0]
	if a.Method {
		for _, receiver := range p.liveObjects(a.Params[0].Type) {
			p.c.Start(receiver)
			rule.Args()
		}
	} else {
		rule.Args()
	}
	if len(p.c.newObjects) > 0 {
		panic(symbolic.Misuse("returns an object that is not in the model"))
	}
}

func (p *Program) borrowed(t *value.Type) [][]byte {
	values := [][]byte{}
	var walk func(v value.Value)
	walk = func(v value.Value) {
		if v.Type == t {
			values = append(values, value.Encode(v))
		}
		for _, e := range v.Elems {
			walk(e)
		}
	}
	walk(value.DecodeState(p.binding.Signature.State, p.state))
	for action, a := range p.binding.Signature.Actions {
		if a.Kind == automaton.Call && a.Role != automaton.Init && p.Rules[action].Args != nil {
			p.runArgs(action)
			for _, row := range p.c.rows {
				walk(value.Value{Elems: value.Decode(a.Params, row)})
			}
		}
	}
	slices.SortFunc(values, bytes.Compare)
	return values
}

func joined(columns [][][]byte, row []int) (args []byte) {
	for i, v := range row {
		args = append(args, columns[i][max(v, 0)]...)
	}
	return args
}

func (p *Program) combine(columns [][][]byte, w Where) [][]byte {
	chosen := p.Choose(columns, w)
	rows := make([][]byte, len(chosen))
	for i, row := range chosen {
		rows[i] = joined(columns, row)
	}
	return rows
}

// Choose returns the rows that a Where selects from the product of the columns, as an index in
// each. It panics if they are too many.
func (p *Program) Choose(columns [][][]byte, w Where) [][]int {
	factors := func(terms []Term) (list []combine.Factor) {
		for _, t := range terms {
			f := combine.Factor{Params: t.Params}
			if t.Snippet != Parameter {
				f.Value = func(row []int) string {
					p.c.Start(joined(columns, row))
					return p.Snippets[t.Snippet]()
				}
			}
			list = append(list, f)
		}
		return list
	}
	spec := combine.Spec{Conditions: factors(w.Conditions), Isolated: factors(w.Isolated), Seeded: factors(w.Seeded)}
	for _, column := range columns {
		spec.Sizes = append(spec.Sizes, len(column))
	}
	for _, g := range w.Groups {
		spec.Groups = append(spec.Groups, combine.Group{Strength: g.Strength, Factors: factors(g.Terms)})
	}
	chosen, err := combine.Rows(spec)
	if err != nil {
		panic(symbolic.Misuse(err.Error()))
	}
	return chosen
}

// Offers reports whether one of an action's choices has these arguments in a state.
func (p *Program) Offers(state []byte, action int, choice Choice, args []byte) bool {
	p.enter(state)
	rows, _ := p.makeRows(&argSource{Domain: Domain{action, []Choice{choice}}})
	return slices.ContainsFunc(rows, func(row []byte) bool { return bytes.Equal(row, args) })
}
