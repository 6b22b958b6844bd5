//go:build linux

package main

import (
	"bytes"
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
)

// BenchmarkServe measures the program as it is shipped, on the sample closet.
func BenchmarkServe(b *testing.B) {
	program := filepath.Join(b.TempDir(), "wardrobe")
	runProgram(b, "go", os.Environ(), "build", "-o", program, ".")
	env := scratchEnv(b)
	runProgram(b, program, env, "seed")
	b.Run("Start", func(b *testing.B) { benchmarkStart(b, program, env) })
	b.Run("Upload12MP", func(b *testing.B) { benchmarkUpload(b, startServer(b, program, env...)) })
}

// benchmarkStart times a start until the closet has been listed, and then reads its memory.
func benchmarkStart(b *testing.B, program string, env []string) {
	var ready []time.Duration
	var memory float64
	for b.Loop() {
		began := time.Now()
		s := startServer(b, program, env...)
		s.get(b, "/api/v1/closets/default/garments", http.StatusOK)
		ready = append(ready, time.Since(began))
		time.Sleep(100 * time.Millisecond) // for the background jobs to settle
		memory = max(memory, residentMiB(b, s.Process.Pid))
		s.stop(b)
	}
	reportTimes(b, "ready", ready)
	b.ReportMetric(memory, "idle-MiB")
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

func reportTimes(b *testing.B, name string, times []time.Duration) {
	if len(times) == 0 {
		b.Fatalf("nothing was timed for %s", name)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
}

func residentMiB(b *testing.B, pid int) float64 {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	var size, resident int
	if err == nil {
		_, err = fmt.Sscan(string(statm), &size, &resident)
	}
	if err != nil {
		b.Fatal(err)
	}
	return float64(resident*os.Getpagesize()) / (1 << 20)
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
func photoForm(b *testing.B, picture []byte) (contentType string, body *bytes.Buffer) {
	comment := fmt.Appendf([]byte{0xff, 0xfe, 0, 18}, "%016x", rand.Uint64())
	body = new(bytes.Buffer)
	form := multipart.NewWriter(body)
	part, err := form.CreateFormFile("photos", "shirt.jpg")
	if err == nil {
		_, err = part.Write(slices.Concat(picture[:2], comment, picture[2:]))
	}
	if err != nil || form.Close() != nil {
		b.Fatal(err)
	}
	return form.FormDataContentType(), body
}
