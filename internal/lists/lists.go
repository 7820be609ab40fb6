// Package lists holds what package slices lacks.
package lists

// Map returns what f makes of each element. It is nil if there are none.
func Map[T, U any](list []T, f func(T) U) []U {
	var result []U
	for _, x := range list {
		result = append(result, f(x))
	}
	return result
}
