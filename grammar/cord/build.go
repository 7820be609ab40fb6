package cord

import (
	"slices"
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/cordial-mbt/cordial/grammar/cord/internal/parser"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/lists"
)

// builder turns ANTLR's tree into ours.
type builder struct {
	path  string
	diags diag.List
}

func (b *builder) at(t antlr.Token) diag.Pos {
	return diag.Pos{File: b.path, Line: t.GetLine(), Col: t.GetColumn() + 1}
}

// has reports whether a word stands directly in a rule.
func has(c antlr.ParserRuleContext, word string) bool {
	return slices.ContainsFunc(c.GetChildren(), func(child antlr.Tree) bool {
		t, ok := child.(antlr.TerminalNode)
		return ok && t.GetText() == word
	})
}

// textOf is GetText, which is slow for the usual rule of one token.
func textOf(c antlr.ParserRuleContext) string {
	if c.GetStart() == c.GetStop() {
		return c.GetStart().GetText()
	}
	return c.GetText()
}

func (b *builder) name(c antlr.ParserRuleContext) Name {
	if c == nil {
		return Name{}
	}
	return Name{strings.ReplaceAll(textOf(c), "@", ""), b.at(c.GetStart())}
}

func (b *builder) dotted(first antlr.TerminalNode, rest []parser.INameContext) Name {
	n := Name{strings.TrimPrefix(first.GetText(), "@"), b.at(first.GetSymbol())}
	for _, part := range rest {
		n.Text += "." + b.name(part).Text
	}
	return n
}

func (b *builder) file(c parser.IFileContext) *File {
	return &File{lists.Map(c.AllConfig(), b.config), lists.Map(c.AllMachine(), b.machine)}
}

func (b *builder) parents(c parser.IParentsContext) []Name {
	if c == nil {
		return nil
	}
	return lists.Map(c.AllQualified(), func(q parser.IQualifiedContext) Name { return b.name(q) })
}

func (b *builder) config(c parser.IConfigContext) *Config {
	config := &Config{Name: b.name(c.Name()), Parents: b.parents(c.Parents())}
	for _, clause := range c.AllClause() {
		switch keyword := clause.GetStart().GetText(); {
		case clause.Action_() != nil:
			config.Actions = append(config.Actions, b.action(clause.Action_()))
		case keyword == "action":
			config.Imports = append(config.Imports, b.typeRef(clause.TypeRef()))
		case keyword == "switch":
			config.Switches = append(config.Switches, lists.Map(clause.AllSetting(), b.setting)...)
		case keyword == "domain":
			config.Domains = append(config.Domains, TypeClause{b.typeRef(clause.TypeRef()), b.value(clause.Value())})
		case keyword == "bound":
			config.Bounds = append(config.Bounds, TypeClause{b.typeRef(clause.TypeRef()), b.value(clause.Value())})
		}
	}
	return config
}

func (b *builder) setting(c parser.ISettingContext) Setting {
	return Setting{b.name(c.Name()), b.operand(c.Operand())}
}

func (b *builder) settings(c parser.ISettingsContext) []Setting {
	if c == nil {
		return nil
	}
	return lists.Map(c.AllSetting(), b.setting)
}

func (b *builder) action(c parser.IActionContext) *Action {
	a := &Action{
		Modifiers: lists.Map(c.AllModifier(), func(m parser.IModifierContext) Name { return b.name(m) }),
		Params:    b.parameters(c.Parameters()),
		Where:     b.where(c.Where()),
	}
	switch {
	case c.Member() == nil:
		a.Name, a.Constructor = b.typeRef(c.TypeRef()).Name, true
		return a
	case c.Results() != nil:
		a.Results = lists.Map(c.Results().AllTypeRef(), b.typeRef)
	case c.TypeRef().GetText() != "void":
		a.Results = []*Type{b.typeRef(c.TypeRef())}
	}
	a.Name = b.name(c.Member())
	return a
}

func (b *builder) parameters(c parser.IParametersContext) []Param {
	if c == nil {
		return nil
	}
	return lists.Map(c.AllParameter(), b.parameter)
}

func (b *builder) parameter(c parser.IParameterContext) Param {
	if has(c, "ref") {
		b.diags.Errorf(b.at(c.GetStart()), "Go has no ref parameters; declare a parameter and an out parameter")
	}
	return Param{b.name(c.Name()), b.typeRef(c.TypeRef()), has(c, "out")}
}

