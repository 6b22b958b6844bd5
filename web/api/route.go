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
	"wardrobe/internal/words"
	"wardrobe/web/access"
)

// route is one operation, with its OpenAPI description and its handler. Fill in the first fields and
// pass it to handle, handleJSON or handleFile.
type route struct {
	// id is the operation's name in generated clients.
	id, method, path string
	summary, about   string
	// status is that of success; 200 unless set.
	status int
	query  []parameter
	// files names the multipart field of a route that reads files itself.
	files string
	// oneFile says that the field takes a single file.
	oneFile bool
	// undoable says that what the route does to garments can be undone.
	undoable bool

	body, reply reflect.Type
	mediaTypes  []string
	serve       func(*call) (http.HandlerFunc, error)
}

// parameter is a value in the query. Its schema is that of example's type.
type parameter struct {
	name    string
	example any
	about   string
}

// handle completes a route that has no JSON body and replies with JSON.
func handle[Reply any](r route, serve func(*call) (Reply, error)) route {
	r.status = cmp.Or(r.status, http.StatusOK)
	r.reply = reflect.TypeFor[Reply]()
	r.serve = func(c *call) (http.HandlerFunc, error) {
		reply, err := serve(c)
		if err != nil {
			return nil, err
		}
		c.reword(&reply)
		content, err := json.Marshal(reply)
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(r.status)
			_, _ = w.Write(append(content, '\n')) // fails only if the client has disconnected
		}, err
	}
	return r
}

// handleJSON completes a route that takes and replies with JSON.
func handleJSON[Body, Reply any](r route, serve func(*call, Body) (Reply, error)) route {
	r.body = reflect.TypeFor[Body]()
	return handle(r, func(c *call) (none Reply, _ error) {
		var body Body
		if err := decode(c.Request, &body); err != nil {
			return none, err
		}
		return serve(c, body)
	})
}

// handleFile completes a route that replies with a file of one of the media types. serve validates the
// request, and returns the function that writes the file.
func handleFile(r route, serve func(*call) (http.HandlerFunc, error), mediaTypes ...string) route {
	r.status, r.mediaTypes, r.serve = cmp.Or(r.status, http.StatusOK), mediaTypes, serve
	return r
}

func (r route) handler(a *app.App) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		c := &call{Request: req, app: access.AppFor(req, a), replyHeader: w.Header()}
		write, err := r.run(c)
		if err != nil {
			c.fail(w, err)
			return
		}
		write(w, req)
	}
}

func (r route) run(c *call) (_ http.HandlerFunc, err error) {
	if strings.HasPrefix(r.path, inCloset) {
		if c.closet, err = c.app.Closet(c.PathValue("closet")); err != nil {
			return nil, err
		}
		c.app = c.closet.App()
	}
	for _, p := range r.query {
		text := cmp.Or(c.param(p.name), "false")
		if _, err := strconv.ParseBool(text); err != nil && reflect.TypeOf(p.example).Kind() == reflect.Bool {
			return nil, wrongField(p.name, "api.bad_flag", "value", text)
		}
	}
	if r.undoable {
		ctx, change := app.Undoable(c.Context())
		c.Request = c.WithContext(ctx)
		defer func() {
			if id := change.ID(); id != "" {
				c.replyHeader.Set(changeHeader, id)
			}
		}()
	}
	return r.serve(c)
}

// call is one request to a route.
type call struct {
	*http.Request
	// app is the closet's, if the route has one.
	app *app.App
	// closet is nil unless the route's path begins with inCloset.
	closet      *app.Closet
	replyHeader http.Header
}

func (c *call) id() string { return c.PathValue("id") }

func (c *call) param(name string) string { return c.URL.Query().Get(name) }

func (c *call) words() words.Writer {
	if c.closet == nil {
		return c.app.Writer(words.API)
	}
	return c.closet.Writer(c.Context(), words.API)
}

func (c *call) fail(w http.ResponseWriter, err error) { writeError(w, c.Request, c.words(), err) }

// reword gives a report or a plan the hints that a program can follow.
func (c *call) reword(reply any) {
	switch reply := reply.(type) {
	case *wardrobe.Report:
		c.words().RewordReport(reply)
	case *wardrobe.Plan:
		c.words().RewordPlan(reply)
	}
}

// setLocation sets the Location header to a path in the closet.
func (c *call) setLocation(path string) {
	c.replyHeader.Set("Location", root+"/closets/"+url.PathEscape(c.closet.Name())+"/"+path)
}

const defaultLimit, maxLimit = 100, 1000

func limitParameter() parameter {
	return parameter{"limit", defaultLimit, "How many to give: 100 unless set, and never more than 1000."}
}

func (c *call) limit() (int, error) {
	text := cmp.Or(c.param("limit"), strconv.Itoa(defaultLimit))
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, wrongField("limit", "api.bad_limit", "most", maxLimit, "value", text)
	}
	return min(n, maxLimit), nil
}

// flag reads a parameter whose example is a bool. The route has checked it.
func (c *call) flag(name string) bool {
	on, _ := strconv.ParseBool(c.param(name))
	return on
}
