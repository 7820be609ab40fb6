package value

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// String writes v as reports and trace files do: "a", 1.5s, Open, [1, 2], {Key: "a"}, Publisher#1.
func (v Value) String() string {
	if name, ok := v.constName(); ok {
		return name
	}
	switch v.Type.Kind {
	case Bool:
		return strconv.FormatBool(v.Int != 0)
	case Byte, Int:
		return strconv.FormatInt(v.Int, 10)
	case Uint:
		return strconv.FormatUint(uint64(v.Int), 10)
	case Float:
		return strconv.FormatFloat(v.Float, 'g', -1, 64)
	case Duration:
		return FormatDuration(time.Duration(v.Int))
	case String:
		return strconv.Quote(v.Text)
	case Error:
		if v.Text == "" {
			return "nil"
		}
		if v.Text[0] == '?' {
			return "error(" + strconv.Quote(v.Text[1:]) + ")"
		}
		return v.Text
	case Array, Slice:
		return "[" + Join(v.Elems) + "]"
	case Struct, Map:
		return "{" + strings.Join(v.entries(Value.String), ", ") + "}"
	case Pointer, Object:
		return v.pointerText()
	case Clock:
		if v.Ref == 0 {
			return "stopped"
		}
		return "running"
	default:
		return v.spanText()
	}
}

// Join writes values with commas between them.
func Join(values []Value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.String()
	}
	return strings.Join(texts, ", ")
}

// FormatDuration is Duration.String without the zero units at its end: 1m, not 1m0s.
func FormatDuration(d time.Duration) string {
	text := d.String()
	if strings.HasSuffix(text, "m0s") {
		text = strings.TrimSuffix(text, "0s")
	}
	if strings.HasSuffix(text, "h0m") {
		text = strings.TrimSuffix(text, "0m")
	}
	return text
}

func (v Value) constName() (string, bool) {
	if len(v.Type.Consts) == 0 {
		return "", false
	}
	encoded := string(Encode(v))
	for _, c := range v.Type.Consts {
		if c.Encoded == encoded {
			return c.Name, true
		}
	}
	return "", false
}

// entries writes each field of a struct, or entry of a map, as "key: value".
func (v Value) entries(write func(Value) string) []string {
	var entries []string
	for i, f := range v.Type.Fields {
		entries = append(entries, f.Name+": "+write(v.Elems[i]))
	}
	for i := 0; v.Type.Kind == Map && i < len(v.Elems); i += 2 {
		entries = append(entries, write(v.Elems[i])+": "+write(v.Elems[i+1]))
	}
	return entries
}

func (v Value) pointerText() string {
	switch {
	case v.Ref == 0:
		return "nil"
	case v.Type.Kind == Object:
		return fmt.Sprintf("%s#%d%s", v.Type.Name, v.Ref, Join(v.Elems))
	case len(v.Elems) > 0:
		return "&" + v.Elems[0].String()
	}
	return fmt.Sprintf("&#%d", v.Ref)
}

func (v Value) spanText() string {
	switch d := FormatDuration(time.Duration(v.Int)); v.Span {
	case Elapsed:
		return "time elapsed"
	case Until:
		return "time until " + d
	default:
		return d
	}
}

// Walk calls visit for v and everything in it, in order of encoding, each with the path that Go
// code would take to it from path. What an object holds goes by the object's name instead.
func (v Value) Walk(path string, visit func(path string, v Value)) {
	visit(path, v)
	for i, e := range v.Elems {
		switch v.Type.Kind {
		case Struct:
			e.Walk(strings.TrimPrefix(path+"."+v.Type.Fields[i].Name, "."), visit)
		case Map:
			if i%2 == 1 {
				e.Walk(path+"["+v.Elems[i-1].String()+"]", visit)
			}
		case Pointer:
			e.Walk(path, visit)
		case Object:
			e.Walk(Value{Type: v.Type, Ref: v.Ref}.String(), visit)
		default:
			e.Walk(path+"["+strconv.Itoa(i)+"]", visit)
		}
	}
}
