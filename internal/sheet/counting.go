package sheet

// sampleSize is how many values are looked at to judge a column.
const sampleSize = 100

func sampleOf[T any](values []T) []T { return values[:min(len(values), sampleSize)] }

func count[T any](values []T, is func(T) bool) (n int) {
	for _, value := range values {
		if is(value) {
			n++
		}
	}
	return n
}

// most reports whether at least half of the values, and at least one, are so.
func most(values []string, is func(string) bool) bool {
	return len(values) > 0 && 2*count(values, is) >= len(values)
}
