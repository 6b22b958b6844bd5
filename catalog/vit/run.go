package vit

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// Output is what a model makes of a picture. Layers and Patches hold Config.Width values for each
// patch, row after row of the picture, without the class token.
type Output struct {
	// Layers has the hidden states that were asked for, in that order.
	Layers [][]float32
	// Patches is the last hidden state, after the final norm.
	Patches []float32
	// Pooled describes the whole picture: SigLIP's pooling head, or DINOv2's class token after the final norm.
	Pooled []float32
}

// Run computes the model for a picture, on all cores. pixels is interleaved RGB, row after row,
// already normalized; width and height are multiples of the patch size. Each of layers asks for a
// hidden state before the final norm: 0 is the embedding, and n the output of the nth layer.
func (m *Model) Run(ctx context.Context, pixels []float32, width, height int, layers ...int) (Output, error) {
	if err := m.check(pixels, width, height, layers); err != nil {
		return Output{}, err
	}
	classTokens := len(m.classToken) / m.config.Width
	p := m.newPass(classTokens + width*height/(m.config.PatchSize*m.config.PatchSize))
	patches := p.state.rowRange(classTokens, p.state.rows)
	out := Output{Layers: make([][]float32, len(layers))}
	for n := 0; n <= len(m.layers); n++ {
		if n == 0 {
			p.embed(ctx, patches, pixels, width, height)
		} else {
			p.runLayer(ctx, &m.layers[n-1])
		}
		for i, asked := range layers {
			if asked == n {
				out.Layers[i] = patches.compact()
			}
		}
	}
	m.kernel.normalize(p.state, p.state, m.finalNorm)
	out.Patches, out.Pooled = patches.compact(), p.pool(ctx)
	if err := ctx.Err(); err != nil {
		return Output{}, err
	}
	return out, nil
}

func (m *Model) check(pixels []float32, width, height int, layers []int) error {
	size := m.config.PatchSize
	if width < size || height < size || width%size != 0 || height%size != 0 {
		return fmt.Errorf("a picture of %d × %d is not whole patches of %d", width, height, size)
	}
	if len(pixels) != width*height*channels {
		return fmt.Errorf("%d values are not a picture of %d × %d", len(pixels), width, height)
	}
	for _, n := range layers {
		if n < 0 || n > len(m.layers) {
			return fmt.Errorf("a model of %d layers has no hidden state %d", len(m.layers), n)
		}
	}
	return nil
}

// pass is the memory of one Run. Its views have a row for each token.
type pass struct {
	*Model
	state, queryKeyValue, attended view
	workers                        []buffers
}

// buffers belong to one worker.
type buffers struct {
	narrow, wide, scores view
	keys, values         Matrix
}

// scoreRows queries are scored at a time, so that their scores stay in the cache.
const scoreRows = 8 * tileRows

func (m *Model) newPass(tokens int) *pass {
	c := m.config
	p := &pass{
		Model:         m,
		state:         newView(tokens, c.Width),
		queryKeyValue: newView(tokens, 3*c.Width),
		attended:      newView(tokens, c.Width),
		workers:       make([]buffers, workerCount()),
	}
	for i := range p.workers {
		p.workers[i] = buffers{
			narrow: newView(maxTaskRows, c.Width),
			wide:   newView(maxTaskRows, max(c.MLPWidth, c.patchValues())),
			scores: newView(scoreRows, tokens),
		}
	}
	return p
}

// embed fills the state with the class token, the projected patches, and their positions.
func (p *pass) embed(ctx context.Context, patches view, pixels []float32, width, height int) {
	for i, value := range p.classToken {
		p.state.values[i] = value + p.positions[i]
	}
	size := p.config.PatchSize
	columns, rows := width/size, height/size
	overRows(ctx, len(p.workers), patches.rows, func(worker, from, to int) {
		flat := p.workers[worker].wide.rowRange(0, to-from).columnRange(0, p.config.patchValues())
		for i := from; i < to; i++ {
			corner := (i/columns*width + i%columns) * size
			flattenPatch(flat.row(i-from), pixels[corner*channels:], size, width)
		}
		p.kernel.multiply(patches.rowRange(from, to), flat, p.embedding)
		for i := from; i < to; i++ {
			p.addPosition(patches.row(i), i%columns, i/columns, columns, rows)
		}
	})
}

