package browsertest

import (
	"context"
	"os"
	"sync"
	"testing"

	"wardrobe/internal/sharedtest"

	"github.com/chromedp/chromedp"
)

// chromium is the one process that tests share. It runs for as long as any has a window in it.
var chromium struct {
	sync.Mutex
	ctx     context.Context
	stop    func()
	windows int
}

// newWindow returns a window with cookies and a cache of its own, which closes with the test.
func newWindow(t *testing.T) context.Context {
	t.Helper()
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.windows == 0 {
		chromium.ctx, chromium.stop = launch(t)
	}
	chromium.windows++
	window, closeWindow := chromedp.NewContext(chromium.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(func() {
		closeWindow()
		chromium.Lock()
		defer chromium.Unlock()
		chromium.windows--
		if chromium.windows == 0 {
			chromium.stop()
		}
	})
	return window
}

func launch(t *testing.T) (_ context.Context, stop func()) {
	t.Helper()
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), launchOptions(t)...)
	ctx, closeFirstTab := chromedp.NewContext(allocator)
	stop = func() {
		closeFirstTab()
		stopProcess()
	}
	if _, err := chromedp.Run(ctx, chromedp.Steps()); err != nil {
		stop()
		t.Fatalf("starting Chromium: %v", err)
	}
	return ctx, stop
}

func launchOptions(t *testing.T) []chromedp.ExecAllocatorOption {
	t.Helper()
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(sharedtest.Program(t, "chromium", "chromium-browser", "google-chrome")), chromedp.StartTimeout(stepTimeout)}
	for _, flag := range []string{
		"headless", "hide-scrollbars", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync", "disable-dev-shm-usage", "disable-extensions",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	// These start processes that no test uses: the address bar's pop-ups, and a spare renderer.
	options = append(options, chromedp.Flag("disable-features", "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"))
	// No page lives long enough to gain from the optimizing compilers.
	options = append(options, chromedp.Flag("js-flags", "--no-turbofan --no-maglev"))
	// Chromium refuses to start as root with its sandbox on.
	return append(options, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
}
