package pages

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
	"wardrobe/web/access"
	"wardrobe/web/httpstatus"
)

// visit is one request for a page of one closet.
type visit struct {
	*site
	// app is the closet's. It reaches no other closet if the visitor gave only this one's password.
	app    *app.App
	w      http.ResponseWriter
	r      *http.Request
	ctx    context.Context
	closet *app.Closet
	// writer is made on first use, and so after any change to the settings or the closet.
	writer *words.Writer
	// change is nil unless the handler is recorded.
	change *app.Change
}

type visitKey struct{}

// begin returns a visit even with an error: one to the person's own closet, in
// whose frame the error can be shown.
func (s *site) begin(w http.ResponseWriter, r *http.Request) (*visit, error) {
	v := &visit{site: s, app: access.AppFor(r, s.app), w: w, r: r}
	v.ctx = context.WithValue(r.Context(), visitKey{}, v)
	var err error
	if name := r.PathValue("closet"); name == "" {
		v.closet = v.firstCloset()
	} else if v.closet, err = v.app.LinkedCloset(name); err != nil {
		v.closet, err = v.firstCloset(), httpstatus.With(http.StatusNotFound, err)
	}
	v.app = v.closet.App()
	return v, err
}

// visiting returns the visit that a template is rendered for, or nil for a page
// that is written as a file.
func visiting(ctx context.Context) *visit {
	v, _ := ctx.Value(visitKey{}).(*visit)
	return v
}

// link returns the address of a path, such as "/garments", in the closet being visited.
func link(ctx context.Context, path string) string {
	return closetLink(visiting(ctx).closet.Name(), path)
}

func closetLink(closet, path string) string { return "/c/" + url.PathEscape(closet) + path }

func (v *visit) units() wardrobe.Units { return v.app.Settings().Units }

func (v *visit) words() words.Writer {
	if v.writer == nil {
		v.writer = new(v.closet.Writer(v.ctx, words.Page))
	}
	return *v.writer
}

// show answers with content inside the app's frame.
func (v *visit) show(title string, content templ.Component) error {
	return v.showStatus(http.StatusOK, title, content)
}

func (v *visit) showStatus(status int, title string, content templ.Component) error {
	return write(v.ctx, v.w, status, frame(title, v.takeFlash(), content))
}

// showAgain shows a form with the reason that it was refused, if err is not nil. content
// must be built on the same form. An internal error is returned, for the error page.
func (v *visit) showAgain(f *form, err error, title string, content templ.Component) error {
	if isRefusal(err) {
		v.placeErrors(f, err, content)
	} else if err != nil {
		return err
	}
	return v.showStatus(httpstatus.Of(err), title, content)
}

// fragment answers with content alone, for the script to put in place.
func (v *visit) fragment(content templ.Component) error {
	return write(v.ctx, v.w, http.StatusOK, content)
}

// redirect ends a POST with a redirect to a path in this closet.
func (v *visit) redirect(path string) error {
	http.Redirect(v.w, v.r, link(v.ctx, path), http.StatusSeeOther)
	return nil
}

// done is redirect with a message for the next page.
func (v *visit) done(path, message string) error {
	v.setFlash(flash{Message: message})
	return v.redirect(path)
}

// undoable is done with an Undo button, which posts fields to the path undo.
func (v *visit) undoable(path, message, undo string, fields url.Values) error {
	v.setFlash(flash{Message: message, Undo: undo, Fields: fields})
	return v.redirect(path)
}

// refuse redirects to path with the reason that a button did nothing.
func (v *visit) refuse(path string, err error) error {
	if !isRefusal(err) {
		return err
	}
	return v.done(path, v.sentence(err))
}

// isRefusal reports whether err is one that the person can act on: not nil, and not internal.
func isRefusal(err error) bool { return wardrobe.KindOf(err) != wardrobe.Internal }

// back returns the path in this closet that a form's "back" field names, or fallback.
func (v *visit) back(fallback string) string {
	if path := v.r.FormValue("back"); isPlainPath(path) {
		return path
	}
	return fallback
}

// isPlainPath reports whether path, put after a closet's address, stays under it.
func isPlainPath(path string) bool {
	u, err := url.Parse(path)
	return err == nil && strings.HasPrefix(path, "/") && !strings.Contains(u.Path, "..") && !strings.Contains(u.Path, `\`)
}

// here returns the path and query of this request within its closet, for a "back" field.
func (v *visit) here() string { return strings.TrimPrefix(v.r.URL.RequestURI(), link(v.ctx, "")) }

func (v *visit) fail(err error) {
	status, cause := httpstatus.Describe(v.r, err)
	title, message := words.Text("page.failed"), v.words().Sentence(cause)
	if status == http.StatusNotFound {
		title = words.Text("page.not_found")
	}
	if v.waited() && isRefusal(err) {
		v.setFlash(flash{Message: words.Text("flash.waited_refused", "cause", message)})
	}
	if err := v.showStatus(status, title, errorPage(title, message)); err != nil {
		http.Error(v.w, message, status)
	}
}

// write renders first, so that a template's error can still become an error page.
func write(ctx context.Context, w http.ResponseWriter, status int, page templ.Component) error {
	var html bytes.Buffer
	if err := render(ctx, &html, page, nil); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	// Back must ask for a page again. The answer to a POST cannot be asked for again, so it may be kept.
	if v := visiting(ctx); v != nil && v.r.Method == http.MethodPost {
		w.Header().Set("Cache-Control", "private, no-cache")
	} else {
		w.Header().Set("Cache-Control", "no-store")
	}
	w.WriteHeader(status)
	_, _ = w.Write(html.Bytes()) // fails only if the client has disconnected
	return nil
}

// Login writes the page that asks for the password. It leads on to next.
func Login(w http.ResponseWriter, r *http.Request, status int, next, message string) {
	if err := write(r.Context(), w, status, loginPage(next, message, status == http.StatusForbidden)); err != nil {
		http.Error(w, message, status)
	}
}
