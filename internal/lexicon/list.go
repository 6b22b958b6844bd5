package lexicon

import "slices"

// with returns list with value in it once. It never writes to list's array.
func with[S ~[]T, T comparable](list S, value T) S {
	if slices.Contains(list, value) {
		return list
	}
	return append(slices.Clip(list), value)
}

// without returns list less value. It never writes to list's array.
func without[S ~[]T, T comparable](list S, value T) S {
	i := slices.Index(list, value)
	if i < 0 {
		return list
	}
	return slices.Concat(list[:i], list[i+1:])
}
