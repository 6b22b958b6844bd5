// Command wardrobe tells a person what to wear today, from the clothes they
// own and the forecast.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"charm.land/lipgloss/v2"
)

// softMemoryLimit makes Go collect garbage sooner as the process nears it. A large photo's
// decoder leaves as much as it uses, which would otherwise take the process past 1 GB.
const softMemoryLimit = 700 << 20

func main() { os.Exit(runProcess(time.Now)) }

// runProcess runs the process's command line and returns the exit status.
func runProcess(now func() time.Time) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	lipgloss.EnableLegacyWindowsANSI(os.Stdout)
	lipgloss.EnableLegacyWindowsANSI(os.Stderr)
	c := &cli{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv, now: now}
	return c.run(ctx, os.Args[1:])
}
