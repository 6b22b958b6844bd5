package llmtest

import (
	"bytes"
	"net"
	"net/http"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"wardrobe/internal/sharedtest"
)

const llamaStartTimeout = time.Minute

// StartLlama runs the real llama-server, found on PATH, with a model of random
// weights that answers to any name, until the test ends. If either is absent
// the test is skipped, or failed when CI is set.
func StartLlama(t testing.TB) (baseURL string) {
	t.Helper()
	program := sharedtest.Program(t, "llama-server")
	weights := sharedtest.Path(t, "noise-model/noise.gguf")
	port := freePort(t)

	var log bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program,
		"-m", weights, "--host", "127.0.0.1", "--port", port, "--offline", "-c", "16384", "--threads", "1", "--seed", "1")
	cmd.Stdout, cmd.Stderr = &log, &log
	if err := cmd.Start(); err != nil {
		t.Fatalf("start llama-server: %v", err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // it ends by being killed, with the test's context
		close(exited)
	}()
	t.Cleanup(func() { <-exited })

	root := "http://127.0.0.1:" + port
	for deadline := time.Now().Add(llamaStartTimeout); !healthy(root); {
		select {
		case <-exited:
			t.Fatalf("llama-server exited:\n%s", &log)
		case <-time.After(50 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			t.Fatalf("llama-server was not ready in %s", llamaStartTimeout)
		}
	}
	return root + "/v1"
}

func freePort(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatalf("find a free port: %v", err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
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
