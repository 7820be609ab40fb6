package value

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// Go writes v as a Go expression, for a place of its type in the model's package. A Span must be
// Fixed. It reports false if v has no such expression.
func (v Value) Go() (expr string, ok bool) {
	ok = true
	var write func(v Value) string
	list := func(v Value) string {
		texts := v.entries(write)
		for i := 0; (v.Type.Kind == Array || v.Type.Kind == Slice) && i < len(v.Elems); i++ {
			texts = append(texts, write(v.Elems[i]))
		}
		return v.Type.Name + "{" + strings.Join(texts, ", ") + "}"
	}
	write = func(v Value) string {
		switch _, named := v.constName(); {
		case named:
		case v.Type.Kind == Duration || v.Type.Kind == Span:
			return GoDuration(time.Duration(v.Int))
		case v.Type.Kind == Slice && len(v.Elems) == 0:
			return "nil"
		case v.Type.Kind >= Struct && v.Type.Kind <= Map:
			return list(v)
		case v.Type.Kind == Pointer && len(v.Elems) > 0:
			return fmt.Sprintf("new((%s)(%s))", v.Type.Elem.Name, write(v.Elems[0]))
		case v.Ref != 0, v.Type.Kind == Error && v.Text != "", math.IsNaN(v.Float), math.IsInf(v.Float, 0):
			ok = false
		}
		return v.String()
	}
	return write(v), ok
}

var goUnits = []struct {
	name string
	size time.Duration
}{
	{"time.Hour", time.Hour}, {"time.Minute", time.Minute}, {"time.Second", time.Second},
	{"time.Millisecond", time.Millisecond}, {"time.Microsecond", time.Microsecond},
}

// GoDuration writes a duration as a careful person would: 30*time.Second - 1.
func GoDuration(d time.Duration) string {
	for _, unit := range goUnits {
		for _, off := range []time.Duration{0, 1, -1, 2, -2} {
			if whole := d - off; whole != 0 && whole%unit.size == 0 {
				text := strings.TrimPrefix(fmt.Sprintf("%d*%s", whole/unit.size, unit.name), "1*")
				if off == 0 {
					return text
				}
				return fmt.Sprintf("%s%+d", text, int64(off))
			}
		}
	}
	return fmt.Sprint(int64(d))
}
