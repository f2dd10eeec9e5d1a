package rig

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

var pageAddress = regexp.MustCompile(`http://localhost:(\d+)`)

// StartWeb is like Start, with the web door open on a free port.
func StartWeb(t testing.TB, flags ...string) *Server {
	t.Helper()
	return Start(t, append([]string{"--http", "localhost:0"}, flags...)...)
}

// URL returns the address of a path, such as "/", at the web door.
func (s *Server) URL(path string) string {
	s.t.Helper()
	match := pageAddress.FindStringSubmatch(s.Stdout())
	if match == nil {
		s.t.Fatalf("the web door is shut; use StartWeb. The server printed:\n%s", s.Stdout())
	}
	return "http://127.0.0.1:" + match[1] + path
}

// Page is a tab of headless Chromium. An error in its console, which includes
// any breach of the content security policy, fails the test.
type Page struct {
	document
	ctx context.Context

	mu       sync.Mutex
	errors   []string
	expected []string
}

// Browser starts Chromium with no cookies, and returns its first tab, which is
// blank and has the size of a laptop's window.
func Browser(t testing.TB) *Page {
	t.Helper()
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(Need(t, "chromium")),
		// It has no business with anything but the test's own server.
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return newPage(t, ctx)
}

// NewTab opens another tab of the same browser, with the same cookies.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return newPage(p.t, p.ctx)
}

func newPage(t testing.TB, parent context.Context) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent)
	p := &Page{ctx: ctx}
	p.document = document{t, func(expression string) string { return Eval[string](p, expression) }}
	console := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Type == "error") {
				p.recordError(message.String())
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		listening.Wait()
		for _, text := range p.errors {
			t.Errorf("in the browser's console: %s", text)
		}
	})
	p.Do(chromedp.EmulateViewport(1280, 800))
	return p
}

func (p *Page) recordError(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.ContainsFunc(p.expected, func(part string) bool { return strings.Contains(text, part) }) {
		p.errors = append(p.errors, text)
	}
}

// ExpectError excuses, from now on, the console's errors that contain part.
func (p *Page) ExpectError(part string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.expected = append(p.expected, part)
}

// Do runs chromedp's actions in the tab.
func (p *Page) Do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	Ask(p, chromedp.Steps(steps...))
}

// Ask runs an action that has a result.
func Ask[T any](p *Page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, waitLimit)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	must(p.t, err)
	return result
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return Ask(p, chromedp.Evaluate[T](expression))
}

// Visit loads a page.
func (p *Page) Visit(url string) {
	p.t.Helper()
	p.Do(chromedp.Navigate(url))
}

// Phone makes the tab a touch screen of the given size, in CSS pixels.
func (p *Page) Phone(width, height int64) {
	p.t.Helper()
	p.Do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Screenshot saves NAME.png in the directory that SCREENSHOTS names, if it is set.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		must(p.t, os.WriteFile(filepath.Join(dir, fmt.Sprint(name, ".png")), Ask(p, chromedp.CaptureScreenshot()), 0o644))
	}
}
