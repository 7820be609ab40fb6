package explorer

import (
	"syscall"
	"unsafe"
)

// preferHugePages saves a table that is read at random most of its address translations. It is only
// advice, so an error changes nothing.
func preferHugePages[T uint64 | byte](table []T) {
	const hugePage = 2 << 20
	start := unsafe.Pointer(unsafe.SliceData(table))
	all := unsafe.Slice((*byte)(start), cap(table)*int(unsafe.Sizeof(T(0))))
	if skip := int(-uintptr(start) % hugePage); len(all) >= skip+hugePage {
		_ = syscall.Madvise(all[skip:][:(len(all)-skip)&^(hugePage-1)], syscall.MADV_HUGEPAGE)
	}
}
