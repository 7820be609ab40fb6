// Package combine chooses rows of parameter values: the full product, or few rows that still hold
// every pair, or larger tuple, that the conditions allow.
//
// It builds rows greedily, as the AETG method does: each starts from a tuple that is still missing
// and takes, in random order, the values that add the most; the best of several candidates is kept.
// The random numbers are seeded, so the rows are always the same.
package combine

import (
	"fmt"
	"slices"
)

// MaxRows is the most rows, and the most value tuples of one combination.
const MaxRows = 1_000_000

// maxSearch is the most partial rows that may be tried in all.
const maxSearch = 200_000_000

// Spec says which rows are wanted. A row holds the index of a value for each parameter.
type Spec struct {
	Sizes      []int
	Conditions []Factor // every row meets them
	Isolated   []Factor // exactly one row meets each
	Seeded     []Factor // some row meets each
	Groups     []Group  // with none, every row is wanted
}

// Factor is an expression of some parameters.
type Factor struct {
	Params []int
	// Value reads only those parameters. A condition holds if its value is "true". If Value is nil,
	// the factor is the one parameter itself.
	Value func(row []int) string
}

// Group asks for every combination of the values of any Strength of its factors.
type Group struct {
	Strength int
	Factors  []Factor
}

const unset = -1

// rule is a condition, with its answers remembered.
type rule struct {
	Factor
	want bool
	memo map[int]bool
}

type solver struct {
	sizes []int
	rules [][]*rule // by parameter
	never bool      // a condition of no parameter fails
	work  *int
}

type tooMuch string

func newSolver(sizes []int, work *int, hold, fail []Factor) *solver {
	s := &solver{sizes: sizes, rules: make([][]*rule, len(sizes)), work: work}
	for i, f := range slices.Concat(hold, fail) {
		r := &rule{f, i < len(hold), map[int]bool{}}
		for _, p := range f.Params {
			s.rules[p] = append(s.rules[p], r)
		}
		s.never = s.never || len(f.Params) == 0 && !s.meets(r, s.blank())
	}
	return s
}

func (s *solver) blank() []int { return slices.Repeat([]int{unset}, len(s.sizes)) }

// index numbers the values that a row gives some parameters, or returns unset if one has none.
func (s *solver) index(params, row []int) int {
	index := 0
	for _, p := range params {
		if row[p] == unset {
			return unset
		}
		index = index*s.sizes[p] + row[p]
	}
	return index
}

func (s *solver) meets(r *rule, row []int) bool {
	if slices.ContainsFunc(r.Params, func(p int) bool { return row[p] == unset }) {
		return true
	}
	if len(r.Params) > 4 {
		return (r.Value(row) == "true") == r.want
	}
	index := s.index(r.Params, row)
	ok, known := r.memo[index]
	if !known {
		ok = (r.Value(row) == "true") == r.want
		r.memo[index] = ok
	}
	return ok
}

func (s *solver) allows(row []int, p int) bool {
	if *s.work++; *s.work > maxSearch {
		panic(tooMuch("has conditions that take too long to solve"))
	}
	return !slices.ContainsFunc(s.rules[p], func(r *rule) bool { return !s.meets(r, row) })
}

// each gives the parameters every allowed tuple of values, until visit returns false. It leaves the
// row as it found it, and reports whether it got to the end.
func (s *solver) each(row, params []int, visit func() bool) bool {
	if len(params) == 0 {
		return visit()
	}
	p := params[0]
	defer func() { row[p] = unset }()
	for row[p] = range s.sizes[p] {
		if s.allows(row, p) && !s.each(row, params[1:], visit) {
			return false
		}
	}
	return true
}

// completes reports whether the parameters that conditions tie to the given ones, directly or not,
// can be given values.
func (s *solver) completes(row []int, given ...int) bool {
	var open []int
	for queue := given; len(queue) > 0; queue = queue[1:] {
		for _, r := range s.rules[queue[0]] {
			for _, p := range r.Params {
				if row[p] == unset && !slices.Contains(open, p) {
					open, queue = append(open, p), append(slices.Clip(queue), p)
				}
			}
		}
	}
	return !s.each(row, open, func() bool { return false })
}

func (s *solver) solvable() bool {
	for p := range s.sizes {
		if !s.completes(s.blank(), p) {
			return false
		}
	}
	return !s.never
}

// Rows returns the rows of a Spec, in order.
func Rows(spec Spec) (rows [][]int, err error) {
	if slices.Contains(spec.Sizes, 0) {
		return nil, nil
	}
	defer func() {
		if r := recover(); r != nil {
			why, ok := r.(tooMuch)
			if !ok {
				panic(r)
			}
			rows, err = nil, fmt.Errorf("%s", why)
		}
	}()
	work := new(int)
	s := newSolver(spec.Sizes, work, spec.Conditions, spec.Isolated)
	one := func(f Factor, fail []Factor) {
		if special := newSolver(spec.Sizes, work, append(slices.Clip(spec.Conditions), f), fail); special.solvable() {
			rows = append(rows, newCovering(special, nil).fill(special.blank()))
		}
	}
	for _, f := range spec.Seeded {
		one(f, spec.Isolated)
	}
	switch {
	case len(spec.Groups) == 0 && !s.never:
		rows = s.product()
	case s.solvable():
		rows = newCovering(s, spec.Groups).best(rows)
	}
	for i, f := range spec.Isolated {
		one(f, slices.Delete(slices.Clone(spec.Isolated), i, i+1))
	}
	slices.SortFunc(rows, slices.Compare)
	return slices.CompactFunc(rows, slices.Equal), nil
}

func (s *solver) product() (rows [][]int) {
	row, params := s.blank(), make([]int, len(s.sizes))
	for p := range params {
		params[p] = p
	}
	s.each(row, params, func() bool {
		if rows = append(rows, slices.Clone(row)); len(rows) > MaxRows {
			panic(tooMuch(fmt.Sprintf("has more than the limit of %d rows of arguments; use Combination.Pairwise", MaxRows)))
		}
		return true
	})
	return rows
}
