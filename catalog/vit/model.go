// Package vit runs vision transformers on the processor: SigLIP's vision tower and DINOv2.
//
// Convert turns a checkpoint into packed half-precision weights, Load reads those, and Model.Run
// computes what the transformers library does, with sums in float32. The arithmetic is in C,
// compiled for several kinds of processor and chosen at run time.
package vit

import "fmt"

// Family is a design of transformer, with its names for the tensors.
type Family int

const (
	// SigLIP has no class token, and pools the patches by attention.
	SigLIP Family = iota
	// DINOv2 has a class token, and scales what each layer adds.
	DINOv2
)

// Config is the shape of a model.
type Config struct {
	Family Family
	// PatchSize is the side of a patch, in pixels.
	PatchSize int
	// Grid is the side of the square of patches for which positions were learned.
	Grid int
	// Width is the number of values that describe a patch.
	Width    int
	MLPWidth int
	Layers   int
	Heads    int
}

const (
	channels = 3
	// normEpsilon is the same in both families.
	normEpsilon = 1e-6
)

// Model is a loaded transformer. It is safe for concurrent use.
type Model struct {
	config    Config
	kernel    kernel
	embedding *Matrix
	// classToken is nil in SigLIP. Where there is one, positions begins with its row.
	classToken []float32
	positions  []float32
	layers     []layer
	finalNorm  norm
	// pooling is nil in DINOv2.
	pooling *poolingHead
}

type norm struct{ gain, bias []float32 }

type mlp struct {
	norm           norm
	expand, reduce *Matrix
}

type layer struct {
	norm norm
	// queryKeyValue gives the three side by side.
	queryKeyValue, output *Matrix
	mlp                   mlp
	// The scales are nil in SigLIP.
	attentionScale, mlpScale []float32
}

// poolingHead lets one learned query, the probe, attend to all the patches.
type poolingHead struct {
	probe                 []float32
	queryKeyValue, output *Matrix
	mlp                   mlp
}

// Config returns the model's shape.
func (m *Model) Config() Config { return m.config }

// tensors supplies a model's parts by their names in the checkpoint. A packed file is these parts
// in the order of asking, so Convert and Load cannot disagree about the layout.
type tensors interface {
	vector(name string, length int) []float32
	// matrix joins the outputs of the layers, each named by what precedes "weight" and "bias".
	matrix(inputs, outputs int, prefixes ...string) *Matrix
}

func assemble(c Config, t tensors) *Model {
	if c.Family == DINOv2 {
		return assembleDINOv2(c, t)
	}
	return assembleSigLIP(c, t)
}

func assembleSigLIP(c Config, t tensors) *Model {
	const root = "vision_model."
	m := &Model{
		config:    c,
		embedding: t.matrix(c.patchValues(), c.Width, root+"embeddings.patch_embedding."),
		positions: t.vector(root+"embeddings.position_embedding.weight", c.Grid*c.Grid*c.Width),
	}
	for i := range c.Layers {
		at := fmt.Sprintf("%sencoder.layers.%d.", root, i)
		m.layers = append(m.layers, layer{
			norm:          c.norm(t, at+"layer_norm1."),
			queryKeyValue: t.matrix(c.Width, 3*c.Width, at+"self_attn.q_proj.", at+"self_attn.k_proj.", at+"self_attn.v_proj."),
			output:        t.matrix(c.Width, c.Width, at+"self_attn.out_proj."),
			mlp:           c.mlp(t, at+"layer_norm2.", at+"mlp."),
		})
	}
	m.finalNorm = c.norm(t, root+"post_layernorm.")
	m.pooling = &poolingHead{
		probe:         t.vector(root+"head.probe", c.Width),
		queryKeyValue: t.matrix(c.Width, 3*c.Width, root+"head.attention.in_proj_"),
		output:        t.matrix(c.Width, c.Width, root+"head.attention.out_proj."),
		mlp:           c.mlp(t, root+"head.layernorm.", root+"head.mlp."),
	}
	return m
}

func assembleDINOv2(c Config, t tensors) *Model {
	m := &Model{
		config:     c,
		embedding:  t.matrix(c.patchValues(), c.Width, "embeddings.patch_embeddings.projection."),
		classToken: t.vector("embeddings.cls_token", c.Width),
		positions:  t.vector("embeddings.position_embeddings", (1+c.Grid*c.Grid)*c.Width),
	}
	for i := range c.Layers {
		at := fmt.Sprintf("encoder.layer.%d.", i)
		attention := at + "attention.attention."
		m.layers = append(m.layers, layer{
			norm:           c.norm(t, at+"norm1."),
			queryKeyValue:  t.matrix(c.Width, 3*c.Width, attention+"query.", attention+"key.", attention+"value."),
			output:         t.matrix(c.Width, c.Width, at+"attention.output.dense."),
			attentionScale: t.vector(at+"layer_scale1.lambda1", c.Width),
			mlp:            c.mlp(t, at+"norm2.", at+"mlp."),
			mlpScale:       t.vector(at+"layer_scale2.lambda1", c.Width),
		})
	}
	m.finalNorm = c.norm(t, "layernorm.")
	return m
}

func (c Config) patchValues() int { return channels * c.PatchSize * c.PatchSize }

func (c Config) norm(t tensors, prefix string) norm {
	return norm{t.vector(prefix+"weight", c.Width), t.vector(prefix+"bias", c.Width)}
}

func (c Config) mlp(t tensors, normPrefix, prefix string) mlp {
	return mlp{c.norm(t, normPrefix), t.matrix(c.Width, c.MLPWidth, prefix+"fc1."), t.matrix(c.MLPWidth, c.Width, prefix+"fc2.")}
}
