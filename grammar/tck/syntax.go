// Package tck reads networks of timed automata in TChecker's file format.
package tck

import "github.com/cordial-mbt/cordial/internal/diag"

// File is a checked network. Its parts refer to each other by index.
type File struct {
	Name      string
	Events    []string
	Variables []Variable
	Processes []Process
	Syncs     [][]Party
}

// Variable is an array of clocks or of bounded integers.
type Variable struct {
	Name           string
	Clock          bool
	Local          bool // declared in a statement
	Size           int
	Min, Max, Init int64
}

// Process is one automaton.
type Process struct {
	Name      string
	Pos       diag.Pos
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
	Pos             diag.Pos
	From, To, Event int
	Guard           []*Expr // all must hold
	Do              []*Expr
}

// Party is a process's part in a synchronisation.
type Party struct {
	Process, Event int
	Weak           bool
}

// Expr is an expression or a statement. Op is an operator or keyword as written, or one of number,
// variable, neg, block, reset, and a comparison after "clock". Args holds its operands in order; in
// a comparison the clock is first, and in a reset the added clock is last.
type Expr struct {
	Op    string
	Value int64 // a number, or an index in Variables
	Args  []*Expr
	Pos   diag.Pos
}

// The limits of a file.
const (
	MaxNesting   = 500
	MaxVariables = 1 << 16 // integers and clocks, with every element of an array counted
)
