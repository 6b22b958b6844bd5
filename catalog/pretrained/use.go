package pretrained

import (
	"context"
	"errors"
	"io/fs"
	"sync"

	"github.com/edsrzf/mmap-go"

	"wardrobe/catalog/vit"
	"wardrobe/internal/wardrobe"
)

// Why models cannot be used. Install mends each.
var (
	ErrMissing = wardrobe.NotFound.Err("pretrained.missing")
	ErrPartial = wardrobe.Conflict.Err("pretrained.partial")
	ErrDamaged = wardrobe.Unreadable.Err("pretrained.damaged")
)

// Use lends both models to work, as UseOne does. One without the other is ErrPartial.
func Use(ctx context.Context, dir string, work func(siglip, dino *vit.Model) error) error {
	switch (set{SigLIP, DINOv2}).status(dir, (*Model).glance).State {
	case Partial:
		return ErrPartial
	case Damaged:
		return ErrDamaged
	}
	return UseOne(ctx, dir, SigLIP, func(siglip *vit.Model) error {
		return UseOne(ctx, dir, DINOv2, func(dino *vit.Model) error { return work(siglip, dino) })
	})
}

// UseOne lends a model to work and returns work's error, or else ErrMissing, ErrPartial or
// ErrDamaged. The weights are mapped into memory only while some call is using them, so work
// must not keep the model. Calls may overlap and nest.
func UseOne(ctx context.Context, dir string, m *Model, work func(*vit.Model) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	loan, err := borrow(m, dir)
	switch {
	case err == nil:
		defer loan.giveBack()
		return work(loan.model)
	case !errors.Is(err, fs.ErrNotExist):
		return wardrobe.Unreadable.Err("pretrained.damaged", "detail", err)
	case sizeOf(m.downloadPath(dir)) > 0:
		return ErrPartial
	}
	return ErrMissing
}

// mapping is a model in memory, shared by the calls that are using it.
type mapping struct {
	path   string
	memory mmap.MMap
	model  *vit.Model
	users  int
}

var mappings = struct {
	sync.Mutex
	byPath map[string]*mapping
}{byPath: map[string]*mapping{}}

// borrow looks at the file even if it is mapped, since it may have been removed or damaged since.
func borrow(m *Model, dir string) (*mapping, error) {
	mappings.Lock()
	defer mappings.Unlock()
	memory, err := m.mapWeights(dir)
	if err != nil {
		return nil, err
	}
	path := m.weightsPath(dir)
	if shared := mappings.byPath[path]; shared != nil {
		_ = memory.Unmap() // it fails only for what is not a mapping
		shared.users++
		return shared, nil
	}
	model, err := vit.Load(m.config, memory)
	if err != nil {
		return nil, errors.Join(err, memory.Unmap())
	}
	mappings.byPath[path] = &mapping{path, memory, model, 1}
	return mappings.byPath[path], nil
}

func (shared *mapping) giveBack() {
	mappings.Lock()
	defer mappings.Unlock()
	if shared.users--; shared.users == 0 {
		delete(mappings.byPath, shared.path)
		_ = shared.memory.Unmap() // it fails only for what is not a mapping
	}
}
