//go:build !linux

package explorer

func preferHugePages[T uint64 | byte]([]T) {}
