// Package cord reads Cord files: configs, which declare actions and switches, and machines, which
// say what to explore and test.
//
// Parse gives the syntax tree of a file, and Check joins those of a folder. What depends on the Go
// model, such as types and values, is checked when the machines are loaded.
package cord

//go:generate go run ./internal/regen

import (
	"strings"

	"github.com/cordial-mbt/cordial/internal/diag"
)

// The limits of a file.
const (
	MaxNesting = 1000 // brackets, and constructs or bindings within each other
	MaxErrors  = 20   // of syntax
)

// File is one Cord file.
type File struct {
	Configs  []*Config
	Machines []*Machine
}

// Name is a name, with any qualifiers before it: Publisher.Publish.
type Name struct {
	Text string
	Pos  diag.Pos
}

// Split returns the last two parts of the name. The first is empty if there is only one.
func (n Name) Split() (qualifier, last string) {
	parts := strings.Split("."+n.Text, ".")
	return parts[len(parts)-2], parts[len(parts)-1]
}

// Last returns the name without its qualifiers.
func (n Name) Last() string { return n.Text[strings.LastIndex(n.Text, ".")+1:] }

// Config declares actions, switches and domains.
type Config struct {
	Name     Name
	Parents  []Name
	Actions  []*Action
	Imports  []*Type // action all T
	Switches []Setting
	Domains  []TypeClause // domain T = values
	Bounds   []TypeClause // bound T = n
}

// TypeClause gives a type a value.
type TypeClause struct {
	Type  *Type
	Value *Value
}

// Setting is a switch, or an option of a construct.
type Setting struct {
	Name  Name
	Value *Value
}

// Action declares an action. For a constructor, Name is the type's.
type Action struct {
	Name        Name
	Modifiers   []Name // event, optional, internal, async, callback, static, abstract, call, return
	Constructor bool
	Results     []*Type
	Params      []Param
	Where       []Constraint
}

// Is reports whether the action has a modifier.
func (a *Action) Is(modifier string) bool {
	for _, m := range a.Modifiers {
		if m.Text == modifier {
			return true
		}
	}
	return false
}

// Param is a parameter of an action or a machine, or a variable of a let.
type Param struct {
	Name Name // its text is empty if it has none
	Type *Type
	Out  bool
}

// Type is a type in Go's spelling or C#'s. A Name of "*", "[]", "[N]" or "map" stands for those
// forms; any other has Args only if it is generic: Sequence<int>.
type Type struct {
	Name Name
	Args []*Type
}

func (t *Type) String() string {
	args := make([]string, len(t.Args))
	for i, arg := range t.Args {
		args[i] = arg.String()
	}
	switch name := t.Name.Text; {
	case len(args) == 0:
		return name
	case name == "map":
		return "map[" + args[0] + "]" + args[1]
	case name == "*" || name[0] == '[':
		return name + args[0]
	}
	return t.Name.Text + "<" + strings.Join(args, ", ") + ">"
}

// Constraint is one part of a where: either a name and its values, or code.
type Constraint struct {
	Name   Name
	Values *Value
	Code   *Code
}

// Code is embedded code, without its brackets.
type Code struct {
	Text  string
	Pos   diag.Pos // of the text
	Block bool     // {. statements .}, not (. expression .)
}

// PosAt returns the position of a byte of the text.
func (c *Code) PosAt(offset int) diag.Pos {
	pos := c.Pos
	for _, r := range c.Text[:min(max(offset, 0), len(c.Text))] {
		if pos.Col++; r == '\n' {
			pos.Line, pos.Col = pos.Line+1, 1
		}
	}
	return pos
}

// ValueKind says which form a value has.
type ValueKind uint8

// The forms of values.
const (
	Number     ValueKind = iota // Text, with its sign; it may be a duration
	String                      // Text, unquoted
	Character                   // Text, unquoted
	Identifier                  // Text, with its qualifiers; also _, true, null and none
	Embedded                    // Code
	Set                         // {Elems}
	Range                       // Elems[0]..Elems[1]
	Union                       // Elems[0] + Elems[1] ...
	Flags                       // Elems[0] | Elems[1] ...
	Composite                   // [Elems], T{Elems} or T(Elems); Text is T
	Tuple                       // (Elems), as a result
	Instances                   // instances T
)

// Value is a value, a set of values or a pattern.
type Value struct {
	Kind  ValueKind
	Pos   diag.Pos
	Text  string
	Code  *Code
	Elems []*Value
	Key   *Value // as an element: its field's name, or its key in a map
	Out   bool   // as an argument
}

// Machine names a behaviour.
type Machine struct {
	Name     Name
	Params   []Param
	Configs  []Name
	Switches []Setting
	Body     *Behavior
}

// Op says which form a behaviour has.
type Op uint8

// The forms of behaviours.
const (
	Empty          Op = iota // ()
	Anything                 // ...
	Step                     // Steps[0]: an action, or a machine
	Sync                     // Args, with || between
	Interleave               // |||
	SyncInterleave           // |?|
	Permute                  // &
	Choice                   // |
	Sequence                 // ;
	Repeat                   // Args[0], from Least to Most times
	Fail                     // Args[0] : fail
	StateTest                // Args[0] : Code
	Setup                    // Code : Args[0]
	Let                      // let Variables where Where in Args[0]
	Bind                     // bind Steps in Args[0]
	Construct                // construct Kind from From where Options with Code for Args[0]
)

// Unlimited is the Most of a repetition without end.
const Unlimited = -1

// Behavior is a set of sequences of steps. A loose sequence is a Sequence with Anything in it.
type Behavior struct {
	Op          Op
	Pos         diag.Pos
	Args        []*Behavior
	Steps       []*Invocation
	Least, Most int
	Code        *Code
	Variables   []Param
	Where       []Constraint
	Kind        Name // its words in lower case, with one space between
	From        Name
	Options     []Setting
}

// Invocation is a pattern of steps, or a use of a machine.
type Invocation struct {
	Name      Name
	Qualifier string // call, return, event or none
	New       bool
	Negated   bool
	HasArgs   bool
	Args      []*Value
	Result    *Value
	Marks     []Name // as m
	Timings   []Timing
}

// Timing says that a step comes within, or after, a duration from an earlier one.
type Timing struct {
	Within   bool
	Duration *Value
	From     Name // its text is empty for the step before
}
