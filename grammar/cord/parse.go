package cord

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/antlr4-go/antlr/v4"

	"github.com/cordial-mbt/cordial/grammar/cord/internal/parser"
	"github.com/cordial-mbt/cordial/grammar/source"
	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/spell"
)

// Parse reads one file. The tree is nil if its syntax is wrong.
func Parse(path string, data []byte) (*File, diag.List) {
	text, err := source.Text(path, data)
	if err != nil {
		return nil, diag.List{{Message: err.Error()}}
	}
	if file := parseInPieces(path, text); file != nil {
		return file, nil
	}
	return parseText(path, text)
}

// pieceSize is the least text that is worth a goroutine.
const pieceSize = 16 << 10

// parseInPieces shares a long text among the cores, cut where lines start with "machine". It returns
// nil if the text is short or any piece is wrong, as one is that ends within a comment or a machine.
func parseInPieces(path, text string) *File {
	var ends []int
	for end, size := 0, max(pieceSize, len(text)/runtime.GOMAXPROCS(0)); end < len(text); ends = append(ends, end) {
		end = min(end+size, len(text))
		rest, _, _ := strings.Cut(text[end:], "\nmachine ")
		end += len(rest)
	}
	if len(ends) < 2 {
		return nil
	}
	pieces := make([]*File, len(ends))
	var parsers sync.WaitGroup
	for i, start := range append([]int{0}, ends[:len(ends)-1]...) {
		parsers.Go(func() {
			pieces[i], _ = parseText(path, strings.Repeat("\n", strings.Count(text[:start], "\n"))+text[start:ends[i]])
		})
	}
	if parsers.Wait(); slices.Contains(pieces, nil) {
		return nil
	}
	file := &File{}
	for _, piece := range pieces {
		file.Configs, file.Machines = append(file.Configs, piece.Configs...), append(file.Machines, piece.Machines...)
	}
	return file
}

func parseText(path, text string) (*File, diag.List) {
	b := &builder{path: path}
	lexer := parser.NewCordLexer(antlr.NewInputStream(text))
	lexer.RemoveErrorListeners() // every character makes a token
	tokens := antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel)
	tokens.Fill()
	if b.checkTokens(tokens.GetAllTokens()); len(b.diags) > 0 {
		return nil, b.diags
	}
	tree := b.parse(tokens)
	if len(b.diags) > 0 {
		return nil, b.diags
	}
	file := b.file(tree)
	if len(b.diags) > 0 {
		return nil, b.diags
	}
	return file, nil
}

// checkTokens refuses stray characters, and nesting that would overflow the parser's stack.
func (b *builder) checkTokens(tokens []antlr.Token) {
	depths := []int{0} // in each open bracket
	run := 0           // of prefixes with no brackets: *T, []T, (T)v
	for _, t := range tokens {
		depth := &depths[len(depths)-1]
		switch text := t.GetText(); {
		case len(b.diags) == MaxErrors:
			return
		case t.GetTokenType() == parser.CordLexerSTRAY:
			b.diags.Errorf(b.at(t), "%s", source.Unexpected([]rune(text)[0]))
		case t.GetTokenType() == parser.CordLexerUNCLOSED:
			b.diags.Errorf(b.at(t), "%s is never closed", text)
			return
		case text == "(" || text == "{" || text == "[" || text == "<":
			depths = append(depths, *depth+1)
		case (text == ")" || text == "}" || text == "]" || text == ">") && len(depths) > 1:
			depths = depths[:len(depths)-1]
			run++
		case text == "let" || text == "bind" || text == "construct":
			*depth++
		case text == "*" || text == ":" || text == "+" || text == "?":
			run++
		case text == ";" || text == "," || text == "|" || text == "machine" || text == "config":
			run = 0
		}
		if depths[len(depths)-1] > MaxNesting || run > 2*MaxNesting {
			b.diags.Errorf(b.at(t), "nested deeper than the limit of %d", MaxNesting)
			return
		}
	}
}

