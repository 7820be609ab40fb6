package cord

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func TestPiecesGiveTheWholeTree(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var machines strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&machines, "machine M%d() : C {\n    A(%d); B*\n}\n", i, i)
	}
	if parseInPieces("f", machines.String()) == nil {
		t.Error("a long text is not shared")
	}
	for _, text := range []string{machines.String(), "/*\n" + machines.String() + "*/ config C { }", machines.String() + "machine {"} {
		want, wantErrors := parseText("f", text)
		if got, errors := Parse("f", []byte(text)); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(errors, wantErrors) {
			t.Errorf("the pieces of %.20q give another tree, or %v for %v", text, errors, wantErrors)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const text = "config C {\n    action void A(string s) where s in {\"é\"};\n}\n"
	want, _ := Parse("f", []byte(text))
	utf16 := []byte{0xff, 0xfe}
	for _, r := range text {
		utf16 = append(utf16, byte(r), 0)
	}
	for _, data := range []string{"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), string(utf16)} {
		if got, diags := Parse("f", []byte(data)); want == nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %v", data, diags)
		}
	}
}
