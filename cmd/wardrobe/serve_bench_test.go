//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"wardrobe/seed"
	"wardrobe/weather/weathertest"
)

// BenchmarkServe measures the server of the program as `go build` makes it.
func BenchmarkServe(b *testing.B) {
	program := buildProgram(b)
	for _, size := range []int{150, 1500} {
		env := filledEnv(b, size)
		b.Run(fmt.Sprint("Start/", size), func(b *testing.B) { benchmarkStart(b, program, env) })
		b.Run(fmt.Sprint("StartFromDisk/", size), func(b *testing.B) { benchmarkStart(b, uncachedCopy(b, program), env) })
		b.Run(fmt.Sprint("Recommend/", size), func(b *testing.B) { benchmarkRequest(b, startServer(b, program, env...)) })
		b.Run(fmt.Sprint("AtHome/", size), func(b *testing.B) { benchmarkAtHome(b, uncachedCopy(b, program), env) })
		b.Run(fmt.Sprint("Upload12MP/", size), func(b *testing.B) { benchmarkUpload(b, startServer(b, program, env...)) })
	}
}

// benchmarkRequest times a recommendation through the API, over the scenarios in turn.
func benchmarkRequest(b *testing.B, s *running) {
	var times []time.Duration
	for b.Loop() {
		for _, scenario := range seed.Scenarios() {
			began := time.Now()
			if reply := s.sendJSON("recommendations", `{"scenario":"`+scenario.Name+`"}`); reply.status != http.StatusCreated {
				b.Fatal(reply)
			}
			times = append(times, time.Since(began))
		}
	}
	reportTimes(b, "request", times)
}

// benchmarkAtHome times what owners ask for: the saved home's weather, from a cached forecast, of a
// server that has gone idle and given its memory back. It asks the API for a new run, and the pages for Today.
func benchmarkAtHome(b *testing.B, program string, env []string) {
	const pause = 700 * time.Millisecond
	provider := weathertest.NewServer(b)
	provider.SetNow(time.Now)
	env = append(slices.Clip(env), "WARDROBE_WEATHER_URL="+provider.URL)
	runProgram(b, program, env, "config", "set", "home", "Leeds")
	s := startServer(b, program, env...)
	occasions := []string{"casual", "work", "dinner", "errands"}
	var runs, pages []time.Duration
	s.get(b, "/c/default/", http.StatusOK)
	for b.Loop() {
		time.Sleep(pause)
		began := time.Now()
		if reply := s.sendJSON("recommendations", `{"occasion":"`+occasions[len(runs)%len(occasions)]+`"}`); reply.status != http.StatusCreated {
			b.Fatal(reply)
		}
		runs = append(runs, time.Since(began))
		time.Sleep(pause)
		began = time.Now()
		s.get(b, "/c/default/", http.StatusOK)
		pages = append(pages, time.Since(began))
	}
	if asked := provider.ForecastRequests(); asked > 1 {
		b.Fatalf("the forecast was fetched %d times", asked)
	}
	reportTimes(b, "request", runs)
	reportTimes(b, "today", pages)
	time.Sleep(pause)
	idle, _ := residentMiB(b, s.Process.Pid)
	b.ReportMetric(idle, "idle-MiB")
}

// uncachedCopy returns a copy of the program that is on disk only, as after a boot. Linux maps
// nearly all of a program that was just written, and counts that as the process's memory.
func uncachedCopy(b *testing.B, program string) string {
	content, err := os.ReadFile(program)
	if err != nil {
		b.Fatal(err)
	}
	file, err := os.OpenFile(filepath.Join(b.TempDir(), "wardrobe"), os.O_WRONLY|os.O_CREATE, 0o700)
	if err != nil {
		b.Fatal(err)
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED), file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// benchmarkStart times a start until the closet has been listed, and a second later reads its memory.
func benchmarkStart(b *testing.B, program string, env []string) {
	var ready []time.Duration
	var memory, own float64
	for b.Loop() {
		began := time.Now()
		s := startServer(b, program, env...)
		s.get(b, "/api/v1/closets/default/garments", http.StatusOK)
		ready = append(ready, time.Since(began))
		time.Sleep(time.Second)
		resident, shared := residentMiB(b, s.Process.Pid)
		memory, own = max(memory, resident), max(own, resident-shared)
		s.stop(b)
	}
	reportTimes(b, "ready", ready)
	b.ReportMetric(memory, "idle-MiB")
	b.ReportMetric(own, "own-MiB")
}

// benchmarkUpload times an upload, and other requests until its draft is made.
func benchmarkUpload(b *testing.B, s *running) {
	picture := twelveMegapixels(b)
	var answered, others []time.Duration
	for b.Loop() {
		contentType, body := photoForm(b, picture)
		began := time.Now()
		resp, err := http.Post(s.URL+"/api/v1/closets/default/photos", contentType, body)
		if err != nil || resp.StatusCode != http.StatusAccepted {
			b.Fatal(resp, err)
		}
		resp.Body.Close()
		answered = append(answered, time.Since(began))
		for strings.Contains(s.get(b, "/api/v1/closets/default/uploads", http.StatusOK), `"waiting"`) {
			began := time.Now()
			s.get(b, "/api/v1/closets/default/garments", http.StatusOK)
			others = append(others, time.Since(began))
			time.Sleep(10 * time.Millisecond)
		}
	}
	reportTimes(b, "upload", answered)
	reportTimes(b, "others", others)
	b.ReportMetric(float64(len(picture))/1e6, "photo-MB")
}

// residentMiB returns a process's memory, and how much of that is mapped files.
func residentMiB(b *testing.B, pid int) (all, files float64) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	var size, resident, shared int
	if err == nil {
		_, err = fmt.Sscan(string(statm), &size, &resident, &shared)
	}
	if err != nil {
		b.Fatal(err)
	}
	page := float64(os.Getpagesize()) / (1 << 20)
	return float64(resident) * page, float64(shared) * page
}

// twelveMegapixels returns a JPEG with enough grain to be as large as a phone's.
func twelveMegapixels(b *testing.B) []byte {
	picture := image.NewYCbCr(image.Rect(0, 0, 4000, 3000), image.YCbCrSubsampleRatio420)
	grain := rand.New(rand.NewPCG(1, 2))
	for _, plane := range [][]byte{picture.Y, picture.Cb, picture.Cr} {
		for i := range plane {
			plane[i] = byte(110 + grain.IntN(20))
		}
	}
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 85}); err != nil {
		b.Fatal(err)
	}
	return encoded.Bytes()
}

// photoForm puts a comment in the JPEG, so that the closet has never seen the file.
func photoForm(t testing.TB, picture []byte) (contentType string, body *bytes.Buffer) {
	comment := fmt.Appendf([]byte{0xff, 0xfe, 0, 18}, "%016x", rand.Uint64())
	body = new(bytes.Buffer)
	form := multipart.NewWriter(body)
	part, err := form.CreateFormFile("photos", "shirt.jpg")
	if err == nil {
		_, err = part.Write(slices.Concat(picture[:2], comment, picture[2:]))
	}
	if err != nil || form.Close() != nil {
		t.Fatal(err)
	}
	return form.FormDataContentType(), body
}
