package value

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxNesting is the deepest that a value may be nested in text.
const maxNesting = 1000

// ParseList reads values of the fields' types from the start of text, as Join writes them, and
// returns the rest of the text.
func ParseList(fields []Field, text string) (values []Value, rest string, err error) {
	p := &parser{text: text}
	for i, f := range fields {
		if i > 0 {
			p.expect(",")
		}
		values = append(values, p.value(f.Type))
	}
	return values, strings.TrimSpace(p.text), p.err
}

type parser struct {
	text            string
	depth, pointers int
	err             error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.text = ""
}

func (p *parser) accept(token string) (ok bool) {
	p.text, ok = strings.CutPrefix(strings.TrimLeft(p.text, " \t"), token)
	return ok
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail("expected %q at %q", token, p.text)
	}
}

func (p *parser) word() string {
	p.accept("")
	end := strings.IndexAny(p.text+",", ",:)]} \t")
	word := p.text[:end]
	p.text = p.text[end:]
	return word
}

func (p *parser) quoted() string {
	p.accept("")
	quoted, err := strconv.QuotedPrefix(p.text)
	if err != nil {
		p.fail("expected a quoted string at %q", p.text)
		return ""
	}
	p.text = p.text[len(quoted):]
	text, _ := strconv.Unquote(quoted)
	return text
}

func (p *parser) value(t *Type) Value {
	v := Value{Type: t}
	if p.depth++; p.depth > maxNesting {
		p.fail("a value is nested deeper than %d", maxNesting)
	}
	defer func() { p.depth-- }()
	if p.err != nil {
		return v
	}
	before := p.text
	word := p.word()
	for _, c := range t.Consts {
		if c.Name == word {
			return t.ValueOf(c)
		}
	}
	if p.text = before; p.composite(&v) {
		return v
	}
	if err := v.setScalar(p.word()); err != nil {
		p.fail("%q is not a value of type %s", word, t.Name)
	}
	return v
}

func (p *parser) composite(v *Value) bool {
	switch t := v.Type; t.Kind {
	case String:
		v.Text = p.quoted()
	case Error:
		if p.accept("error(") {
			v.Text = "?" + p.quoted()
			p.expect(")")
		} else if v.Text = p.word(); v.Text == "nil" {
			v.Text = ""
		} else if slices.ContainsFunc(ErrorNames(v.Text), func(name string) bool { return !t.hasConst(name) }) || v.Text == "" {
			p.fail("%q is not a sentinel error of the model", v.Text)
		}
	case Struct:
		p.expect("{")
		for i, f := range t.Fields {
			if i > 0 {
				p.expect(",")
			}
			p.expect(f.Name + ":")
			v.Elems = append(v.Elems, p.value(f.Type))
		}
		p.expect("}")
	case Array, Slice:
		if v.Elems = p.elements("[", "]", t.Elem); t.Kind == Array && len(v.Elems) != t.Len {
			p.fail("a value of type %s has %d elements", t.Name, t.Len)
		}
	case Map:
		v.Elems = p.elements("{", "}", t.Key, t.Elem)
		if p.err == nil {
			v.SortEntries()
		}
	case Pointer:
		if p.accept("&#") {
			if v.Ref, _ = strconv.Atoi(p.word()); v.Ref < 1 || v.Ref > p.pointers {
				p.fail("a pointer refers to no earlier one")
			}
		} else if !p.accept("nil") {
			p.expect("&")
			p.pointers++
			v.Ref = p.pointers
			v.Elems = []Value{p.value(t.Elem)}
		}
	default:
		return false
	}
	return true
}

// ValueOf returns the value of one of the type's constants.
func (t *Type) ValueOf(c Const) Value { return Decode([]Field{{Type: t}}, []byte(c.Encoded))[0] }

func (t *Type) hasConst(name string) bool {
	return slices.ContainsFunc(t.Consts, func(c Const) bool { return c.Name == name })
}

func (p *parser) elements(open, end string, types ...*Type) (elems []Value) {
	for p.expect(open); p.err == nil && !p.accept(end); {
		if len(elems) > 0 {
			p.expect(",")
		}
		for i, t := range types {
			if i > 0 {
				p.expect(":")
			}
			elems = append(elems, p.value(t))
		}
	}
	return elems
}

func (v *Value) setScalar(word string) (err error) {
	var u uint64
	switch v.Type.Kind {
	case Bool:
		if v.Int = int64(slices.Index([]string{"false", "true"}, word)); v.Int < 0 {
			err = strconv.ErrSyntax
		}
	case Byte:
		u, err = strconv.ParseUint(word, 10, 8)
		v.Int = int64(u)
	case Uint:
		u, err = strconv.ParseUint(word, 10, 64)
		v.Int = int64(u)
	case Int:
		v.Int, err = strconv.ParseInt(word, 10, 64)
	case Float:
		v.Float, err = strconv.ParseFloat(word, 64)
	case Duration, Span:
		var d time.Duration
		d, err = time.ParseDuration(word)
		v.Int = int64(d)
	case Object:
		if number, ok := strings.CutPrefix(word, v.Type.Name+"#"); ok {
			u, err = strconv.ParseUint(number, 10, 20)
			v.Ref = int(u)
		} else if word != "nil" {
			err = strconv.ErrSyntax
		}
	default:
		err = strconv.ErrSyntax
	}
	return err
}

// SortEntries puts the entries of a Map in the order of its encoding, and keeps the last of each key.
func (v *Value) SortEntries() {
	entries := slices.Collect(slices.Chunk(v.Elems, 2))
	order := func(a, b []Value) int { return bytes.Compare(Encode(a[0]), Encode(b[0])) }
	slices.Reverse(entries)
	slices.SortStableFunc(entries, order)
	v.Elems = slices.Concat(slices.CompactFunc(entries, func(a, b []Value) bool { return order(a, b) == 0 })...)
}

// ErrorNames returns the sentinels that the text of an Error names.
func ErrorNames(text string) []string {
	if text == "" || text[0] == '?' {
		return nil
	}
	return strings.Split(text, "|")
}

// IsZero reports whether v is the zero value of its type.
func (v Value) IsZero() bool {
	if v.Type.Kind == Struct || v.Type.Kind == Array {
		return !slices.ContainsFunc(v.Elems, func(e Value) bool { return !e.IsZero() })
	}
	return v.Int == 0 && v.Float == 0 && v.Text == "" && v.Ref == 0 && len(v.Elems) == 0
}

// Zero returns the zero value of a type.
func Zero(t *Type) Value {
	v := Value{Type: t}
	for _, f := range t.Fields {
		v.Elems = append(v.Elems, Zero(f.Type))
	}
	for i := 0; t.Kind == Array && i < t.Len; i++ {
		v.Elems = append(v.Elems, Zero(t.Elem))
	}
	return v
}

// Admits reports whether an observed value is the expected one. An error must be each sentinel
// that the expected one is. Spans are not compared.
func (v Value) Admits(observed Value) bool {
	switch v.Type.Kind {
	case Span:
		return true
	case Error:
		got := ErrorNames(observed.Text)
		return v.Text == observed.Text ||
			len(ErrorNames(v.Text)) > 0 && !slices.ContainsFunc(ErrorNames(v.Text), func(name string) bool { return !slices.Contains(got, name) })
	case Float:
		return bytes.Equal(Encode(v), Encode(observed))
	}
	return v.Int == observed.Int && v.Text == observed.Text && v.Ref == observed.Ref && slices.EqualFunc(v.Elems, observed.Elems, Value.Admits)
}
