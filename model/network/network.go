// Package network makes an automaton of a network of timed automata over bounded integers.
//
// A state is the location of each process and the value of each integer. It has only the clocks
// that some process may read before it sets them. A step that would break an invariant, or put an
// integer out of its range, is disabled.
package network

import "github.com/cordial-mbt/cordial/internal/diag"

// Network is plain data. Its parts refer to each other by index.
type Network struct {
	Events    []string
	Variables []Variable
	Processes []Process
	Syncs     [][]Party // each in order of process
}

// Variable is an array of clocks or of bounded integers.
type Variable struct {
	Name           string
	Clock          bool
	Local          bool // it is no part of the state
	Size           int
	Min, Max, Init int64
}

// Process is one automaton.
type Process struct {
	Name      string
	Locations []Location
	Edges     []Edge
}

// Location is a place in a process.
type Location struct {
	Name                       string
	Initial, Urgent, Committed bool
	Labels                     []string
	Invariant                  []*Expr // all must hold
}

// Edge joins two locations.
type Edge struct {
	From, To, Event int
	Guard           []*Expr // all must hold
	Do              []*Expr
}

// Party is a process's part in a synchronisation. A weak party joins in if it has an edge.
type Party struct {
	Process, Event int
	Weak           bool
}

// Expr is an expression or a statement. Only a conjunct of a guard or invariant compares a clock.
//
//	"number"                 Value
//	"variable"               Variables[Value], at the index Args[0] if there is one
//	"neg", "!"               of Args[0]
//	"+", "<" ...             of Args[0] and Args[1]
//	"&&"                     of all Args
//	"clock<", "clock==" ...  the clock Args[0] against the integer Args[1]
//	"if"                     Args[1] if Args[0] is not zero, else Args[2]
//	"while"                  Args[1] as long as Args[0] is not zero
//	"block"                  each of Args in turn
//	"="                      Args[1] to the integer Args[0]
//	"local"                  Args[1] to every element of Args[0]
//	"reset"                  Args[1], plus the clock Args[2] if there is one, to the clock Args[0]
type Expr struct {
	Op    string
	Value int64
	Args  []*Expr
	Pos   diag.Pos
}

// walk calls visit for each expression in the lists, and each part of one.
func walk(exprs []*Expr, visit func(*Expr)) {
	for _, e := range exprs {
		visit(e)
		walk(e.Args, visit)
	}
}