// flattenPatch orders the patch at the start of pixels by channel, row and column, as a convolution's weights are.
func flattenPatch(flat, pixels []float32, size, width int) {
	for c := range channels {
		for y := range size {
			for x := range size {
				flat[(c*size+y)*size+x] = pixels[(y*width+x)*channels+c]
			}
		}
	}
}

func (p *pass) runLayer(ctx context.Context, l *layer) {
	overRows(ctx, len(p.workers), p.state.rows, func(worker, from, to int) {
		normalized := p.workers[worker].narrow.rowRange(0, to-from)
		p.kernel.normalize(normalized, p.state.rowRange(from, to), l.norm)
		p.kernel.multiply(p.queryKeyValue.rowRange(from, to), normalized, l.queryKeyValue)
	})
	p.attend(ctx, p.queryKeyValue)
	overRows(ctx, len(p.workers), p.state.rows, func(worker, from, to int) {
		b := &p.workers[worker]
		state, change := p.state.rowRange(from, to), b.narrow.rowRange(0, to-from)
		p.kernel.multiply(change, p.attended.rowRange(from, to), l.output)
		state.add(change, l.attentionScale)
		state.add(p.runMLP(b, state, l.mlp), l.mlpScale)
	})
}

// attend fills a row of attended for each row of queries, from the keys and values of all the tokens.
func (p *pass) attend(ctx context.Context, queries view) {
	width := p.config.Width
	size := width / p.config.Heads
	scale := float32(1 / math.Sqrt(float64(size)))
	parallel(ctx, len(p.workers), p.config.Heads, func(worker, head int) {
		b, first := &p.workers[worker], head*size
		b.keys.packTransposed(p.queryKeyValue.columnRange(width+first, width+first+size))
		b.values.pack(p.queryKeyValue.columnRange(2*width+first, 2*width+first+size))
		for from := 0; from < queries.rows; from += scoreRows {
			to := min(queries.rows, from+scoreRows)
			scores := b.scores.rowRange(0, to-from)
			p.kernel.multiply(scores, queries.rowRange(from, to).columnRange(first, first+size), &b.keys)
			p.kernel.softmax(scores, scale)
			p.kernel.multiply(p.attended.rowRange(from, to).columnRange(first, first+size), scores, &b.values)
		}
	})
}

// runMLP returns its result in b.narrow.
func (p *pass) runMLP(b *buffers, in view, m mlp) view {
	narrow, wide := b.narrow.rowRange(0, in.rows), b.wide.rowRange(0, in.rows).columnRange(0, p.config.MLPWidth)
	p.kernel.normalize(narrow, in, m.norm)
	p.kernel.multiply(wide, narrow, m.expand)
	p.kernel.gelu(wide, p.config.Family == SigLIP)
	p.kernel.multiply(narrow, wide, m.reduce)
	return narrow
}

// pool takes the state after the final norm.
func (p *pass) pool(ctx context.Context) []float32 {
	head, width := p.pooling, p.config.Width
	if head == nil {
		return slices.Clone(p.state.row(0))
	}
	overRows(ctx, len(p.workers), p.state.rows, func(_, from, to int) {
		p.kernel.multiply(p.queryKeyValue.rowRange(from, to), p.state.rowRange(from, to), head.queryKeyValue)
	})
	query, pooled := newView(1, 3*width), newView(1, width)
	p.kernel.multiply(query, view{head.probe, 1, width, width}, head.queryKeyValue)
	p.attend(ctx, query)
	p.kernel.multiply(pooled, p.attended.rowRange(0, 1), head.output)
	pooled.add(p.runMLP(&p.workers[0], pooled, head.mlp), nil)
	return pooled.compact()
}
