package tck

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cordial-mbt/cordial/grammar/source"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/spell"
)

// Parse reads and checks a file. It lists the first error of each declaration, and notes.
func Parse(path string, data []byte) (*File, diag.List) {
	text, err := source.Text(path, data)
	if err != nil {
		return nil, diag.List{{Message: err.Error()}}
	}
	p := &parser{text: text, pos: diag.Pos{File: path, Line: 1, Col: 1}, events: names{}, variables: names{}, processes: names{}}
	for p.skipLines(); p.text != "" && p.errors < 50; p.skipLines() {
		p.declaration()
	}
	if p.errors == 0 {
		p.checkWhole()
	}
	return &p.File, p.diags
}

type names map[string]int

type parser struct {
	File
	text                         string // what is left
	pos                          diag.Pos
	events, variables, processes names
	locations                    []names
	locals                       names
	cells, depth, errors         int
	inBraces                     bool
	diags                        diag.List
}

// abandoned unwinds to the end of a declaration that has an error.
type abandoned struct{}

func (p *parser) failAt(pos diag.Pos, format string, args ...any) {
	p.diags.Errorf(pos, format, args...)
	p.errors++
	panic(abandoned{})
}

func (p *parser) expected(what string) {
	r, _ := utf8.DecodeRuneInString(p.text)
	switch {
	case p.text == "" || r == '\n':
		p.failAt(p.pos, "expected %s before the end of the line", what)
	case r > unicode.MaxASCII || r == 0:
		p.failAt(p.pos, "expected %s, found %s", what, source.Unexpected(r))
	}
	p.failAt(p.pos, "expected %s, found %q", what, p.text[:max(1, p.wordLen())])
}

func (p *parser) advance(n int) {
	for _, r := range p.text[:n] {
		if p.pos.Col++; r == '\n' {
			p.pos.Line, p.pos.Col = p.pos.Line+1, 1
		}
	}
	p.text = p.text[n:]
}

func (p *parser) skipWhile(f func(rune) bool) {
	p.advance(len(p.text) - len(strings.TrimLeftFunc(p.text, f)))
}

// skip passes spaces and comments. The end of a line counts as space only between braces.
func (p *parser) skip() {
	for {
		p.skipWhile(func(r rune) bool { return unicode.IsSpace(r) && (r != '\n' || p.inBraces) })
		if !strings.HasPrefix(p.text, "#") {
			return
		}
		p.skipWhile(func(r rune) bool { return r != '\n' })
	}
}

func (p *parser) skipLines() {
	p.inBraces = true
	p.skip()
	p.inBraces = false
}

func (p *parser) accept(token string) bool {
	if !strings.HasPrefix(p.text, token) || unicode.IsLetter(rune(token[0])) && p.wordLen() != len(token) {
		return false
	}
	p.advance(len(token))
	p.skip()
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.expected(strconv.Quote(token))
	}
}

func (p *parser) wordLen() int {
	return len(p.text) - len(strings.TrimLeftFunc(p.text, func(r rune) bool {
		return r == '_' || r == '.' || r == '$' || r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
	}))
}

func (p *parser) atDigit() bool { return p.text != "" && p.text[0] >= '0' && p.text[0] <= '9' }

func (p *parser) name() (string, diag.Pos) {
	name, pos := p.text[:p.wordLen()], p.pos
	if name == "" || p.atDigit() {
		p.expected("a name")
	}
	p.advance(len(name))
	p.skip()
	return name, pos
}

func (p *parser) number() int64 {
	pos, sign := p.pos, ""
	if p.accept("-") {
		sign = "-"
	} else {
		p.accept("+")
	}
	if !p.atDigit() {
		p.expected("a number")
	}
	digits := p.text[:p.wordLen()]
	n, err := strconv.ParseInt(sign+digits, 10, 64)
	if err != nil || n > math.MaxInt64>>6 || n < math.MinInt64>>6 {
		p.failAt(pos, "%s is not a whole number of at most 57 bits", digits)
	}
	p.advance(len(digits))
	p.skip()
	return n
}

func (p *parser) declare(scope names, kind string, index int) string {
	name, pos := p.name()
	if _, ok := scope[name]; ok {
		p.failAt(pos, "%s %s is already declared", kind, name)
	}
	scope[name] = index
	return name
}

func (p *parser) refer(scope names, kind string) int {
	name, pos := p.name()
	index, ok := scope[name]
	if !ok {
		p.failAt(pos, "%s %s is not declared%s", kind, name, spell.Hint(name, maps.Keys(scope)))
	}
	return index
}

// field refers to a name, and passes the colon after it.
func (p *parser) field(scope names, kind string) int {
	index := p.refer(scope, kind)
	p.expect(":")
	return index
}

var keywords = []string{"system", "process", "event", "clock", "int", "location", "edge", "sync"}

func (p *parser) declaration() {
	defer func() {
		if r := recover(); r != nil {
			if _, ok := r.(abandoned); !ok {
				panic(r)
			}
			p.depth, p.locals = 0, nil
			p.skipWhile(func(r rune) bool { return r != '\n' })
		}
	}()
	keyword, pos := p.name()
	if !slices.Contains(keywords, keyword) {
		p.failAt(pos, "%s is not a kind of declaration%s", keyword, spell.Hint(keyword, slices.Values(keywords)))
	}
	if (keyword == "system") != (p.Name == "") {
		p.Name = "?"
		p.failAt(pos, "a file starts with its one system declaration")
	}
	p.expect(":")
	var attribute func(key string) bool
	switch keyword {
	case "system":
		p.Name, _ = p.name()
	case "event":
		p.Events = append(p.Events, p.declare(p.events, "event", len(p.Events)))
	case "process":
		p.Processes = append(p.Processes, Process{Name: p.declare(p.processes, "process", len(p.Processes)), Pos: pos})
		p.locations = append(p.locations, names{})
	case "clock", "int":
		p.variable(keyword == "clock", pos)
	case "location":
		attribute = p.location()
	case "edge":
		attribute = p.edge(pos)
	case "sync":
		p.sync(pos)
	}
	p.attributes(attribute)
	if p.text != "" && p.text[0] != '\n' {
		p.expected("the end of the line")
	}
}

