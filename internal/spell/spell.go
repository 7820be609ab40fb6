// Package spell suggests the name that a user may have meant.
package spell

import (
	"iter"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Hint returns "; did you mean X?" for the candidate nearest to name, or "" if none is near.
func Hint(name string, candidates iter.Seq[string]) string {
	best, least := "", max(1, len(name)/3)+1
	for c := range candidates {
		if c == name || len(c) > len(name)+least || len(name) > len(c)+least || len(name) > 200 {
			continue
		}
		d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(c))
		if d == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(name))), slices.Sorted(slices.Values([]byte(c)))) {
			d = 1 // two letters swapped
		}
		if d < len(name) && (d < least || d == least && c < best) {
			best, least = c, d
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}
