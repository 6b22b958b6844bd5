//go:build linux

package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/sharedtest"
)

const phonePhoto = "phone-12mp-gps.jpg"

// BenchmarkCutout takes 12 MP JPEGs to drafts and cut-outs with the pretrained
// recognizer, in the program as `go build` makes it.
func BenchmarkCutout(b *testing.B) {
	pretrainedtest.Dir(b)
	program := buildProgram(b)
	for _, count := range []int{1, 8} {
		b.Run(fmt.Sprint("Add/", count), func(b *testing.B) { benchmarkAdd(b, program, count) })
	}
	b.Run("Upload", func(b *testing.B) {
		r := recognizerRig(b)
		r.Fill(150)
		r.Restart()
		benchmarkPagesMeanwhile(b, startServer(b, program, processOn(b, r).Env...))
		wantCutouts(b, r)
	})
}

func recognizerRig(b *testing.B) *apptest.Rig {
	r := apptest.New(b)
	pretrainedtest.InstallIn(b, r.App.ModelsDir())
	return r
}

// wantCutouts keeps a recognizer that fell back from passing for a quick one.
func wantCutouts(b *testing.B, r *apptest.Rig) {
	pictures, err := r.Closet.Photos().Pictures(b.Context())
	if err != nil || len(pictures) == 0 || pictures[0].Cutout == "" {
		b.Fatalf("the pictures are %+v, %v", pictures, err)
	}
}

// benchmarkAdd times the whole command, so with one photo it includes loading the models.
func benchmarkAdd(b *testing.B, program string, count int) {
	dir := copiesOf(b, phonePhoto, count)
	var times []time.Duration
	var cpu time.Duration
	var peakKiB int64
	for b.Loop() {
		r := recognizerRig(b)
		cmd := exec.CommandContext(b.Context(), program, "add", dir)
		cmd.Env = processOn(b, r).Env
		began := time.Now()
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		times = append(times, time.Since(began)/time.Duration(count))
		cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		peakKiB = max(peakKiB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		wantCutouts(b, r)
	}
	reportTimes(b, "photo", times)
	b.ReportMetric(float64(cpu.Milliseconds())/float64(b.N*count), "cpu-ms/photo")
	b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
}

// benchmarkPagesMeanwhile times an upload until its draft is made, and the Closet page during that.
func benchmarkPagesMeanwhile(b *testing.B, s *running) {
	picture, err := os.ReadFile(sharedtest.Path(b, filepath.Join("photo-forms", phonePhoto)))
	if err != nil {
		b.Fatal(err)
	}
	s.get(b, "/c/default/garments", http.StatusOK)
	var drafts, pages []time.Duration
	for b.Loop() {
		contentType, body := photoForm(b, picture)
		sent := time.Now()
		resp, err := http.Post(s.URL+"/api/v1/closets/default/photos", contentType, body)
		if err != nil || resp.StatusCode != http.StatusAccepted {
			b.Fatal(resp, err)
		}
		resp.Body.Close()
		for strings.Contains(s.get(b, "/api/v1/closets/default/uploads", http.StatusOK), `"waiting"`) {
			began := time.Now()
			s.get(b, "/c/default/garments", http.StatusOK)
			pages = append(pages, time.Since(began))
			time.Sleep(50 * time.Millisecond)
		}
		drafts = append(drafts, time.Since(sent))
	}
	reportTimes(b, "draft", drafts)
	reportTimes(b, "page", pages)
	time.Sleep(time.Second)
	idle, _ := residentMiB(b, s.Process.Pid)
	b.ReportMetric(idle, "after-MiB")
	s.stop(b)
	b.ReportMetric(float64(s.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MiB")
}
