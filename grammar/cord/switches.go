package cord

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/internal/diag"
	"github.com/cordial-mbt/cordial/internal/spell"
)

// rule says which values a switch or an option takes.
type rule struct {
	takes string   // "count", "number", "duration", "bool", "text", "word" or "words"
	words []string // the choices
	note  string   // why it has no effect
}

var (
	count    = rule{takes: "count"}
	duration = rule{takes: "duration"}
	boolean  = rule{takes: "bool"}
	text     = rule{takes: "text"}
)

var switches = map[string]rule{
	"StateBound": count, "StepBound": count, "PathDepthBound": count, "ExplorationErrorBound": count,
	"StopAtError": boolean, "TestEnabled": boolean, "ForExploration": boolean, "Description": text,
	"QuiescenceTimeout": duration, "RealTime": boolean, "Tolerance": duration, "ClearPools": boolean,
	"GeneratedTestFile": text, "GeneratedTestClass": text,
	"StepBudget": {takes: "number"}, "LiteralTests": {takes: "number"}, "RandomSeed": {takes: "number"},
	"Coverage":                  {takes: "words", words: []string{"Steps", "Bounds", "States", "Pairs", "Cycles", "Requirements"}},
	"DefaultParameterExpansion": {takes: "word", words: []string{"Product", "Pairwise", "Coverage", "None"}},
}

func init() {
	for note, names := range map[string]string{
		"it is for .NET test frameworks": `TestClassBase TestClassAttribute TestMethodAttribute TestMethodReturnType
			TestCaseName TestClassSetupAttribute TestClassCleanupAttribute TestSetupAttribute TestCleanupAttribute
			TestFailedExceptionType GenerateStaticTestMethods GenerateEventHandlers GenerateDynamicTest
			DynamicTestStrategy SuppressGeneratedTestLogging LogProbes LogToFile CodeGenerationTimeout ReRuns`,
		"tests are written beside the model, in its package":           "GeneratedTestPath GeneratedTestNamespace",
		"the tester waits for the system to settle before each action": "ProceedControlTimeout",
		"it tunes the engine or the viewer of Spec Explorer": `StackDepth StepsPerStateBound DepthFirst
			ConstraintSolverTimeout ExplorationTimeout DefaultParameterExpansionLimit EnableExplorationCleanup
			KeepOutputParametersUnexpanded RecommendedViews Group ShowErrorsOnly ViewDefinition`,
	} {
		for name := range strings.FieldsSeq(names) {
			switches[name] = rule{note: note}
		}
	}
}

var constructs = map[string]map[string]rule{
	"model program": {"Scope": {note: "the model is the folder's Go package"}},
	"test cases": {
		"Strategy":                  {takes: "word", words: []string{"ShortTests", "LongTests"}},
		"AllowUndeterminedCoverage": boolean, "StopAtAccepting": boolean,
	},
	"requirement coverage": {
		"Strategy":            {takes: "word", words: []string{"Full", "Selective"}},
		"RequirementsToCover": text, "MinimumRequirementCount": count,
	},
	"accepting paths":     {},
	"bounded exploration": {"PathDepth": count},
	"accept completion":   {"Completer": text},
	"point shoot":         {"Shoot": text, "PathDepth": count, "Completer": text},
}

func (b *builder) checkConstruct(c *Behavior) {
	switch _, known := constructs[c.Kind.Text]; {
	case !known:
		b.diags.Errorf(c.Kind.Pos, "there is no construct %q%s", c.Kind.Text, spell.Hint(c.Kind.Text, maps.Keys(constructs)))
	case c.Kind.Text == "model program" && len(c.Args) > 0:
		b.diags.Errorf(c.Args[0].Pos, `a model program is constructed "from" a config, not "for" a behaviour`)
	case c.Kind.Text != "model program" && (len(c.Args) == 0 || c.From.Text != ""):
		b.diags.Errorf(c.Pos, `construct %s needs "for" and a behaviour`, c.Kind.Text)
	case c.Kind.Text != "point shoot" && c.Code != nil:
		b.diags.Errorf(c.Code.Pos, `only point shoot takes "with" and a goal`)
	}
}

