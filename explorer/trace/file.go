package trace

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/internal/diag"
)

// MaxLine is the most bytes in a line of a trace file.
const MaxLine = 16 << 20

// line is a step as JSON. Its time counts seconds, written exactly.
type line struct {
	Time   json.RawMessage `json:"time"`
	Kind   Kind            `json:"kind"`
	Msg    string          `json:"msg,omitempty"`
	Result string          `json:"result,omitempty"`
}

// MarshalJSON writes a line of a trace file.
func (s Step) MarshalJSON() ([]byte, error) {
	seconds := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%09d", s.Time/time.Second, s.Time%time.Second), "0"), ".")
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(line{json.RawMessage(seconds), s.Kind, s.Msg, s.Result})
	return bytes.TrimSpace(b.Bytes()), err
}

// UnmarshalJSON reads a line of a trace file.
func (s *Step) UnmarshalJSON(data []byte) error {
	var l line
	if err := json.Unmarshal(data, &l); err != nil {
		return err
	}
	kind := Kind(strings.ToLower(string(l.Kind)))
	if !slices.Contains([]Kind{Call, Event, Internal, Wait}, kind) {
		return fmt.Errorf(`"kind" is %q, not call, event, internal or wait`, l.Kind)
	}
	at, err := parseSeconds(strings.Trim(string(l.Time), `"`))
	*s = Step{at, kind, l.Msg, l.Result}
	return err
}

func parseSeconds(text string) (time.Duration, error) {
	if _, exponent, _ := strings.Cut(strings.ToLower(text), "e"); len(text) < 64 && len(exponent) < 4 {
		if seconds, ok := new(big.Rat).SetString(text); ok && seconds.Sign() >= 0 {
			if d, err := time.ParseDuration(seconds.FloatString(9) + "s"); err == nil {
				return d, nil
			}
		}
	}
	return 0, errors.New(`"time" is not a number of seconds since the start`)
}

// WriteTo writes a trace file: JSON Lines, one step a line.
func (t Trace) WriteTo(w io.Writer) (int64, error) {
	var b bytes.Buffer
	for _, s := range t {
		data, err := s.MarshalJSON()
		if err != nil {
			return 0, err
		}
		b.Write(append(data, '\n'))
	}
	return b.WriteTo(w)
}

// Read reads a trace file, and gives the line of each step. name is for errors.
func Read(name string, r io.Reader) (t Trace, lines []int, err error) {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, MaxLine)
	pos := diag.Pos{File: name, Line: 1}
	for ; scanner.Scan(); pos.Line++ {
		data := bytes.TrimSpace(bytes.TrimPrefix(scanner.Bytes(), []byte("\ufeff")))
		if len(data) == 0 {
			continue
		}
		var s Step
		switch err := json.Unmarshal(data, &s); {
		case bytes.IndexByte(data, 0) >= 0:
			return nil, nil, diag.Diagnostic{Pos: pos, Message: "the file is not UTF-8 text"}
		case err != nil:
			return nil, nil, diag.Diagnostic{Pos: pos, Message: err.Error()}
		case len(t) > 0 && s.Time < t[len(t)-1].Time:
			return nil, nil, diag.Diagnostic{Pos: pos, Message: "the time is before that of the line above"}
		}
		t, lines = append(t, s), append(lines, pos.Line)
	}
	if err := scanner.Err(); err != nil {
		return nil, nil, diag.Diagnostic{Pos: pos, Message: err.Error()}
	}
	return t, lines, nil
}
