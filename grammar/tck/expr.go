package tck

import (
	"slices"
	"strings"
)

func (p *parser) atValueEnd() bool { return p.text == "" || p.text[0] == ':' || p.text[0] == '}' }

// deeper counts a level of the tree, so that no later walk overflows its stack.
func (p *parser) deeper() {
	if p.depth++; p.depth > MaxNesting {
		p.failAt(p.pos, "nested deeper than the limit of %d", MaxNesting)
	}
}

// condition appends the conjuncts of a guard or an invariant.
func (p *parser) condition(conjuncts []*Expr) []*Expr {
	if p.atValueEnd() {
		return conjuncts
	}
	return p.appendConjuncts(conjuncts, p.conjunction(), false)
}

var (
	mirrored = map[string]string{"<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<"}
	negated  = map[string]string{"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}
)

func (p *parser) appendConjuncts(conjuncts []*Expr, e *Expr, negate bool) []*Expr {
	switch {
	case !p.hasClock(e):
		if negate {
			e = &Expr{Op: "!", Args: []*Expr{e}, Pos: e.Pos}
		}
		return append(conjuncts, e)
	case e.Op == "!":
		return p.appendConjuncts(conjuncts, e.Args[0], !negate)
	case e.Op == "&&" && !negate:
		for _, arg := range e.Args {
			conjuncts = p.appendConjuncts(conjuncts, arg, false)
		}
		return conjuncts
	case mirrored[e.Op] == "":
		p.failAt(e.Pos, "a clock can only be compared with an integer, in a conjunction")
	}
	op, clock, bound := e.Op, e.Args[0], e.Args[1]
	if !p.hasClock(clock) {
		op, clock, bound = mirrored[op], bound, clock
	}
	if negate {
		op = negated[op]
	}
	switch {
	case p.hasClock(bound) || clock.Op == "-" && p.hasClock(clock.Args[0]) && p.hasClock(clock.Args[1]):
		p.failAt(e.Pos, "diagonal constraint: two clocks are compared, which Cordial cannot explore exactly")
	case !p.isClock(clock) || op == "!=":
		p.failAt(e.Pos, "a clock can only be compared with an integer, by <, <=, ==, >= or >")
	}
	return append(conjuncts, &Expr{Op: "clock" + op, Args: []*Expr{clock, bound}, Pos: e.Pos})
}

func (p *parser) isClock(e *Expr) bool { return e.Op == "variable" && p.Variables[e.Value].Clock }

func (p *parser) hasClock(e *Expr) bool {
	return p.isClock(e) || slices.ContainsFunc(e.Args, p.hasClock)
}

func (p *parser) integer(e *Expr) *Expr {
	if p.hasClock(e) {
		p.failAt(e.Pos, "a clock stands where an integer is needed")
	}
	return e
}

func (p *parser) conjunction() *Expr {
	e := &Expr{Op: "&&", Pos: p.pos}
	for len(e.Args) == 0 || p.accept("&&") {
		e.Args = append(e.Args, p.comparison())
	}
	if len(e.Args) == 1 {
		return e.Args[0]
	}
	return e
}

// comparison also reads a chain, such as 1 < x <= 3.
func (p *parser) comparison() *Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	p.deeper()
	chain := &Expr{Op: "&&", Pos: p.pos}
	if p.accept("!") {
		return &Expr{Op: "!", Args: []*Expr{p.comparison()}, Pos: chain.Pos}
	}
	left := p.operands(0)
	for op := p.oneOf(comparisons); op != ""; op = p.oneOf(comparisons) {
		right := p.operands(0)
		chain.Args, left = append(chain.Args, &Expr{Op: op, Args: []*Expr{left, right}, Pos: left.Pos}), right
	}
	switch len(chain.Args) {
	case 0:
		return left
	case 1:
		return chain.Args[0]
	}
	return chain
}

var (
	comparisons = []string{"==", "!=", "<=", ">=", "<", ">"}
	levels      = [][]string{{"+", "-"}, {"*", "/", "%"}}
)

func (p *parser) oneOf(tokens []string) string {
	if i := slices.IndexFunc(tokens, p.accept); i >= 0 {
		return tokens[i]
	}
	return ""
}

func (p *parser) operands(level int) *Expr {
	if level == len(levels) {
		return p.term()
	}
	defer func(depth int) { p.depth = depth }(p.depth)
	e := p.operands(level + 1)
	for op := p.oneOf(levels[level]); op != ""; op = p.oneOf(levels[level]) {
		p.deeper()
		e = &Expr{Op: op, Args: []*Expr{e, p.operands(level + 1)}, Pos: e.Pos}
	}
	return e
}

