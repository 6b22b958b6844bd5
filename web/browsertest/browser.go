// Package browsertest drives the web app in a real Chromium. A test fails on any
// console error, and Check also looks for faults of accessibility and layout.
//
// With WARDROBE_SCREENSHOTS naming a folder, Check saves pictures there.
package browsertest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// stepTimeout only ends a test that has gone wrong, so it leaves room for a busy machine.
const stepTimeout = 2 * time.Minute

// Screen is the size of the browser's window.
type Screen struct {
	Name          string
	Width, Height int64
}

// Screens returns a phone and a desktop.
func Screens() []Screen { return []Screen{{"phone", 390, 844}, {"desktop", 1280, 860}} }

// Browser is one tab on the app. Its methods take CSS selectors, and end the test if they fail.
type Browser struct {
	t      *testing.T
	ctx    context.Context
	base   string
	screen Screen
	axe    string
	// noWorker names the script that hides service workers from the pages.
	noWorker page.ScriptIdentifier

	mu       sync.Mutex
	errors   []string
	expected []string
}

// Each runs walk as a subtest on each screen. serve starts an app for it, and returns its address.
func Each(t *testing.T, serve func(*testing.T) string, walk func(*testing.T, *Browser)) {
	t.Helper()
	for _, screen := range Screens() {
		t.Run(screen.Name, func(t *testing.T) { walk(t, New(t, serve(t), screen)) })
	}
}

// New opens a browser on the app at base. Without Chromium or axe-core the
// test is skipped, unless CI is set.
func New(t *testing.T, base string, screen Screen) *Browser {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are not short")
	}
	b := &Browser{t: t, base: base, screen: screen, axe: readAxe(t), ctx: newWindow(t)}
	b.watchConsole()
	b.Do(chromedp.EmulateViewport(screen.Width, screen.Height))
	b.useScheme("light")
	hiding, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete Navigator.prototype.serviceWorker"})
	if err != nil {
		t.Fatal(err)
	}
	b.noWorker = hiding.Identifier
	return b
}

// AllowServiceWorker lets the pages that are opened from now on start one. Without this they
// are as over plain HTTP, and no request is made in the background.
func (b *Browser) AllowServiceWorker() {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: b.noWorker}); err != nil {
		b.t.Fatal(err)
	}
}

func (b *Browser) watchConsole() {
	messages := chromedp.Console(b.ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException {
				b.mu.Lock()
				b.errors = append(b.errors, m.Text+" at "+m.URL)
				b.mu.Unlock()
			}
		}
	}()
	b.t.Cleanup(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, text := range b.errors {
			if !slices.ContainsFunc(b.expected, func(part string) bool { return strings.Contains(text, part) }) {
				b.t.Errorf("console error: %s", text)
			}
		}
	})
}

// ExpectStatus allows the console error that a reply with that HTTP status causes.
func (b *Browser) ExpectStatus(status int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.expected = append(b.expected, fmt.Sprintf("status of %d", status))
}

// ExpectNoConnection allows the console errors of requests that reach no server.
func (b *Browser) ExpectNoConnection() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.expected = append(b.expected, "net::ERR_", "when fetching the script")
}

func run[T any](b *Browser, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, stepTimeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v", what, err)
	}
	return result
}

// Do runs steps for which there is no method.
func (b *Browser) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, "in the browser", chromedp.Steps(steps...))
}

// Eval returns the value of a JavaScript expression, awaiting a promise.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, "running a script", chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// BeforeEachPage has a script run at the start of every page from now on.
func (b *Browser) BeforeEachPage(script string) {
	b.t.Helper()
	if _, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.t.Fatal(err)
	}
}

// Open loads a path of the app.
func (b *Browser) Open(path string) {
	b.t.Helper()
	run(b, "opening "+path, chromedp.Navigate(b.base+path))
}

// Click clicks something that stays on the page.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	run(b, "clicking "+selector, click(selector))
}

// click centers its target first, clear of the bars at the screen's edge.
func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Steps(
		chromedp.WaitVisible(chromedp.CSS(selector)),
		chromedp.WaitEnabled(chromedp.CSS(selector)),
		chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`document.querySelector(%q).scrollIntoView({block: "center", inline: "center"})`, selector)),
		chromedp.Click(chromedp.CSS(selector)),
	)
}

// Follow clicks a link or a button, and waits for the page that it leads to.
func (b *Browser) Follow(selector string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, stepTimeout)
	defer cancel()
	if _, err := chromedp.RunResponse(ctx, click(selector)); err != nil {
		b.t.Fatalf("following %s: %v", selector, err)
	}
}

// Fill replaces the value of a field.
func (b *Browser) Fill(selector, value string) {
	b.t.Helper()
	run(b, "filling "+selector, chromedp.SetValue(chromedp.CSS(selector), value))
}

// Upload chooses files in a file input.
func (b *Browser) Upload(selector string, paths ...string) {
	b.t.Helper()
	run(b, "uploading to "+selector, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Text waits for an element to show, and returns its text.
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	b.Wait(selector)
	return run(b, "reading "+selector, chromedp.Text(chromedp.CSS(selector)))
}

// Wait waits for an element to show.
func (b *Browser) Wait(selector string) {
	b.t.Helper()
	run(b, "waiting for "+selector, chromedp.WaitVisible(chromedp.CSS(selector)))
}

// Want fails the test unless the element's text holds want.
func (b *Browser) Want(selector, want string) {
	b.t.Helper()
	if got := b.Text(selector); !strings.Contains(got, want) {
		b.t.Fatalf("%s reads %q, which lacks %q", selector, got, want)
	}
}

// WantToast is Want for the message that follows a write, even once it has faded.
func (b *Browser) WantToast(want string) {
	b.t.Helper()
	if got := run(b, "reading the toast", chromedp.TextContent(chromedp.CSS(".toast"))); !strings.Contains(got, want) {
		b.t.Fatalf("the toast reads %q, which lacks %q", got, want)
	}
}

// useScheme also stills the page, so that nothing is caught halfway.
func (b *Browser) useScheme(scheme string) {
	b.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}); err != nil {
		b.t.Fatal(err)
	}
}
