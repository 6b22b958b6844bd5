package llmtest

import (
	"net/http"
	"os/exec"
	"testing"
	"time"

	"wardrobe/internal/sharedtest"
)

// StartLlama runs the real llama-server, found on PATH, with a model of random
// weights that answers to any name, until the test ends. If either is absent
// the test is skipped, or failed when CI is set.
func StartLlama(t testing.TB) (baseURL string) {
	t.Helper()
	return StartLlamaWith(t, sharedtest.Path(t, "noise-model/noise.gguf"))
}

// StartLlamaWith is StartLlama with the model in a GGUF file.
func StartLlamaWith(t testing.TB, weights string) (baseURL string) {
	t.Helper()
	program := sharedtest.Program(t, "llama-server")
	port := sharedtest.FreePort(t)
	root := "http://127.0.0.1:" + port
	cmd := exec.CommandContext(t.Context(), program,
		"-m", weights, "--host", "127.0.0.1", "--port", port, "--offline", "-c", "16384", "--threads", "1", "--seed", "1")
	sharedtest.Serve(t, cmd, func() bool { return healthy(root) })
	return root + "/v1"
}

func healthy(root string) bool {
	client := http.Client{Timeout: time.Second}
	res, err := client.Get(root + "/health")
	if err != nil {
		return false
	}
	defer res.Body.Close()
	return res.StatusCode == http.StatusOK
}
