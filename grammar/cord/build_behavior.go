package cord

import (
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/cordial-mbt/cordial/grammar/cord/internal/parser"
	"github.com/cordial-mbt/cordial/internal/lists"
)

// MaxRepeat is the greatest count in a repetition.
const MaxRepeat = 1_000_000

func (b *builder) machine(c parser.IMachineContext) *Machine {
	return &Machine{b.name(c.Name()), b.parameters(c.Parameters()), b.parents(c.Parents()), b.settings(c.Settings()), b.behavior(c.Behavior())}
}

func joined(op Op, args []*Behavior) *Behavior {
	if len(args) == 1 {
		return args[0]
	}
	return &Behavior{Op: op, Pos: args[0].Pos, Args: args}
}

var parallelOps = map[string]Op{"||": Sync, "|||": Interleave, "|?|": SyncInterleave}

func (b *builder) behavior(c parser.IBehaviorContext) *Behavior {
	operands := lists.Map(c.Parallel().AllPermutation(), func(c parser.IPermutationContext) *Behavior {
		return joined(Permute, lists.Map(c.AllChoice(), func(c parser.IChoiceContext) *Behavior {
			return joined(Choice, lists.Map(c.AllSequence(), b.sequence))
		}))
	})
	result, depth := operands[0], 0
	for i, token := range c.Parallel().GetOp() {
		if op := parallelOps[token.GetText()]; i == 0 || op != result.Op {
			if depth++; depth == MaxNesting {
				b.diags.Errorf(b.at(token), "nested deeper than the limit of %d", MaxNesting)
			}
			result = &Behavior{Op: op, Pos: b.at(token), Args: []*Behavior{result}}
		}
		result.Args = append(result.Args, operands[i+1])
	}
	return result
}

func (b *builder) sequence(c parser.ISequenceContext) *Behavior {
	var parts []*Behavior
	for _, child := range c.GetChildren() {
		switch child := child.(type) {
		case parser.IRepeatedContext:
			parts = append(parts, b.repeated(child))
		case parser.ISeparatorContext:
			if child.GetStart().GetText() == "->" {
				parts = append(parts, &Behavior{Op: Anything, Pos: b.at(child.GetStart())})
			}
		}
	}
	return joined(Sequence, parts)
}

func (b *builder) repeated(c parser.IRepeatedContext) *Behavior {
	result := b.primary(c.Primary())
	for _, suffix := range c.AllSuffix() {
		result = &Behavior{Op: Repeat, Pos: b.at(suffix.GetStart()), Args: []*Behavior{result}, Most: Unlimited}
		switch suffix.GetStart().GetText() {
		case "+":
			result.Least = 1
		case "?":
			result.Most = 1
		case "{":
			b.counts(result, suffix)
		case ":":
			if result.Op = Fail; suffix.Code() != nil {
				result.Op, result.Code = StateTest, b.code(suffix.Code().GetStart())
			}
		}
	}
	return result
}

func (b *builder) counts(r *Behavior, c parser.ISuffixContext) {
	count := func(t antlr.Token) int {
		n, err := strconv.Atoi(t.GetText())
		if err != nil || n > MaxRepeat {
			b.diags.Errorf(b.at(t), "a repetition takes a whole number up to %d", MaxRepeat)
		}
		return n
	}
	switch r.Least = count(c.GetLeast()); {
	case c.GetComma() == nil:
		r.Most = r.Least
	case c.GetMost() != nil:
		if r.Most = count(c.GetMost()); r.Most < r.Least {
			b.diags.Errorf(r.Pos, "no count is from %d to %d", r.Least, r.Most)
		}
	}
}

func (b *builder) primary(c parser.IPrimaryContext) *Behavior {
	result := &Behavior{Pos: b.at(c.GetStart())}
	switch first := c.GetStart().GetText(); {
	case c.Step() != nil:
		result.Op, result.Steps = Step, []*Invocation{b.step(c.Step())}
	case first == "(" && c.Behavior() != nil:
		return b.behavior(c.Behavior())
	case first == "...":
		result.Op = Anything
	case c.Code() != nil:
		result.Op, result.Code, result.Args = Setup, b.code(c.GetStart()), []*Behavior{b.repeated(c.Repeated())}
	case first == "let":
		result.Op, result.Variables, result.Where = Let, lists.Map(c.AllParameter(), b.parameter), b.where(c.Where())
	case first == "bind":
		result.Op, result.Steps = Bind, lists.Map(c.AllInvocation(), b.invocation)
	case first == "construct":
		b.construct(result, c.Construct())
	}
	if c.Behavior() != nil {
		result.Args = []*Behavior{b.behavior(c.Behavior())}
	}
	return result
}

func (b *builder) construct(result *Behavior, c parser.IConstructContext) {
	words := lists.Map(c.AllID(), func(t antlr.TerminalNode) string { return strings.ToLower(t.GetText()) })
	result.Op, result.Kind = Construct, Name{strings.Join(words, " "), b.at(c.ID(0).GetSymbol())}
	result.From, result.Options = b.name(c.Qualified()), b.settings(c.Settings())
	if c.Code() != nil {
		result.Code = b.code(c.Code().GetStart())
	}
	if c.Behavior() != nil {
		result.Args = []*Behavior{b.behavior(c.Behavior())}
	}
	b.checkConstruct(result)
}

func (b *builder) step(c parser.IStepContext) *Invocation {
	step := b.invocation(c.Invocation())
	step.Negated = c.GetNegated() != nil
	for _, t := range c.AllTiming() {
		if t.GetOp() == nil {
			step.Marks = append(step.Marks, b.name(t.Name()))
			continue
		}
		duration := &Value{Kind: Number, Pos: b.at(t.NUMBER().GetSymbol()), Text: t.NUMBER().GetText()}
		step.Timings = append(step.Timings, Timing{t.GetOp().GetText() == "within", duration, b.name(t.Name())})
	}
	return step
}

func (b *builder) invocation(c parser.IInvocationContext) *Invocation {
	step := &Invocation{Name: b.dotted(c.ID(), c.AllName()), New: has(c, "new"), HasArgs: c.Arguments() != nil}
	if c.GetQualifier() != nil {
		step.Qualifier = c.GetQualifier().GetText()
	}
	if step.HasArgs {
		step.Args = lists.Map(c.Arguments().AllArgument(), b.argument)
	}
	if r := c.Result(); r != nil {
		step.Result = &Value{Kind: Identifier, Pos: b.at(r.GetStart()), Text: r.GetText()}
		switch {
		case r.Arguments() != nil:
			step.Result.Kind, step.Result.Elems = Tuple, lists.Map(r.Arguments().AllArgument(), b.argument)
		case r.Set() != nil:
			step.Result.Kind, step.Result.Elems = Set, b.elements(r.Set().Elements())
		case r.Literal() != nil:
			step.Result = b.literal(r.Literal())
		}
	}
	return step
}
