package zone

import (
	"slices"

	"github.com/cordial-mbt/cordial/model/automaton"
)

// Elapse returns zones that together hold z and all that time may lead to from it. It takes z
// over. The zone may have more clocks than the state; they come last.
func (z Zone) Elapse(t automaton.Timing) []Zone {
	if t.Urgent {
		return []Zone{z}
	}
	var reached []Zone
	if !z.Within(t.Deadline...) {
		reached = append(reached, z) // its overdue part stays where it is
		var ok bool
		if z, ok = z.Where(t.Deadline...); !ok {
			return reached
		}
	}
	return z.appendElapsed(reached, t.Deadline, t.Windows, nil)
}

// appendElapsed splits z by which windows still lie ahead, lets time pass in each part, and takes
// away what lies beyond the end of those windows.
func (z Zone) appendElapsed(reached []Zone, deadline automaton.Guard, windows []automaton.Window, beyond []Zone) []Zone {
	if len(windows) == 0 {
		z.UpTo(deadline)
		return append(reached, Subtract([]Zone{z}, beyond...)...)
	}
	w := windows[0]
	ahead, _ := All(z.Clocks()).Where(w.Open...)
	ahead.Down()
	for _, part := range z.Minus(ahead) {
		reached = part.Clone().appendElapsed(reached, deadline, windows[1:], beyond)
	}
	if z.Intersect(ahead) {
		reached = z.appendElapsed(reached, deadline, windows[1:], slices.Concat(beyond, after(w, z.Clocks())))
	}
	return reached
}

// after returns all that comes from the window's end on.
func after(w automaton.Window, clocks int) []Zone {
	opened, _ := All(clocks).Where(w.Open...)
	opened.Up()
	var zones []Zone
	for _, g := range w.Closed {
		if closed, ok := opened.Where(g...); ok {
			closed.Up()
			zones = append(zones, closed)
		}
	}
	return zones
}

// Subtract returns the part of the zones that is in none of the others.
func Subtract(zones []Zone, others ...Zone) []Zone {
	for _, other := range others {
		var rest []Zone
		for _, z := range zones {
			rest = append(rest, z.Minus(other)...)
		}
		zones = rest
	}
	return zones
}
