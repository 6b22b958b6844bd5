//go:build unix

package main

import (
	"encoding/json"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"wardrobe/weather/weathertest"
)

// running is a `wardrobe serve` process on a free loopback port.
type running struct {
	*exec.Cmd
	URL      string `json:"url"`
	PhoneURL string `json:"phone_url"`
}

// scratchEnv is a whole environment, with an empty data folder, no model and scripted weather.
func scratchEnv(t testing.TB) []string {
	weather := weathertest.NewServer(t).URL
	return []string{
		"WARDROBE_DATA=" + t.TempDir(),
		"WARDROBE_WEATHER_URL=" + weather, "WARDROBE_GEOCODE_URL=" + weather, "WARDROBE_WEATHER_FALLBACK_URL=" + weather,
	}
}

func startServer(t testing.TB, program string, env ...string) *running {
	t.Helper()
	s := &running{Cmd: exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--json")}
	s.Env = env
	stdout, err := s.StdoutPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = s.Process.Kill() // both fail once it has been stopped
		_ = s.Wait()
	})
	if err := json.NewDecoder(stdout).Decode(s); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *running) stop(t testing.TB) {
	t.Helper()
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := s.Wait(); err != nil {
		t.Fatal(err)
	}
}

func (s *running) get(t testing.TB, path string, want int) string {
	t.Helper()
	resp, err := http.Get(s.URL + path)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil || resp.StatusCode != want {
		t.Fatalf("%s gave %d %s (%v)", path, resp.StatusCode, body, err)
	}
	return string(body)
}

func runProgram(t testing.TB, program string, env []string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = env
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestCommandsWorkWhileServing(t *testing.T) {
	const garments = "/api/v1/closets/default/garments"
	env := scratchEnv(t)
	s := startServer(t, "wardrobe", env...)
	for _, name := range []string{"White tee", "Blue jeans"} {
		runProgram(t, "wardrobe", env, "add", "--name", name)
		if got := s.get(t, garments, http.StatusOK); !strings.Contains(got, name) {
			t.Errorf("%s is not in %s", name, got)
		}
	}
	runProgram(t, "wardrobe", env, "config", "set", "password", "open sesame")
	s.get(t, garments, http.StatusUnauthorized)
	s.stop(t)

	s = startServer(t, "wardrobe", append(env, "WARDROBE_PUBLIC_URL=https://closet.example/")...)
	if s.PhoneURL != "https://closet.example" {
		t.Errorf("the phone is sent to %q", s.PhoneURL)
	}
}
