// Package svg lays diagrams out with Graphviz, which it carries as WebAssembly. It is apart from
// package diagram so that tests never link that.
package svg

import (
	"bytes"
	"context"
	"fmt"

	"github.com/goccy/go-graphviz"
)

// The most that is laid out. Graphviz needs minutes for a few times as much.
const (
	MaxStates = 300
	MaxSteps  = 1500
)

// Render lays out a diagram that is written in DOT. The result starts at the svg element.
func Render(ctx context.Context, dot string) ([]byte, error) {
	engine, err := graphviz.New(ctx)
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	g, err := graphviz.ParseBytes([]byte(dot))
	if err != nil {
		return nil, fmt.Errorf("laying out the diagram: %w", err)
	}
	defer g.Close()
	var b bytes.Buffer
	if err := engine.Render(ctx, g, graphviz.SVG, &b); err != nil {
		return nil, fmt.Errorf("laying out the diagram: %w", err)
	}
	return b.Bytes()[max(0, bytes.Index(b.Bytes(), []byte("<svg"))):], nil
}