func (b *builder) typeRef(c parser.ITypeRefContext) *Type {
	t := &Type{Name{c.GetStart().GetText(), b.at(c.GetStart())}, lists.Map(c.AllTypeRef(), b.typeRef)}
	switch {
	case t.Name.Text == "[" && c.NUMBER() != nil:
		t.Name.Text = "[" + c.NUMBER().GetText() + "]"
	case t.Name.Text == "[":
		t.Name.Text = "[]"
	case c.ID() != nil:
		if t.Name = b.dotted(c.ID(), c.AllName()); c.TypeArguments() != nil {
			t.Args = lists.Map(c.TypeArguments().AllTypeRef(), b.typeRef)
		}
		for _, child := range c.GetChildren() {
			if token, ok := child.(antlr.TerminalNode); ok && (token.GetText() == "[" || token.GetText() == "?") {
				t = &Type{Name{map[string]string{"[": "[]", "?": "*"}[token.GetText()], t.Name.Pos}, []*Type{t}}
			}
		}
	}
	return t
}

func (b *builder) where(c parser.IWhereContext) []Constraint {
	if c == nil {
		return nil
	}
	return lists.Map(c.AllConstraint(), func(c parser.IConstraintContext) Constraint {
		if c.Code() != nil {
			return Constraint{Code: b.code(c.Code().GetStart())}
		}
		return Constraint{Name: b.name(c.Name()), Values: b.value(c.Value())}
	})
}

func (b *builder) code(t antlr.Token) *Code {
	text, pos := t.GetText(), b.at(t)
	pos.Col += 2
	return &Code{text[2 : len(text)-2], pos, text[0] == '{'}
}

func (b *builder) value(c parser.IValueContext) *Value {
	if c.GetChildCount() == 1 {
		return b.union(c.GetChild(0).(parser.IUnionContext))
	}
	ends := lists.Map(c.AllUnion(), b.union)
	return &Value{Kind: Range, Pos: ends[0].Pos, Elems: ends}
}

func (b *builder) union(c parser.IUnionContext) *Value {
	if c.GetChildCount() == 1 {
		return b.operand(c.GetChild(0).(parser.IOperandContext))
	}
	operands := lists.Map(c.AllOperand(), b.operand)
	v := operands[0]
	for i, op := range c.GetOp() {
		kind := Flags
		if op.GetText() == "+" {
			kind = Union
		}
		if i == 0 || v.Kind != kind {
			v = &Value{Kind: kind, Pos: v.Pos, Elems: []*Value{v}}
		}
		v.Elems = append(v.Elems, operands[i+1])
	}
	return v
}

func (b *builder) operand(c parser.IOperandContext) *Value {
	v := &Value{Kind: Composite, Pos: b.at(c.GetStart())}
	switch first := c.GetStart().GetText(); {
	case c.Qualified() != nil:
		if v.Text = b.name(c.Qualified()).Text; c.Arguments() != nil {
			v.Elems = lists.Map(c.Arguments().AllArgument(), b.argument)
		} else if c.Set() == nil {
			v.Kind = Identifier
		}
	case c.Literal() != nil:
		return b.literal(c.Literal())
	case c.EXPRESSION() != nil:
		v.Kind, v.Code = Embedded, b.code(c.GetStart())
	case c.Operand() != nil: // a cast, which the place of the value makes needless
		return b.operand(c.Operand())
	case c.Value() != nil:
		return b.value(c.Value())
	case first == "instances":
		v.Kind, v.Text = Instances, c.TypeRef(0).GetText()
	case first == "{":
		v.Kind = Set
	case c.Set() == nil:
		v.Elems = b.elements(c.Elements())
	}
	if c.Set() != nil {
		v.Elems = b.elements(c.Set().Elements())
	}
	return v
}

func (b *builder) elements(c parser.IElementsContext) []*Value {
	if c == nil {
		return nil
	}
	return lists.Map(c.AllArgument(), b.argument)
}

func (b *builder) argument(c parser.IArgumentContext) *Value {
	if c.GetChildCount() == 1 {
		return b.value(c.GetChild(0).(parser.IValueContext))
	}
	values := lists.Map(c.AllValue(), b.value)
	v := values[len(values)-1]
	if name := b.name(c.Name()); name.Text != "" {
		v.Key = &Value{Kind: Identifier, Pos: name.Pos, Text: name.Text}
	} else if len(values) == 2 {
		v.Key = values[0]
	}
	v.Out = has(c, "out")
	return v
}

func (b *builder) literal(c parser.ILiteralContext) *Value {
	v := &Value{Kind: Number, Pos: b.at(c.GetStart()), Text: textOf(c)}
	if c.STRING() == nil {
		return v
	}
	if v.Kind = String; v.Text[0] == '@' {
		v.Text = strings.ReplaceAll(v.Text[2:len(v.Text)-1], `""`, `"`)
		return v
	}
	quoted := v.Text
	switch quoted[0] {
	case '\'':
		v.Kind = Character
	case '"':
		quoted = csharpEscapes.Replace(quoted)
	}
	var err error
	if v.Text, err = strconv.Unquote(quoted); err != nil {
		b.diags.Errorf(v.Pos, `%s is not a valid literal; use double quotes for a string, and \\ for a backslash`, c.GetText())
	}
	return v
}

var csharpEscapes = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\0`, `\x00`)
