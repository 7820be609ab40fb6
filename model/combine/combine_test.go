package combine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func nwise(strength int, sizes []int) Spec {
	spec := Spec{Sizes: sizes, Groups: []Group{{Strength: strength}}}
	for p := range sizes {
		spec.Groups[0].Factors = append(spec.Groups[0].Factors, Factor{Params: []int{p}})
	}
	return spec
}

// tuples lists each choice of so many parameters, with the values that some row gives them.
func tuples(rows [][]int, strength int) map[string]bool {
	found := map[string]bool{}
	var choose func(row []int, from, left int, key string)
	choose = func(row []int, from, left int, key string) {
		if left == 0 {
			found[key] = true
		}
		for p := from; left > 0 && p < len(row); p++ {
			choose(row, p+1, left-1, fmt.Sprint(key, p, "=", row[p], " "))
		}
	}
	for _, row := range rows {
		choose(row, 0, strength, "")
	}
	return found
}

func TestPairwiseIsSmall(t *testing.T) {
	for _, c := range []struct{ params, values, most int }{{4, 3, 10}, {13, 3, 19}, {20, 10, 215}} {
		rows, err := Rows(nwise(2, slices.Repeat([]int{c.values}, c.params)))
		if pairs := c.params * (c.params - 1) / 2 * c.values * c.values; err != nil || len(rows) > c.most || len(tuples(rows, 2)) != pairs {
			t.Errorf("%+v: %d rows with %d of %d pairs, %v", c, len(rows), len(tuples(rows, 2)), pairs, err)
		}
		t.Logf("%+v: %d rows", c, len(rows))
	}
}

func condition(holds func(row []int) bool, params ...int) Factor {
	return Factor{params, func(row []int) string { return strconv.FormatBool(holds(row)) }}
}

func TestEveryFeasibleTupleIsCovered(t *testing.T) {
	for seed := range uint64(80) {
		r := rand.New(rand.NewPCG(seed, 6))
		sizes, strength := make([]int, 3+r.IntN(3)), 2+r.IntN(2)
		all := [][]int{{}}
		for p := range sizes {
			sizes[p] = 2 + r.IntN(3)
			var longer [][]int
			for _, row := range all {
				for v := range sizes[p] {
					longer = append(longer, append(slices.Clip(row), v))
				}
			}
			all = longer
		}
		spec := nwise(strength, sizes)
		for range r.IntN(4) {
			p, banned := r.Perm(len(sizes)), r.IntN(4)
			holds := func(row []int) bool { return (row[p[0]]+2*row[p[1]]+row[p[2]])%4 != banned && row[p[0]] <= row[p[1]]+1 }
			spec.Conditions = append(spec.Conditions, condition(holds, p[:3]...))
			all = slices.DeleteFunc(all, func(row []int) bool { return !holds(row) })
		}
		rows, err := Rows(spec)
		if got, want := len(tuples(rows, strength)), len(tuples(all, strength)); err != nil || got != want {
			t.Fatalf("seed %d: %d of %d tuples, %v", seed, got, want, err)
		}
		for _, row := range rows {
			if !slices.ContainsFunc(all, func(legal []int) bool { return slices.Equal(row, legal) }) {
				t.Fatalf("seed %d: the row %v breaks a condition", seed, row)
			}
		}
	}
}

func TestIsolatedAndSeeded(t *testing.T) {
	spec := nwise(2, []int{4, 3, 3})
	spec.Isolated = []Factor{condition(func(row []int) bool { return row[0] == 3 }, 0)}
	spec.Seeded = []Factor{condition(func(row []int) bool { return slices.Equal(row, []int{2, 1, 2}) }, 0, 1, 2)}
	rows, err := Rows(spec)
	others := slices.DeleteFunc(slices.Clone(rows), func(row []int) bool { return row[0] == 3 })
	if err != nil || len(others) != len(rows)-1 || len(tuples(others, 2)) != 27 || !tuples(rows, 3)["0=2 1=1 2=2 "] {
		t.Fatalf("got %v, %v", rows, err)
	}
}
