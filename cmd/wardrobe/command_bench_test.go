//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"wardrobe/internal/app/apptest"
	"wardrobe/internal/sharedtest"
	"wardrobe/seed"
)

// buildProgram builds the real binary, which is smaller than the tests' own.
func buildProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "wardrobe")
	runProgram(b, "go", os.Environ(), "build", "-o", program, ".")
	return program
}

// filledEnv is the environment of a data folder whose closet has so many garments.
func filledEnv(b *testing.B, garments int) []string {
	r := apptest.New(b)
	r.Fill(garments)
	r.Restart() // leaves nothing open, as between two commands
	return processOn(b, r).Env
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

// BenchmarkCommand times whole processes: one that does nothing, and `recommend`
// over the scenarios in turn.
func BenchmarkCommand(b *testing.B) {
	program := buildProgram(b)
	timeEach := func(b *testing.B, env []string, args func(scenario string) []string) {
		var times []time.Duration
		for b.Loop() {
			for _, scenario := range seed.Scenarios() {
				began := time.Now()
				runProgram(b, program, env, args(scenario.Name)...)
				times = append(times, time.Since(began))
			}
		}
		reportTimes(b, "process", times)
	}
	b.Run("version", func(b *testing.B) {
		timeEach(b, scratchEnv(b), func(string) []string { return []string{"version"} })
	})
	for _, size := range []int{150, 1500} {
		b.Run(fmt.Sprint("recommend/", size), func(b *testing.B) {
			timeEach(b, filledEnv(b, size), func(scenario string) []string {
				return []string{"recommend", "--closet", "default", "--scenario", scenario}
			})
		})
	}
}

// BenchmarkAddFolder runs the real command on a folder of 12 MP photos, with no
// model, and reports its time for each photo and its peak memory.
func BenchmarkAddFolder(b *testing.B) {
	program := buildProgram(b)
	for _, folder := range []struct {
		photo string
		count int
	}{{"phone-12mp-gps.jpg", 16}, {"phone-12mp-gps.jpg", 160}, {"phone-12mp.heic", 4}, {"phone-12mp.heic", 40}} {
		b.Run(fmt.Sprint(folder.photo, "/", folder.count), func(b *testing.B) {
			dir := copiesOf(b, folder.photo, folder.count)
			var cpu time.Duration
			var peakKiB int64
			for b.Loop() {
				cmd := exec.CommandContext(b.Context(), program, "add", dir)
				cmd.Env = scratchEnv(b)
				if out, err := cmd.CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, out)
				}
				cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				peakKiB = max(peakKiB, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			}
			photos := float64(b.N * folder.count)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.Elapsed().Milliseconds())/photos, "ms/photo")
			b.ReportMetric(float64(cpu.Milliseconds())/photos, "cpu-ms/photo")
			b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
		})
	}
}

// copiesOf returns a folder of copies of a photo, each with an ending of its own so that none is a duplicate.
func copiesOf(b *testing.B, photo string, count int) string {
	content, err := os.ReadFile(sharedtest.Path(b, "photo-forms/"+photo))
	dir := b.TempDir()
	for n := 0; err == nil && n < count; n++ {
		err = os.WriteFile(filepath.Join(dir, fmt.Sprint(n, photo)), fmt.Append(slices.Clip(content), n), 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	return dir
}
