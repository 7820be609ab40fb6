package plan

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cordial-mbt/cordial/model/value"
)

var (
	notInName = regexp.MustCompile(`[^A-Za-z0-9.]+`)
	spellings = strings.NewReplacer("µ", "u", "-", "minus")
)

func clean(text string) string { return notInName.ReplaceAllString(spellings.Replace(text), "_") }

// maxWords is the most bytes that the values of a label take in a name.
const maxWords = 48

func words(values []value.Value) string {
	var texts []string
	for _, v := range values {
		switch text := v.String(); {
		case v.Type.Kind == value.Span:
		case v.Type.Kind == value.Object:
			texts = append(texts, strings.ReplaceAll(text, "#", ""))
		case v.Type.Kind == value.String && v.Text == "":
			texts = append(texts, "empty")
		case v.Type.Kind == value.Struct:
			texts = append(texts, words(v.Elems))
		case len(v.Type.Consts) > 0:
			texts = append(texts, text[strings.LastIndex(text, ".")+1:])
		default:
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}

// nameOf names a test for its goal: Acquire_b_false_just_before_30s.
func (p *planner) nameOf(g *goal) string {
	a := &p.sig.Actions[g.Action]
	key := g.Key() + string(g.Results)
	name, ok := p.labelNames[key]
	if !ok {
		values := clean(words(value.Decode(a.Params, g.Args)) + " " + words(value.Decode(a.Results, g.Results)))
		name = strings.TrimRight(a.Name+"_"+strings.TrimLeft(values[:min(len(values), maxWords)], "_"), "_.")
		p.labelNames[key] = name
	}
	if g.probe == anyTime {
		return name
	}
	bound := g.bound.Bound
	if g.bound.Op.Upper() {
		bound -= int64(p.opt.Tolerance)
	} else {
		bound += int64(p.opt.Tolerance)
	}
	phrase := "at_%s"
	switch at := g.at[0].Bound; {
	case g.probe == noDelay:
		return name + "_at_once"
	case g.probe == leastDelay:
		return name + "_after_1ns"
	case g.probe == branches:
		phrase = "near_%s_with_clocks_running"
	case g.probe == together:
		phrase = "at_%s_on_two_clocks"
	case g.probe == partOfPeriod:
		phrase = "well_before_%s"
	case g.probe == longIdle:
		phrase = "long_after_%s"
	case at < bound:
		phrase = "just_before_%s"
	case at > bound:
		phrase = "just_after_%s"
	}
	return name + "_" + fmt.Sprintf(phrase, clean(p.sig.TimeText(bound)))
}

// unique returns a name that no test has yet: the given one, or one that tells what came before.
func (p *planner) unique(name string, d *draft) string {
	if p.names[name] && d != nil && d.parent != nil && d.parent.parent != nil {
		name += "_after_" + p.sig.Actions[d.parent.by.Action].Name
	}
	base := name
	for n := 2; p.names[name]; n++ {
		name = fmt.Sprint(base, "_", n)
	}
	p.names[name] = true
	return name
}
