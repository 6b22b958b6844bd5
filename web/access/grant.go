package access

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

// grant is what a password opens.
type grant struct {
	// closet is empty for the household's password.
	closet string
	// secret is the household's password, or the hash of the closet's. A session lasts only while it does.
	secret string
}

// grants returns one for each password, the household's first.
func (v request) grants() []grant {
	all := []grant{{secret: v.password}}
	for closet, hash := range v.hashes {
		all = append(all, grant{closet, hash})
	}
	return all
}

// admit passes on a request whose session or bearer token opens its address, and answers any other.
func (v request) admit(next http.Handler) {
	g, ok := v.signedIn()
	if !ok {
		if g, ok = v.checkBearer(); !ok {
			return
		}
	}
	if v.opens(g, v.r.Method, v.r.URL) {
		next.ServeHTTP(v.w, v.r.WithContext(context.WithValue(v.r.Context(), closetKey{}, g.closet)))
		return
	}
	err := v.app.ConfinedTo(g.closet).CheckHousehold()
	if !v.wantsPage() {
		v.fail(err)
		return
	}
	v.options.LoginPage(v.w, v.r, http.StatusForbidden, v.returnPath(), words.Writer{Surface: words.Page}.Sentence(wardrobe.MessageOf(err)))
}

// opens reports whether a grant covers an address. A closet's covers what lies under that
// closet's own addresses, the root, the list of closets and the API's description.
// So any route that is added elsewhere is closed to it.
func (v request) opens(g grant, method string, address *url.URL) bool {
	path := address.EscapedPath()
	if g.closet == "" || method == http.MethodGet && (path == "/" || path == "/api/v1/closets" || path == "/api/v1/openapi.json") {
		return true
	}
	own := v.app.ConfinedTo(g.closet)
	for prefix, find := range map[string]func(string) (*app.Closet, error){"/c/": own.LinkedCloset, "/api/v1/closets/": own.Closet} {
		if rest, ok := strings.CutPrefix(path, prefix); ok {
			escaped, _, _ := strings.Cut(rest, "/")
			name, _ := url.PathUnescape(escaped) // a wrong escape gives no name
			_, err := find(name)
			return err == nil
		}
	}
	return false
}

type closetKey struct{}

// AppFor returns the app through which a request is to be served: a itself or, for
// someone who gave a closet's own password, one that is confined to that closet.
func AppFor(r *http.Request, a *app.App) *app.App {
	if closet, _ := r.Context().Value(closetKey{}).(string); closet != "" {
		return a.ConfinedTo(closet)
	}
	return a
}
