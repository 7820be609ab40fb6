package trace

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// stored is a trace file as users keep it. Every later release must read it so.
const stored = `{"time":0,"kind":"call","msg":"Acquire(\"a\")","result":"true"}
{"time":29.999999999,"kind":"event","msg":"Expired(\"a\")"}
{"time":30,"kind":"wait"}
`

func TestStoredFileOpens(t *testing.T) {
	want := Trace{{0, Call, `Acquire("a")`, "true"}, {30*time.Second - 1, Event, `Expired("a")`, ""}, {Time: 30 * time.Second, Kind: Wait}}
	for _, text := range []string{stored, "\ufeff" + strings.ReplaceAll(stored, "\n", "\r\n\r\n")} {
		if got, _, err := Read("f", strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	}
	var written strings.Builder
	if _, err := want.WriteTo(&written); err != nil || written.String() != stored {
		t.Errorf("wrote %s, %v", &written, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(stored)
	f.Fuzz(func(t *testing.T, text string) {
		first, _, err := Read("f", strings.NewReader(text))
		if err != nil {
			return
		}
		var written strings.Builder
		_, _ = first.WriteTo(&written)
		if second, _, err := Read("f", strings.NewReader(written.String())); err != nil || !slices.Equal(first, second) {
			t.Errorf("%v comes back as %v, %v", first, second, err)
		}
	})
}
