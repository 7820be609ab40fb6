package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// randomNetwork writes a small network that may use every feature of TChecker's format.
func randomNetwork(r *rand.Rand) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	small := func() string { return fmt.Sprint(r.IntN(4)) }
	clock := func() string { return pick("x", "x", "y[0]", "y[1]", "y[i%2]") }
	test := func() string {
		return pick(clock()+pick("<", "<=", "==", ">=", ">")+pick(small(), small(), "i", "a[0]+1"), pick("i", "a[i%2]", "i*2-a[1]")+pick("==", "!=", "<", ">=")+small())
	}
	statement := func() string {
		return pick(clock()+"=0", clock()+"=0", clock()+"="+small(), "x=i", "i=i+1", "i=(i+1)%3", "i=i-1", "a[i%2]="+small(), "nop", "y[0]=x",
			"if i==1 then a[0]=0 else x=0 end", "while i<2 do i=i+1 end", "i=(if a[1]>0 then 0 else 2)")
	}
	var b strings.Builder
	b.WriteString("system:random\nevent:e\nevent:f\nevent:g\nint:1:0:2:0:i\nint:2:0:2:1:a\nclock:1:x\nclock:2:y\n")
	weak, processes := r.IntN(2) == 0, 2+r.IntN(2)
	for p := range processes {
		fmt.Fprintf(&b, "process:P%d\n", p)
		locations := 2 + r.IntN(2)
		for l := range locations {
			attributes := []string{fmt.Sprintf("labels: p%dl%d", p, l)}
			if l == 0 || r.IntN(15) == 0 {
				attributes = append(attributes, "initial:")
			}
			if extra := pick("", "", "", "", "", "urgent:", "committed:", "invariant: "+clock()+pick("<=", "<")+pick("2", "3", "i+1"), "invariant: i<2"); extra != "" {
				attributes = append(attributes, extra)
			}
			fmt.Fprintf(&b, "location:P%d:l%d{%s}\n", p, l, strings.Join(attributes, " : "))
		}
		for range 3 + r.IntN(4) {
			event, attributes := pick("e", "e", "f", "g"), []string{"do: " + pick(statement(), statement()+"; "+statement())}
			if r.IntN(3) > 0 && (event != "g" || !weak) { // an edge of a weak party may have no guard
				attributes = append(attributes, "provided: "+pick(test(), test()+" && "+test()))
			}
			fmt.Fprintf(&b, "edge:P%d:l%d:l%d:%s{%s}\n", p, r.IntN(locations), r.IntN(locations), event, strings.Join(attributes, " : "))
		}
	}
	if b.WriteString("sync:P0@f:P1@f\n"); weak {
		fmt.Fprintf(&b, "sync:P0@g%s:P%d@g?\n", pick("", "?"), processes-1)
	}
	return b.String()
}

var (
	dotNode = regexp.MustCompile(`(?m)^ *(\d+) \[.*(intval="[^"]*").*(vloc="[^"]*")`)
	dotEdge = regexp.MustCompile(`(?m)^ *(\d+) -> (\d+) \[.*(vedge="[^"]*")`)
)

// counts is the distinct discrete states and steps of a network.
type counts struct{ States, Steps int }

// peerCounts reads them from the graph that TChecker prints.
func peerCounts(path string) (counts, error) {
	out, err := command(".", 3*time.Second, nil, "prlimit", peerMemory, "tck-reach", "-a", "covreach", "-C", "graph", path)
	names, states, steps := map[string]string{}, map[string]bool{}, map[string]bool{}
	for _, m := range dotNode.FindAllStringSubmatch(out, -1) {
		names[m[1]], states[m[2]+m[3]] = m[2]+m[3], true
	}
	for _, m := range dotEdge.FindAllStringSubmatch(out, -1) {
		// Against its own documentation, TChecker takes a weak synchronisation that no process joins.
		if m[3] != `vedge="<>"` {
			steps[names[m[1]]+m[3]+names[m[2]]] = true
		}
	}
	if err == nil && len(states) == 0 {
		err = errors.New(out)
	}
	return counts{len(states), len(steps)}, err
}

// agree compares the counts, one answer to --reach, and TChecker's counts of our export.
func agree([]string) error {
	if _, err := exec.LookPath("tck-reach"); err != nil {
		return err
	}
	e, err := newExplorers()
	defer os.RemoveAll(e.temp)
	if err != nil {
		return err
	}
	compared, exports := 0, 0
	for seed := range uint64(*networks) {
		text, path := randomNetwork(rand.New(rand.NewPCG(seed, 7))), filepath.Join(e.temp, "random.tck")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			return err
		}
		want, err := peerCounts(path)
		if err != nil {
			continue // TChecker refuses it, or does not finish
		}
		exported, err := e.compare(path, want)
		if err != nil {
			return fmt.Errorf("seed %d: %w\n%s", seed, err, text)
		}
		if compared++; exported {
			exports++
		}
	}
	fmt.Printf("TChecker explores %d of %d networks, and %d of our exports of them. All counts and answers agree.\n", compared, *networks, exports)
	return nil
}

func (e explorers) compare(path string, want counts) (exported bool, err error) {
	var got counts
	out, err := command(".", time.Minute, nil, e.cordial, "explore", "--json", path)
	if err = errors.Join(err, json.Unmarshal([]byte(out), &got)); err != nil || got != want {
		return false, errors.Join(fmt.Errorf("got %v, want %v", got, want), err)
	}
	ours, _ := command(".", time.Minute, nil, e.cordial, "explore", "--json", "--reach=p0l1,p1l1", path)
	theirs, _ := command(".", time.Minute, nil, "tck-reach", "-a", "covreach", "-l", "p0l1,p1l1", path)
	if strings.Contains(ours, `"reachable": true`) != strings.Contains(theirs, "REACHABLE true") {
		return false, fmt.Errorf("the answers differ:\n%s%s", ours, theirs)
	}
	if out, err = command(".", time.Minute, nil, e.cordial, "graph", "--format=tck", path); err == nil {
		err = os.WriteFile(path, []byte(out), 0o666)
	}
	if got, failure := peerCounts(path); err == nil && failure == nil && got != want {
		err = fmt.Errorf("the export has %v, not %v", got, want)
	} else if failure == nil {
		exported = true
	}
	return exported, err
}
