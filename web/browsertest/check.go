package browsertest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"wardrobe/internal/sharedtest"

	"github.com/chromedp/chromedp"
)

// seriousFindings takes further options for axe-core. It skips the rules that find nothing serious.
const seriousFindings = `axe.run({
	resultTypes: ["violations"], selectors: false,
	rules: Object.fromEntries(axe._audit.rules.filter(r => ["minor", "moderate"].includes(r.impact)).map(r => [r.id, {enabled: false}])),
	%s
}).then(result => result.violations
	.filter(v => v.impact === "serious" || v.impact === "critical")
	.map(v => v.id + ": " + v.help + ": " + v.nodes.slice(0, 3).map(n => n.html.slice(0, 160)).join(" | ")))`

func readAxe(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(sharedtest.Root(), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		sharedtest.Missing(t, "axe-core; run npm ci")
	}
	return string(source)
}

// Check fails the test if the page, in light or dark, has a serious axe-core
// finding, is wider than the screen or, on a phone, has a small touch target. name is that of its screenshots.
func (b *Browser) Check(name string) {
	b.t.Helper()
	if Eval[bool](b, `typeof axe === "undefined"`) {
		Eval[chromedp.Void](b, b.axe)
	}
	if width := Eval[int64](b, "document.documentElement.scrollWidth"); width > b.screen.Width {
		b.t.Errorf("%s is %d px wide on a screen of %d", name, width, b.screen.Width)
	}
	b.checkTargets(name)
	// The schemes differ only in color, so the other rules are run once.
	b.checkScheme(name, "dark", `runOnly: ["color-contrast", "link-in-text-block"]`)
	b.checkScheme(name, "light", "")
}

func (b *Browser) checkScheme(name, scheme, axeOptions string) {
	b.t.Helper()
	b.useScheme(scheme)
	for _, finding := range Eval[[]string](b, fmt.Sprintf(seriousFindings, axeOptions)) {
		b.t.Errorf("%s, %s: %s", name, scheme, finding)
	}
	if folder := os.Getenv("WARDROBE_SCREENSHOTS"); folder != "" {
		b.screenshot(filepath.Join(folder, fmt.Sprintf("%s-%s-%s.png", name, b.screen.Name, scheme)))
	}
}

// screenshot stretches the window to the page, so that the bottom bar is at the bottom.
func (b *Browser) screenshot(path string) {
	b.t.Helper()
	const tallest = 2400
	height := Eval[int64](b, "document.documentElement.scrollHeight")
	b.Do(chromedp.EmulateViewport(b.screen.Width, min(height, tallest)))
	image := run(b, "taking a screenshot", chromedp.CaptureScreenshot())
	b.Do(chromedp.EmulateViewport(b.screen.Width, b.screen.Height))
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, image, 0o600)); err != nil {
		b.t.Fatal(err)
	}
}
