package api

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"

	"wardrobe/internal/app"
	"wardrobe/internal/wardrobe"
)

// route is one operation: what the document says of it, and what serves it.
// Fill in the first fields and pass it to answer or accept.
type route struct {
	// id is the operation's name in generated clients.
	id, method, path string
	summary, about   string
	// status is that of success; 200 unless set.
	status int
	query  []parameter
	// files names the multipart field of a route that reads files itself.
	files string

	body, reply reflect.Type
	serve       func(*call) (any, error)
}

// parameter is a value in the query. Its schema is that of example's type.
type parameter struct {
	name    string
	example any
	about   string
}

// answer completes a route that takes no JSON.
func answer[Reply any](r route, serve func(*call) (Reply, error)) route {
	r.status = cmp.Or(r.status, http.StatusOK)
	r.reply = reflect.TypeFor[Reply]()
	r.serve = func(c *call) (any, error) { return serve(c) }
	return r
}

// accept completes a route that takes a JSON object.
func accept[Body, Reply any](r route, serve func(*call, Body) (Reply, error)) route {
	r.body = reflect.TypeFor[Body]()
	return answer(r, func(c *call) (none Reply, _ error) {
		var body Body
		if err := decode(c.Request, &body); err != nil {
			return none, err
		}
		return serve(c, body)
	})
}

func (route route) handler(a *app.App) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		content, err := route.run(&call{Request: r, app: a, replyHeader: w.Header()})
		if err != nil {
			problemOf(r, err).write(w)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(route.status)
		_, _ = w.Write(append(content, '\n')) // a client that has gone cannot be told
	}
}

func (route route) run(c *call) (_ []byte, err error) {
	if strings.HasPrefix(route.path, inCloset) {
		if c.closet, err = c.app.Closet(c.PathValue("closet")); err != nil {
			return nil, err
		}
	}
	reply, err := route.serve(c)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

// call is one request to a route.
type call struct {
	*http.Request
	app *app.App
	// closet is nil unless the route's path begins with inCloset.
	closet      *app.Closet
	replyHeader http.Header
}

func (c *call) id() string { return c.PathValue("id") }

// locate names, in the reply, where in the closet the thing just made can be read.
func (c *call) locate(path string) {
	c.replyHeader.Set("Location", root+"/closets/"+url.PathEscape(c.closet.Name())+"/"+path)
}

const defaultLimit, maxLimit = 100, 1000

func limitParameter() parameter {
	return parameter{"limit", defaultLimit, "How many to give: 100 unless set, and never more than 1000."}
}

func (c *call) limit() (int, error) {
	text := c.URL.Query().Get("limit")
	if text == "" {
		return defaultLimit, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, wardrobe.Errorf(wardrobe.Invalid, "limit must be a whole number from 1 to %d, not %q", maxLimit, text)
	}
	return min(n, maxLimit), nil
}

// flag reads a parameter that is false unless set.
func (c *call) flag(name string) (bool, error) {
	text := cmp.Or(c.URL.Query().Get(name), "false")
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, wardrobe.Errorf(wardrobe.Invalid, "%s must be true or false, not %q", name, text)
	}
	return on, nil
}
