package pretrained

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"wardrobe/catalog/vit"
)

func run(ctx context.Context, m *vit.Model) []float32 {
	return must(m.Run(ctx, make([]float32, 15*15*3), 15, 15)).Pooled
}

func mapped() int {
	mappings.Lock()
	defer mappings.Unlock()
	return len(mappings.byPath)
}

func TestConcurrentUsesShareOneMappingAndGiveItBack(t *testing.T) {
	r := newRig(t)
	r.mustInstall(Options{})
	failure := errors.New("the caller's own")
	err := UseOne(t.Context(), r.dir, r.models[0], func(outer *vit.Model) error {
		want := run(t.Context(), outer)
		var others sync.WaitGroup
		for range 8 {
			others.Go(func() {
				must(0, UseOne(t.Context(), r.dir, r.models[0], func(m *vit.Model) error {
					if m != outer || !slices.Equal(run(t.Context(), m), want) {
						t.Error("got another model")
					}
					return nil
				}))
			})
		}
		others.Wait()
		return failure
	})
	if !errors.Is(err, failure) || mapped() != 0 {
		t.Errorf("got %v, and %d models are in memory", err, mapped())
	}
}

func TestAModelInUseOutlivesItsRemoval(t *testing.T) {
	r := newRig(t)
	r.mustInstall(Options{})
	must(0, UseOne(t.Context(), r.dir, r.models[0], func(m *vit.Model) error {
		want := run(t.Context(), m)
		must(0, r.models.remove(r.dir))
		if err := UseOne(t.Context(), r.dir, r.models[0], nil); !errors.Is(err, ErrMissing) || !slices.Equal(run(t.Context(), m), want) {
			t.Errorf("the model changed, or a new use got %v", err)
		}
		return nil
	}))
}

func TestDamageIsFoundAndMended(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"one bit":   flipped,
		"cut short": func(content []byte) []byte { return content[:len(content)/2] },
		"emptied":   func([]byte) []byte { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.mustInstall(Options{})
			m := r.models[1]
			path := m.weightsPath(r.dir)
			written := must(os.Stat(path)).ModTime()
			writeFile(path, damage(must(os.ReadFile(path))))
			must(0, os.Chtimes(path, time.Time{}, written.Add(time.Hour)))
			if err := UseOne(t.Context(), r.dir, m, nil); !errors.Is(err, ErrDamaged) {
				t.Errorf("got %v", err)
			}
			if got := r.models.status(r.dir, (*Model).glance); got.State != Damaged || got.RemainingBytes != m.checkpoint.needed.size() {
				t.Errorf("got %+v", got)
			}
			r.serve(serveFile)
			if r.mustInstall(Options{}); len(r.ranges()) != len(m.checkpoint.needed) {
				t.Errorf("asked for %v", r.ranges())
			}
		})
	}
}

func TestUseSaysWhatIsWrongWithTheFolder(t *testing.T) {
	for want, file := range map[error]string{ErrMissing: "other", ErrPartial: "dinov2.download", ErrDamaged: "dinov2.weights"} {
		dir := t.TempDir()
		writeFile(dir+"/"+file, []byte("begun"))
		if err := Use(t.Context(), dir, nil); !errors.Is(err, want) {
			t.Errorf("with %s: got %v, want %v", file, err, want)
		}
	}
}

func TestAFileThatCannotBeReadIsDamagedAndNoCrash(t *testing.T) {
	r := newRig(t)
	r.mustInstall(Options{})
	m := r.models[0]
	memory := must(m.mapWeights(r.dir))
	defer func() { must(0, memory.Unmap()) }()
	must(0, os.Truncate(m.weightsPath(r.dir), 0))
	if err := m.weights.check(memory); !errors.Is(err, errChanged) {
		t.Errorf("got %v", err)
	}
}