func (p *parser) term() *Expr {
	e := &Expr{Op: "number", Pos: p.pos}
	switch {
	case p.atDigit() || strings.HasPrefix(p.text, "+"):
		e.Value = p.number()
	case p.accept("-"):
		p.deeper()
		e.Op, e.Args = "neg", []*Expr{p.term()}
	case !p.accept("("):
		return p.reference()
	case p.accept("if"):
		e.Op, e.Args = "if", []*Expr{p.integer(p.conjunction())}
		for _, keyword := range []string{"then", "else"} {
			p.expect(keyword)
			e.Args = append(e.Args, p.integer(p.operands(0)))
		}
		p.expect(")")
	default:
		e = p.conjunction()
		p.expect(")")
	}
	return e
}

func (p *parser) reference() *Expr {
	e, scope := &Expr{Op: "variable", Pos: p.pos}, p.variables
	if _, ok := p.locals[p.text[:p.wordLen()]]; ok {
		scope = p.locals
	}
	e.Value = int64(p.refer(scope, "variable"))
	if p.accept("[") {
		p.deeper()
		e.Args = []*Expr{p.integer(p.operands(0))}
		p.expect("]")
	} else if v := p.Variables[e.Value]; v.Size > 1 {
		p.failAt(e.Pos, "%s is an array, and needs an index", v.Name)
	}
	return e
}

func (p *parser) block() *Expr {
	defer func(depth int) { p.depth = depth }(p.depth)
	p.deeper()
	block := &Expr{Op: "block", Pos: p.pos}
	for word := p.text[:p.wordLen()]; !p.atValueEnd() && word != "end" && word != "else"; word = p.text[:p.wordLen()] {
		if block.Args = append(block.Args, p.statement()); !p.accept(";") {
			break
		}
	}
	return block
}

func (p *parser) statement() *Expr {
	e := &Expr{Op: "block", Pos: p.pos}
	switch {
	case p.accept("nop"):
	case p.accept("if"):
		test := p.integer(p.conjunction())
		p.expect("then")
		e.Op, e.Args = "if", []*Expr{test, p.block(), {Op: "block"}}
		if p.accept("else") {
			e.Args[2] = p.block()
		}
		p.expect("end")
	case p.accept("while"):
		test := p.integer(p.conjunction())
		p.expect("do")
		e.Op, e.Args = "while", []*Expr{test, p.block()}
		p.expect("end")
	case p.accept("local"):
		p.local(e)
	default:
		target := p.reference()
		p.expect("=")
		if p.isClock(target) {
			p.reset(e, target, p.operands(0))
		} else {
			e.Op, e.Args = "=", []*Expr{target, p.integer(p.operands(0))}
		}
	}
	return e
}

func (p *parser) local(e *Expr) {
	name, pos := p.name()
	_, global := p.variables[name]
	if _, local := p.locals[name]; global || local {
		p.failAt(pos, "variable %s is already declared", name)
	}
	size, init := int64(1), &Expr{Op: "number"}
	if p.accept("[") {
		size = p.constant(p.operands(0))
		p.expect("]")
	} else if p.accept("=") {
		init = p.integer(p.operands(0))
	}
	p.locals[name] = len(p.Variables)
	e.Op, e.Args = "local", []*Expr{{Op: "variable", Value: int64(len(p.Variables)), Pos: pos}, init}
	p.Variables = append(p.Variables, Variable{Name: name, Local: true, Size: p.size(size, pos), Min: -1 << 31, Max: 1<<31 - 1})
}

func (p *parser) constant(e *Expr) int64 {
	if e.Op == "number" {
		return e.Value
	}
	if len(e.Args) == 2 {
		switch a, b := p.constant(e.Args[0]), p.constant(e.Args[1]); {
		case e.Op == "+":
			return a + b
		case e.Op == "-":
			return a - b
		case e.Op == "*":
			return a * b
		case e.Op == "/" && b != 0:
			return a / b
		case e.Op == "%" && b != 0:
			return a % b
		}
	}
	p.failAt(e.Pos, "the size of an array must be a constant")
	return 0
}

func (p *parser) reset(e, target, value *Expr) {
	var clock *Expr
	var without func(v *Expr) *Expr // takes the one added clock out of a sum
	without = func(v *Expr) *Expr {
		switch {
		case p.isClock(v) && clock == nil:
			clock = v
			return &Expr{Op: "number", Pos: v.Pos}
		case v.Op == "+":
			return &Expr{Op: "+", Args: []*Expr{without(v.Args[0]), without(v.Args[1])}, Pos: v.Pos}
		case v.Op == "-":
			return &Expr{Op: "-", Args: []*Expr{without(v.Args[0]), p.integer(v.Args[1])}, Pos: v.Pos}
		}
		return p.integer(v)
	}
	if e.Op, e.Args = "reset", []*Expr{target, without(value)}; clock != nil {
		e.Args = append(e.Args, clock)
	}
}