type tooManyErrors struct{}

func (b *builder) parse(tokens antlr.TokenStream) (tree parser.IFileContext) {
	defer func() {
		if r := recover(); r != nil && r != (tooManyErrors{}) {
			panic(r)
		}
	}()
	p := parser.NewCordParser(tokens)
	p.RemoveErrorListeners()
	p.AddErrorListener(&listener{builder: b})
	p.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	return p.File()
}

// listener words ANTLR's errors. After one it is quiet until the next clause, config or machine, so
// that one slip gives one message.
type listener struct {
	*antlr.DefaultErrorListener
	*builder
	quietUntil int // the index of a token
}

func startsPart(t antlr.Token) bool {
	return t.GetTokenType() == antlr.TokenEOF || slices.Contains([]string{"action", "switch", "config", "machine"}, t.GetText())
}

func (l *listener) SyntaxError(r antlr.Recognizer, symbol any, _, _ int, _ string, e antlr.RecognitionException) {
	p, found := r.(antlr.Parser), symbol.(antlr.Token)
	if found.GetTokenIndex() < l.quietUntil {
		return
	}
	tokens := p.GetTokenStream()
	for l.quietUntil = found.GetTokenIndex(); !startsPart(tokens.Get(l.quietUntil)); {
		l.quietUntil++
	}
	l.quietUntil++
	var wanted []string
	if _, lookedAhead := e.(*antlr.NoViableAltException); !lookedAhead || found == p.GetCurrentToken() {
		wanted = expected(p)
	}
	pos, text := l.at(found), strconv.Quote(found.GetText())
	if found.GetTokenType() == antlr.TokenEOF {
		text = "end of file"
	}
	message := "unexpected " + text
	switch hint := spell.Hint(found.GetText(), slices.Values(wanted)); {
	case hint != "" && found.GetTokenType() == parser.CordLexerID && len(found.GetText()) > 2:
		message += hint
	case slices.Contains(wanted, ";") && found.GetTokenIndex() > 0 && (startsPart(found) || text == `"}"`):
		before := tokens.Get(found.GetTokenIndex() - 1)
		pos, message = l.at(before), `expected ";" before `+text
		pos.Col += len([]rune(before.GetText()))
	case len(wanted) > 0 && len(wanted) <= 6:
		message += "; expected " + either(wanted)
	}
	if l.diags.Errorf(pos, "%s", message); len(l.diags) == MaxErrors {
		panic(tooManyErrors{})
	}
}

var tokenNames = map[int]string{
	antlr.TokenEOF: "the end of the file", parser.CordLexerID: "a name", parser.CordLexerNUMBER: "a number",
	parser.CordLexerSTRING: "a string", parser.CordLexerBLOCK: "{. code .}", parser.CordLexerEXPRESSION: "(. code .)",
}

// expected lists the tokens that the parser could take. Where it could take any name, that stands
// for all words.
func expected(p antlr.Parser) []string {
	var wanted []string
	for _, interval := range p.GetExpectedTokens().GetIntervals() {
		for t := interval.Start; t < interval.Stop; t++ {
			if name, ok := tokenNames[t]; ok {
				wanted = append(wanted, name)
			} else if t > 0 && t < len(p.GetLiteralNames()) {
				wanted = append(wanted, strings.Trim(p.GetLiteralNames()[t], "'"))
			}
		}
	}
	if slices.Contains(wanted, "a name") {
		wanted = slices.DeleteFunc(wanted, func(w string) bool { return !strings.Contains(w, " ") && w[0] >= 'a' && w[0] <= 'z' })
	}
	return wanted
}

func either(tokens []string) string {
	for i, t := range tokens {
		if !strings.Contains(t, " ") {
			tokens[i] = strconv.Quote(t)
		}
	}
	if last := len(tokens) - 1; last > 0 {
		return strings.Join(tokens[:last], ", ") + " or " + tokens[last]
	}
	return tokens[0]
}
