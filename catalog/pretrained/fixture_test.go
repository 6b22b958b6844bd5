package pretrained

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wardrobe/catalog/vit"
	"wardrobe/internal/wardrobe"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// tiny returns a small real model and its checkpoint. As in SigLIP's, tensors that are not needed come first.
func tiny(name string, family vit.Family) (*Model, []byte) {
	file := must(os.ReadFile("../vit/testdata/tiny-" + name + ".safetensors"))
	dataStart, size := 8+int64(binary.LittleEndian.Uint64(file)), int64(len(file))
	var tensors map[string]struct {
		Offsets [2]int64 `json:"data_offsets"`
	}
	must(0, json.Unmarshal(file[8:dataStart], &tensors))
	first := size
	for name, tensor := range tensors {
		if name[0] >= 'a' { // outputs are named for a size
			first = min(first, dataStart+tensor.Offsets[0])
		}
	}
	config := vit.Config{Family: family, PatchSize: 3, Grid: 5, Width: 22, MLPWidth: 66, Layers: 2, Heads: 2}
	var packed bytes.Buffer
	must(0, vit.Convert(&packed, config, bytes.NewReader(file)))
	sum := func(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
	return &Model{
		Name: name, Repository: "tests/" + name, Revision: "abc123", config: config,
		checkpoint: checkpoint{size, spans{{0, dataStart}, {first, size}}, sum(slices.Concat(file[:dataStart], file[first:]))},
		weights:    weights{int64(packed.Len()), sum(packed.Bytes()), crc32.Checksum(packed.Bytes(), crc32.MakeTable(crc32.Castagnoli))},
	}, file
}

// rig is two tiny models, a hub on loopback that serves them, and a folder to install them in.
type rig struct {
	*testing.T
	models set
	dir    string
	hub    hub
	// files holds each checkpoint by its path on the hub.
	files map[string][]byte

	mu sync.Mutex
	// handler answers the nth request, from 1.
	handler  func(w http.ResponseWriter, r *http.Request, file []byte, n int)
	requests []string
}

func serveFile(w http.ResponseWriter, r *http.Request, file []byte, _ int) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file))
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t, dir: filepath.Join(t.TempDir(), "models"), files: map[string][]byte{}, handler: serveFile}
	for family, name := range []string{vit.SigLIP: "siglip", vit.DINOv2: "dinov2"} {
		m, file := tiny(name, vit.Family(family))
		r.models, r.files["/tests/"+name+"/resolve/abc123/model.safetensors"] = append(r.models, m), file
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		r.requests = append(r.requests, request.Header.Get("Range"))
		handler, n := r.handler, len(r.requests)
		r.mu.Unlock()
		handler(w, request, r.files[strings.TrimPrefix(request.URL.Path, "/cdn")], n)
	}))
	t.Cleanup(server.Close)
	r.hub = newHub(server.URL + "/")
	r.hub.pause = time.Millisecond
	return r
}

// serve replaces the handler, and forgets the requests so far.
func (r *rig) serve(handler func(http.ResponseWriter, *http.Request, []byte, int)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.handler, r.requests = handler, nil
}

func (r *rig) ranges() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.requests)
}

func (r *rig) install(options Options) error {
	return r.models.install(r.Context(), r.dir, options, r.hub)
}

func (r *rig) mustInstall(options Options) {
	r.Helper()
	if err := r.install(options); err != nil {
		r.Fatal(err)
	}
	r.want(Installed)
	if names := must(filepath.Glob(filepath.Join(r.dir, "*"))); len(names) != 1+len(r.models) {
		r.Errorf("more than the lock and the weights: %v", names)
	}
}

func (r *rig) want(state State) Status {
	r.Helper()
	status := r.models.status(r.dir, (*Model).verify)
	if status.State != state {
		r.Fatalf("got %+v, want %s", status, state)
	}
	return status
}

func (r *rig) wantCode(err error, code string) {
	r.Helper()
	if got := wardrobe.MessageOf(err); got.Code != code {
		r.Fatalf("got %v, want %s", got, code)
	}
}

func flipped(content []byte) []byte {
	content = slices.Clone(content)
	content[len(content)-9] ^= 1
	return content
}

func writeFile(path string, content []byte) {
	must(0, os.MkdirAll(filepath.Dir(path), 0o700))
	must(0, os.WriteFile(path, content, 0o600))
}

// cutting drops the connection after so many bytes of a body.
type cutting struct {
	http.ResponseWriter
	left int
}

func (c *cutting) Write(p []byte) (int, error) {
	n, err := c.ResponseWriter.Write(p[:min(len(p), c.left)])
	if c.left -= n; n < len(p) {
		_ = http.NewResponseController(c.ResponseWriter).Flush()
		panic(http.ErrAbortHandler)
	}
	return n, err
}
