package vit

import (
	"context"
	"runtime"
	"sync/atomic"

	"github.com/sourcegraph/conc"
)

// view is a matrix within a slice, row after row.
type view struct {
	values                []float32
	rows, columns, stride int
}

// newView pads its rows by a cache line. Rows that lie a multiple of 4 KiB apart would evict each other from the cache.
func newView(rows, columns int) view {
	stride := roundUp(columns, panelWidth) + panelWidth
	return view{make([]float32, rows*stride), rows, columns, stride}
}

func (v view) row(r int) []float32 { return v.values[r*v.stride:][:v.columns] }

func (v view) rowRange(from, to int) view {
	return view{v.values[from*v.stride:], to - from, v.columns, v.stride}
}

func (v view) columnRange(from, to int) view {
	return view{v.values[from:], v.rows, to - from, v.stride}
}

// compact copies the values out, without padding.
func (v view) compact() []float32 {
	values := make([]float32, 0, v.rows*v.columns)
	for r := range v.rows {
		values = append(values, v.row(r)...)
	}
	return values
}

// add adds other to v, each column times its scale unless that is nil.
func (v view) add(other view, scale []float32) {
	for r := range v.rows {
		to, from := v.row(r), other.row(r)
		if scale == nil {
			for c := range to {
				to[c] += from[c]
			}
			continue
		}
		for c := range to {
			to[c] += from[c] * scale[c]
		}
	}
}

func roundUp(n, multiple int) int { return divideUp(n, multiple) * multiple }

func divideUp(n, by int) int { return (n + by - 1) / by }

// A task multiplies this many rows. Fewer would not repay widening the weights; more would not
// stay in the second-level cache. The largest call into C is then about half a GFLOP.
const (
	minTaskRows = 4 * tileRows
	maxTaskRows = 17 * tileRows
)

// overRows divides the rows evenly among the workers, and calls do for each range. No result
// depends on the division, since the sums of a row are always taken in the same order.
func overRows(ctx context.Context, workers, rows int, do func(worker, from, to int)) {
	tasks := roundUp(divideUp(rows, maxTaskRows), workers)
	size := max(minTaskRows, roundUp(divideUp(rows, tasks), tileRows))
	parallel(ctx, workers, divideUp(rows, size), func(worker, task int) {
		do(worker, task*size, min(rows, (task+1)*size))
	})
}

// parallel calls do once for each task, and starts no more once ctx is done.
func parallel(ctx context.Context, workers, tasks int, do func(worker, task int)) {
	var started atomic.Int64
	work := func(worker int) {
		for ctx.Err() == nil {
			task := int(started.Add(1)) - 1
			if task >= tasks {
				return
			}
			do(worker, task)
		}
	}
	var others conc.WaitGroup // it passes a panic on to the caller
	defer others.Wait()
	for worker := 1; worker < min(workers, tasks); worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
}

// workerCount is bounded because each worker has about 2 MiB of buffers.
func workerCount() int { return min(runtime.GOMAXPROCS(0), 12) }
