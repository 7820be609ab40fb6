// Package survey looks through the code that a package's tests link, for habits that do not go
// well with virtual time and cannot be seen while it runs.
package survey

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// Findings names a package with each habit, if there is one.
type Findings struct {
	Path       string // of the package that was surveyed
	PoolsTimer string // it keeps timers or channels in a sync.Pool
	RealClock  string // it reads the runtime's clock through go:linkname
	Finalizers string // it sets finalizers or cleanups
}

var (
	pooled    = regexp.MustCompile(`\.\(\*time\.Timer\)|\.\((<-)?chan\b|return time\.(NewTimer|AfterFunc)\(|return make\(chan\b`)
	linkname  = regexp.MustCompile(`(?m)^//go:linkname \w+ (time\.now|runtime\.(nanotime|walltime)1?)\b`)
	surveyed  sync.Map
	ownModule = "github.com/cordial-mbt/cordial/"
)

const format = `{{if not .Standard}}{{.ImportPath}}{{"\t"}}{{.DepOnly}}{{"\t"}}{{.Dir}}{{range .GoFiles}}{{"\t"}}{{.}}{{end}}{{end}}`

// Package surveys the package in a folder, once. Without the go command it finds nothing.
func Package(dir string) Findings {
	once, _ := surveyed.LoadOrStore(dir, sync.OnceValue(func() Findings { return survey(dir) }))
	return once.(func() Findings)()
}

func survey(dir string) (found Findings) {
	list := exec.Command("go", "list", "-e", "-deps", "-test", "-f", format, ".")
	list.Dir = dir
	out, _ := list.Output()
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(fields) < 3 {
			continue
		}
		path, _, _ := strings.Cut(fields[0], " ")
		if fields[1] == "false" && found.Path == "" {
			found.Path = path
		}
		for _, file := range fields[3:] {
			if strings.HasPrefix(path, ownModule) && !strings.HasPrefix(path, ownModule+"examples") {
				break
			}
			text, _ := os.ReadFile(filepath.Join(fields[2], file))
			if bytes.Contains(text, []byte("sync.Pool")) && pooled.Match(text) {
				found.PoolsTimer = path
			}
			if bytes.Contains(text, []byte(".SetFinalizer(")) || bytes.Contains(text, []byte(".AddCleanup(")) {
				found.Finalizers = path
			}
			if bytes.Contains(text, []byte("go:linkname")) && linkname.Match(text) {
				found.RealClock = path
			}
		}
	}
	return found
}
