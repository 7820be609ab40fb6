package combine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
)

// combination is one choice of factors from a group. Its targets are their feasible value tuples.
type combination struct {
	params  []int
	target  []int32 // by the index of the parameters' values; unset if no row can have those
	example []int   // by target: such an index
	covered []bool
	missing int
}

type covering struct {
	*solver
	combinations []*combination
	of           [][]*combination // by parameter
	targets      int
	random       *rand.Rand
}

func newCovering(s *solver, groups []Group) *covering {
	c := &covering{solver: s, of: make([][]*combination, len(s.sizes)), random: rand.New(rand.NewPCG(1, 2))}
	for _, g := range groups {
		c.addSubsets(nil, g.Factors, min(g.Strength, len(g.Factors)))
	}
	for p := range s.sizes {
		if len(groups) > 0 && !slices.ContainsFunc(groups, func(g Group) bool {
			return slices.ContainsFunc(g.Factors, func(f Factor) bool { return slices.Contains(f.Params, p) })
		}) {
			c.add([]Factor{{Params: []int{p}}})
		}
	}
	return c
}

func (c *covering) addSubsets(chosen, rest []Factor, n int) {
	if n == 0 {
		c.add(chosen)
	}
	for i := 0; n > 0 && i+n <= len(rest); i++ {
		c.addSubsets(append(slices.Clip(chosen), rest[i]), rest[i+1:], n-1)
	}
}

func (c *covering) add(factors []Factor) {
	k, size := &combination{}, 1
	for _, f := range factors {
		k.params = append(k.params, f.Params...)
	}
	slices.Sort(k.params)
	k.params = slices.Compact(k.params)
	for _, p := range k.params {
		if size *= c.sizes[p]; size+c.targets > MaxRows {
			panic(tooMuch(fmt.Sprintf("has more than the limit of %d tuples to combine", MaxRows)))
		}
		c.of[p] = append(c.of[p], k)
	}
	k.target = slices.Repeat([]int32{unset}, size)
	row, targets := c.blank(), map[string]int32{}
	c.each(row, k.params, func() bool {
		if !c.completes(row, k.params...) {
			return true
		}
		key, index := "", c.index(k.params, row)
		for _, f := range factors {
			if f.Value != nil {
				key += strconv.Quote(f.Value(row))
			} else {
				key += strconv.Itoa(row[f.Params[0]]) + ","
			}
		}
		if _, known := targets[key]; !known {
			targets[key], k.example = int32(len(k.example)), append(k.example, index)
		}
		k.target[index] = targets[key]
		return true
	})
	k.covered = make([]bool, len(k.example))
	c.combinations, c.targets = append(c.combinations, k), c.targets+len(k.example)
}

// best returns the fewest rows of several tries. Small problems get more tries.
func (c *covering) best(seeds [][]int) [][]int {
	var best [][]int
	for range min(20, 1+20_000/(c.targets+1)) {
		if rows := c.build(slices.Clone(seeds)); best == nil || len(rows) < len(best) {
			best = rows
		}
	}
	return best
}

func (c *covering) build(rows [][]int) [][]int {
	for _, k := range c.combinations {
		clear(k.covered)
		k.missing = len(k.covered)
	}
	for _, row := range rows {
		c.gain(c.combinations, row, true)
	}
	candidates := min(30, 2+1_000_000/(c.targets+1))
	for {
		k := slices.MaxFunc(c.combinations, func(a, b *combination) int { return a.missing - b.missing })
		if k.missing == 0 {
			return rows
		}
		var best []int
		most := 0
		for range candidates {
			row := c.improve(c.fill(c.start(k)))
			if gain := c.gain(c.combinations, row, false); gain > most {
				best, most = row, gain
			}
		}
		c.gain(c.combinations, best, true)
		rows = append(rows, best)
	}
}

// start returns a row with just one of a combination's missing tuples.
func (c *covering) start(k *combination) []int {
	target := c.random.IntN(len(k.covered))
	for k.covered[target] {
		target = (target + 1) % len(k.covered)
	}
	row, index := c.blank(), k.example[target]
	for _, p := range slices.Backward(k.params) {
		row[p], index = index%c.sizes[p], index/c.sizes[p]
	}
	return row
}

func (c *covering) gain(combinations []*combination, row []int, cover bool) (gain int) {
	for _, k := range combinations {
		index := c.index(k.params, row)
		if index == unset || k.target[index] == unset || k.covered[k.target[index]] {
			continue
		}
		if gain++; cover {
			k.covered[k.target[index]] = true
			k.missing--
		}
	}
	return gain
}

// fill gives each open parameter of a row that can be completed its best value.
func (c *covering) fill(row []int) []int {
	for _, p := range c.random.Perm(len(row)) {
		if row[p] == unset {
			c.choose(row, p)
		}
	}
	return row
}

// improve chooses each value again, now that the others are known. The gain cannot fall.
func (c *covering) improve(row []int) []int {
	for p := range row {
		c.choose(row, p)
	}
	return row
}

func (c *covering) choose(row []int, p int) {
	best, most, first := unset, -1, 0
	if len(c.of[p]) > 0 {
		first = c.random.IntN(c.sizes[p])
	}
	for i := range c.sizes[p] {
		row[p] = (first + i) % c.sizes[p]
		if gain := c.gain(c.of[p], row, false); gain > most && (len(c.rules[p]) == 0 || c.allows(row, p) && c.completes(row, p)) {
			best, most = row[p], gain
		}
	}
	row[p] = best
}
