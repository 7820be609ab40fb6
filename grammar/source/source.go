// Package source turns the bytes of a user's file into text.
package source

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cordial-mbt/cordial/internal/diag"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 64 << 20

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text decodes UTF-8, or UTF-16 after a byte-order mark, and ends every line with "\n". Bytes that
// are not UTF-8 become utf8.RuneError, which a parser must refuse outside comments.
func Text(path string, data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", diag.Diagnostic{Pos: diag.Pos{File: path}, Message: "the file is larger than the limit of 64 MiB"}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", diag.Diagnostic{Pos: diag.Pos{File: path}, Message: err.Error()}
	}
	return newlines.Replace(string(text)), nil
}

// Unexpected says that a character has no place where it stands.
func Unexpected(r rune) string {
	switch r {
	case utf8.RuneError, 0:
		return "bytes that are not UTF-8 text; save the file as UTF-8"
	case '“', '”', '‘', '’':
		return "a curly quote; use a plain \""
	}
	return "unexpected character " + strconv.QuoteRune(r)
}