func (p *parser) variable(clock bool, pos diag.Pos) {
	numbers := make([]int64, 4)
	for i := 0; i == 0 || !clock && i < 4; i++ {
		numbers[i] = p.number()
		p.expect(":")
	}
	v := Variable{Clock: clock, Min: numbers[1], Max: numbers[2], Init: numbers[3]}
	if v.Min > v.Init || v.Init > v.Max {
		p.failAt(pos, "the initial value %d is not from %d to %d", v.Init, v.Min, v.Max)
	}
	v.Size = p.size(numbers[0], pos)
	v.Name = p.declare(p.variables, "variable", len(p.Variables))
	p.Variables = append(p.Variables, v)
}

func (p *parser) size(n int64, pos diag.Pos) int {
	if n < 1 {
		p.failAt(pos, "an array has at least one element, not %d", n)
	}
	if int64(p.cells)+n > MaxVariables {
		p.failAt(pos, "more than the limit of %d integers and clocks", MaxVariables)
	}
	p.cells += int(n)
	return int(n)
}

func (p *parser) location() func(string) bool {
	i := p.field(p.processes, "process")
	process := &p.Processes[i]
	process.Locations = append(process.Locations, Location{Name: p.declare(p.locations[i], "location", len(process.Locations))})
	l := &process.Locations[len(process.Locations)-1]
	return func(key string) bool {
		switch key {
		case "initial":
			l.Initial = true
		case "urgent":
			l.Urgent = true
		case "committed":
			l.Committed = true
		case "labels":
			l.Labels = append(l.Labels, strings.FieldsFunc(p.rawValue(), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })...)
		case "invariant":
			l.Invariant = p.condition(l.Invariant)
			return true
		default:
			return false
		}
		p.rawValue()
		return true
	}
}

func (p *parser) edge(pos diag.Pos) func(string) bool {
	i := p.field(p.processes, "process")
	from, to := p.field(p.locations[i], "location"), p.field(p.locations[i], "location")
	process := &p.Processes[i]
	process.Edges = append(process.Edges, Edge{Pos: pos, From: from, To: to, Event: p.refer(p.events, "event")})
	e := &process.Edges[len(process.Edges)-1]
	return func(key string) bool {
		switch key {
		case "provided":
			e.Guard = p.condition(e.Guard)
		case "do":
			p.locals = names{}
			e.Do = append(e.Do, p.block().Args...)
			p.locals = nil
		default:
			return false
		}
		return true
	}
}

func (p *parser) sync(pos diag.Pos) {
	var parties []Party
	for len(parties) == 0 || p.accept(":") {
		party := Party{Process: p.refer(p.processes, "process")}
		p.expect("@")
		party.Event, party.Weak = p.refer(p.events, "event"), p.accept("?")
		if slices.ContainsFunc(parties, func(other Party) bool { return other.Process == party.Process }) {
			p.failAt(pos, "process %s takes part twice", p.Processes[party.Process].Name)
		}
		parties = append(parties, party)
	}
	slices.SortFunc(parties, func(a, b Party) int { return a.Process - b.Process })
	p.Syncs = append(p.Syncs, parties)
}

var attributeNames = []string{"initial", "urgent", "committed", "labels", "invariant", "provided", "do"}

func (p *parser) attributes(known func(key string) bool) {
	if !strings.HasPrefix(p.text, "{") {
		return
	}
	p.inBraces = true
	p.expect("{")
	for !strings.HasPrefix(p.text, "}") {
		key, pos := p.name()
		p.expect(":")
		if known == nil || !known(key) {
			// The format lets tools add attributes. One that is nearly ours is more likely a slip,
			// and ignoring it would change the model.
			if hint := spell.Hint(key, slices.Values(attributeNames)); hint != "" && known != nil {
				p.failAt(pos, "unknown attribute %s%s", key, hint)
			}
			p.diags.Notef(pos, "attribute %s means nothing here, and is ignored", key)
			p.rawValue()
		}
		if !p.accept(":") {
			break
		}
	}
	p.inBraces = false
	p.expect("}")
}

func (p *parser) rawValue() string {
	value := p.text
	if end := strings.IndexAny(value, ":{}#"); end >= 0 {
		value = value[:end]
	}
	p.advance(len(value))
	p.skip()
	return value
}

func (p *parser) checkWhole() {
	if len(p.Processes) == 0 {
		p.diags.Errorf(p.pos, "the file declares no process")
	}
	weak := map[Party]bool{}
	for _, parties := range p.Syncs {
		for _, party := range parties {
			weak[party] = true
		}
	}
	for i, process := range p.Processes {
		if !slices.ContainsFunc(process.Locations, func(l Location) bool { return l.Initial }) {
			p.diags.Errorf(process.Pos, "process %s has no initial location", process.Name)
		}
		for _, e := range process.Edges {
			if len(e.Guard) > 0 && weak[Party{i, e.Event, true}] {
				p.diags.Errorf(e.Pos, "%s is weakly synchronised, so its edges cannot have a guard", fmt.Sprint(process.Name, "@", p.Events[e.Event]))
			}
		}
	}
}
