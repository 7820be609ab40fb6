package coverage

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/cordial-mbt/cordial/internal/diag"
)

// Merge reads files that each hold a list of reports, and joins those of each machine.
func Merge(paths []string) (merged []*Report, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		bad := func(format string, args ...any) error {
			return diag.Diagnostic{Pos: diag.Pos{File: path}, Message: fmt.Sprintf(format, args...)}
		}
		var reports []Report
		if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &reports); err != nil {
			return nil, bad("this is not a coverage file: %v", err)
		}
		for _, r := range reports {
			i := slices.IndexFunc(merged, func(other *Report) bool { return other.Machine == r.Machine })
			switch {
			case r.Machine == "":
				return nil, bad("this is not a coverage file: it names no machine")
			case i < 0:
				i, merged = len(merged), append(merged, &Report{Machine: r.Machine, Goals: r.Goals})
			case !slices.EqualFunc(merged[i].Goals, r.Goals, func(a, b Goal) bool { return a.ID == b.ID }):
				return nil, bad("machine %s has other goals here than in an earlier file, so the model has changed between them", r.Machine)
			}
			merged[i].Add(r.Run())
		}
	}
	return merged, nil
}
