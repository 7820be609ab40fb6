// Package diag holds the one diagnostic type: a message about a place in a user's file.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Pos is a place in a file. Line and Col count from 1, Col in runes; zero means unknown.
type Pos struct {
	File      string
	Line, Col int
}

// String gives file:line:col, without the parts that are unknown.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// Diagnostic is an error in an input or, if Note is set, a remark that fails nothing.
type Diagnostic struct {
	Pos     Pos
	Message string
	Note    bool
}

func (d Diagnostic) Error() string {
	text := d.Message
	if d.Note {
		text = "note: " + text
	}
	if d.Pos.File == "" {
		return text
	}
	return d.Pos.String() + ": " + text
}

// List collects diagnostics, so that one pass reports them all.
type List []Diagnostic

// Errorf adds an error.
func (l *List) Errorf(pos Pos, format string, args ...any) {
	*l = append(*l, Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Notef adds a note.
func (l *List) Notef(pos Pos, format string, args ...any) {
	*l = append(*l, Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...), Note: true})
}

// Sorted returns the diagnostics in order of position, without repeats.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Pos.File, b.Pos.File),
			cmp.Compare(a.Pos.Line, b.Pos.Line),
			cmp.Compare(a.Pos.Col, b.Pos.Col),
			cmp.Compare(a.Message, b.Message),
		)
	})
	return slices.Compact(sorted)
}

// Err returns the errors as a sorted List, or nil if there are only notes.
func (l List) Err() error {
	errs := slices.DeleteFunc(l.Sorted(), func(d Diagnostic) bool { return d.Note })
	if len(errs) == 0 {
		return nil
	}
	return errs
}

// Error gives one diagnostic a line.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Count writes a number of things: "no steps", "1 step", "2 steps".
func Count(n int, thing string) string {
	switch n {
	case 0:
		return "no " + thing + "s"
	case 1:
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
