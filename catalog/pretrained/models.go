// Package pretrained installs the optional models into a folder, and lends them to callers.
//
// Each model is one file, NAME.weights, which vit.Convert makes from the publisher's checkpoint.
// An unfinished download is NAME.download. Only Install uses the network.
package pretrained

import (
	"io"
	"path/filepath"

	"wardrobe/catalog/vit"
)

// Model is a published checkpoint at one revision. It must not be changed.
type Model struct {
	Name string
	// Repository and Revision name the checkpoint on the Hugging Face Hub.
	Repository, Revision string

	config     vit.Config
	checkpoint checkpoint
	weights    weights
}

// checkpoint describes the repository's model.safetensors.
type checkpoint struct {
	size int64
	// needed holds the header and the tensors that are used. sha256 is of these bytes, joined.
	needed spans
	sha256 string
}

// weights describes what vit.Convert makes of a checkpoint.
type weights struct {
	size int64
	// sha256 admits a copy from another machine. crc32c finds damage, and is quick enough for each process to check.
	sha256 string
	crc32c uint32
}

// The models. Both are under the Apache License 2.0.
var (
	// SigLIP is only the vision tower of its checkpoint.
	SigLIP = &Model{
		Name: "siglip", Repository: "google/siglip-base-patch16-224", Revision: "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
		config: vit.Config{Family: vit.SigLIP, PatchSize: 16, Grid: 14, Width: 768, MLPWidth: 3072, Layers: 12, Heads: 12},
		checkpoint: checkpoint{
			size: 812_672_320, needed: spans{{0, 48_440}, {441_135_424, 812_672_320}},
			sha256: "7a3f735ec6fbcd13e8692385668ca17ef1c64852245c14b629e357adb95e598a",
		},
		weights: weights{size: 186_332_160, crc32c: 0xd0821304, sha256: "d6790dbca886b7448c1b92850c77e61cbe1a35aef1c29d83887a81561ababe86"},
	}
	DINOv2 = &Model{
		Name: "dinov2", Repository: "facebook/dinov2-small", Revision: "ed25f3a31f01632728cabb09d1542f84ab7b0056",
		config: vit.Config{Family: vit.DINOv2, PatchSize: 14, Grid: 37, Width: 384, MLPWidth: 1536, Layers: 12, Heads: 6},
		checkpoint: checkpoint{
			size: 88_249_960, needed: spans{{0, 88_249_960}},
			sha256: "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
		},
		weights: weights{size: 45_305_856, crc32c: 0xc34b28c8, sha256: "93a3d5a767882380608e74c04ebd6b5ff026f497378fe3b5092c98ad3d827206"},
	}
)

// set is models that are installed and removed together.
type set []*Model

// all is in the order of installing.
func all() set { return set{DINOv2, SigLIP} }

func (m *Model) weightsPath(dir string) string  { return filepath.Join(dir, m.Name+".weights") }
func (m *Model) downloadPath(dir string) string { return filepath.Join(dir, m.Name+".download") }

// span is the bytes of a file from start up to, but without, end.
type span struct{ start, end int64 }

type spans []span

func (all spans) size() (size int64) {
	for _, s := range all {
		size += s.end - s.start
	}
	return size
}

// after returns what is left once the first count bytes are taken.
func (all spans) after(count int64) (left spans) {
	for _, s := range all {
		taken := min(count, s.end-s.start)
		count -= taken
		if s.start += taken; s.start < s.end {
			left = append(left, s)
		}
	}
	return left
}

// of reads the spans of a whole file, joined.
func (all spans) of(whole io.ReaderAt) io.Reader {
	var parts []io.Reader
	for _, s := range all {
		parts = append(parts, io.NewSectionReader(whole, s.start, s.end-s.start))
	}
	return io.MultiReader(parts...)
}

// excerpt reads joined spans at the offsets that they have in the whole file. A read must lie within one span.
type excerpt struct {
	spans  spans
	joined io.ReaderAt
}

func (e excerpt) ReadAt(p []byte, offset int64) (int, error) {
	for i, s := range e.spans {
		if s.start <= offset && offset < s.end {
			return io.NewSectionReader(e.joined, e.spans[:i].size(), s.end-s.start).ReadAt(p, offset-s.start)
		}
	}
	return 0, io.ErrUnexpectedEOF
}
