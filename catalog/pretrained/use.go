package pretrained

import (
	"context"
	"errors"
	"io/fs"
	"os"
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

func borrow(m *Model, dir string) (*mapping, error) {
	path := m.weightsPath(dir)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	mappings.Lock()
	defer mappings.Unlock()
	if err := m.verifyOnce(file); err != nil {
		return nil, err
	}
	shared := mappings.byPath[path]
	if shared == nil {
		shared = &mapping{path: path}
		if shared.memory, err = mmap.Map(file, mmap.RDONLY, 0); err != nil {
			return nil, err
		}
		if shared.model, err = vit.Load(m.config, shared.memory); err != nil {
			return nil, errors.Join(err, shared.memory.Unmap())
		}
		mappings.byPath[path] = shared
	}
	shared.users++
	return shared, nil
}

func (shared *mapping) giveBack() {
	mappings.Lock()
	defer mappings.Unlock()
	if shared.users--; shared.users == 0 {
		delete(mappings.byPath, shared.path)
		_ = shared.memory.Unmap() // it fails only for what is not a mapping
	}
}
