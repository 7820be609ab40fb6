// Command regen writes the Cord parser from its grammar. It needs ANTLR 4.13.2, as "antlr4".
package main

import (
	"go/format"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

// Each rule of ANTLR's Go output ends in a jump that cannot be reached, which go vet refuses. Its
// purpose is to use the label, so it moves to where the compiler cannot tell that it is dead.
var deadJump = regexp.MustCompile(`\treturn localctx\n\tgoto errorExit[^\n]*\n`)

func main() {
	if err := regenerate("Cord.g4", "internal/parser"); err != nil {
		log.Fatal(err)
	}
}

func regenerate(grammar, dir string) error {
	scratch, err := os.MkdirTemp("", "cord")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	antlr := exec.Command("antlr4", "-Dlanguage=Go", "-Werror", "-no-listener", "-package", "parser", "-o", scratch, grammar)
	antlr.Stdout, antlr.Stderr = os.Stdout, os.Stderr
	if err := antlr.Run(); err != nil {
		return err
	}
	for _, name := range []string{"cord_lexer.go", "cord_parser.go"} {
		text, err := os.ReadFile(filepath.Join(scratch, name))
		if err != nil {
			return err
		}
		text = deadJump.ReplaceAll(text, []byte("\tif false {\n\t\tgoto errorExit\n\t}\n\treturn localctx\n"))
		if text, err = format.Source(text); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