// Settings holds checked switches or options, by their names as the reference spells them.
type Settings map[string]*Value

// Settings returns the options of a construct.
func (b *Behavior) Settings() Settings {
	return checkSettings(b.Options, constructs[b.Kind.Text], "option", new(diag.List))
}

func checkSettings(list []Setting, rules map[string]rule, what string, diags *diag.List) Settings {
	settings := Settings{}
	for _, s := range list {
		name := spelt(s.Name.Text, slices.Collect(maps.Keys(rules)))
		switch r := rules[name]; {
		case name == "":
			diags.Errorf(s.Name.Pos, "unknown %s %s%s", what, s.Name.Text, spell.Hint(s.Name.Text, maps.Keys(rules)))
		case r.note != "":
			diags.Notef(s.Name.Pos, "%s has no effect: %s", name, r.note)
		case r.complaint(s.Value) != "":
			diags.Errorf(s.Value.Pos, "%s takes %s", name, r.complaint(s.Value))
		default:
			settings[name] = s.Value
		}
	}
	return settings
}

func spelt(word string, words []string) string {
	if i := slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) }); i >= 0 {
		return words[i]
	}
	return ""
}

func (r rule) complaint(v *Value) string {
	n, err := strconv.ParseInt(v.Text, 0, 64)
	_, isDuration := v.Duration()
	switch {
	case r.takes == "count" && (err != nil || n < 1) && !strings.EqualFold(v.Text, "none"):
		return "a whole number above zero, or none"
	case r.takes == "number" && (err != nil || n < 0):
		return "a whole number"
	case r.takes == "duration" && !isDuration:
		return "a duration of up to a year, such as 1.5s, or a number of milliseconds"
	case r.takes == "bool" && spelt(v.Text, []string{"true", "false"}) == "":
		return "true or false"
	case r.takes == "text" && v.Kind != String && v.Kind != Identifier:
		return "a string or a name"
	case r.takes == "word" && spelt(v.Text, r.words) == "":
		return "one of " + strings.Join(r.words, ", ")
	case r.takes == "words" && (len(v.Words()) == 0 || slices.ContainsFunc(v.Words(), func(w string) bool { return spelt(w, r.words) == "" })):
		return "a list of any of " + strings.Join(r.words, ", ")
	}
	return ""
}

// Duration reads a duration that is not negative. A bare number counts milliseconds.
func (v *Value) Duration() (time.Duration, bool) {
	d, err := time.ParseDuration(v.Text)
	if err != nil {
		d, err = time.ParseDuration(v.Text + "ms")
	}
	return d, err == nil && d >= 0 && d <= 366*24*time.Hour
}

// Words reads a list of words: a set of them, or a string with commas or spaces between them.
func (v *Value) Words() []string {
	if v == nil {
		return nil
	}
	words := strings.FieldsFunc(v.Text, func(r rune) bool { return r == ',' || r == ' ' })
	for _, e := range v.Elems {
		words = append(words, e.Words()...)
	}
	return words
}

// Int returns a number, or otherwise if there is no such setting. None is zero.
func (s Settings) Int(name string, otherwise int) int {
	if s[name] == nil {
		return otherwise
	}
	n, _ := strconv.ParseInt(s[name].Text, 0, 0)
	return int(n)
}

// Duration returns a duration, or otherwise.
func (s Settings) Duration(name string, otherwise time.Duration) time.Duration {
	if s[name] == nil {
		return otherwise
	}
	d, _ := s[name].Duration()
	return d
}

// Text returns a string or a name, or "".
func (s Settings) Text(name string) string {
	if s[name] == nil {
		return ""
	}
	return s[name].Text
}

// Is reports whether a setting is, or lists, a word.
func (s Settings) Is(name, word string) bool { return spelt(word, s[name].Words()) != "" }
