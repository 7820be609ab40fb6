package suite

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/cordial-mbt/cordial/codegen/binding"
	"github.com/cordial-mbt/cordial/codegen/gosource"
	"github.com/cordial-mbt/cordial/explorer/driver"
	"github.com/cordial-mbt/cordial/model/value"
)

// Machine is a machine whose tests have been selected.
type Machine struct {
	*driver.Machine
	*driver.Suite
	Function, Variable, TableFile string
	Remarks                       []string // for the file's head
	ClearPools, SkipUnforced      bool
}

// Tests writes the Go file of a machine.
func Tests(m *binding.Model, machine Machine) ([]byte, error) {
	config, err := json.Marshal(machine.Config)
	if err != nil {
		return nil, err
	}
	var settings []string
	for _, d := range []struct {
		name string
		time.Duration
	}{{"Quiescence", machine.Plan.Quiescence}, {"Tolerance", machine.Plan.Tolerance}, {"Idle", machine.Idle}} {
		if d.Duration != 0 {
			settings = append(settings, d.name+": "+value.GoDuration(d.Duration))
		}
	}
	for i, on := range []bool{machine.Plan.RealTime, machine.ClearPools, machine.SkipUnforced} {
		if on {
			settings = append(settings, []string{"RealTime", "ClearPools", "SkipUnforced"}[i]+": true")
		}
	}
	var head strings.Builder
	head.WriteString("// " + gosource.Mark + "\n\n")
	for _, remark := range machine.Remarks {
		head.WriteString("// " + gosource.Comment(remark) + "\n")
	}
	return render(m, head.String()+"\n", "tests.go.tmpl", struct {
		Machine
		Settings   []string
		ConfigJSON string
	}{machine, settings, string(config)})
}
