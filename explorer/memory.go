package explorer

import (
	"os"
	"runtime/metrics"
	"strconv"
	"strings"

	"github.com/pbnjay/memory"
)

// DefaultMemoryBudget returns half of the memory of the machine or, if that is less, of its
// control group.
func DefaultMemoryBudget() int64 {
	total := int64(memory.TotalMemory())
	if total <= 0 {
		total = 8 << 30
	}
	for _, path := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		text, _ := os.ReadFile(path)
		if limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil {
			total = min(total, limit)
		}
	}
	return total / 2
}

// MemoryInUse returns the bytes that the process holds.
func MemoryInUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
