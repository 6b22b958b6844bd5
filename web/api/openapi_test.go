package api_test

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"wardrobe/web/webtest"
)

const closet = "/api/v1/closets/default/"

// client is a site whose every exchange is checked against the document that it serves.
type client struct {
	*webtest.Site
	t   *testing.T
	doc *openapi3.T
	// paths finds the documented path of a request.
	paths *http.ServeMux
}

func newClient(t *testing.T, env ...map[string]string) *client {
	t.Helper()
	c := &client{Site: webtest.New(t, env...), t: t, paths: http.NewServeMux()}
	var err error
	if c.doc, err = openapi3.NewLoader().LoadFromData([]byte(c.Get("/api/v1/openapi.json").Want(200).Body)); err != nil {
		t.Fatal(err)
	}
	for path := range c.doc.Paths.Map() {
		c.paths.Handle(path, http.NotFoundHandler())
	}
	return c
}

// do sends a line such as "GET garments", whose path is in the default closet
// unless it starts with a slash. A body that is accepted must fit the document too.
func (c *client) do(line string, body ...string) *webtest.Reply {
	c.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	if !strings.HasPrefix(path, "/") {
		path = closet + path
	}
	content := strings.Join(body, "")
	reply := c.checked(c.SendJSON(method, path, content))
	if reply.Status < 300 && content != "" {
		input := c.documented(reply.Request)
		input.Request.Body = io.NopCloser(strings.NewReader(content))
		if err := openapi3filter.ValidateRequestBody(c.t.Context(), input, input.Route.Operation.RequestBody.Value); err != nil {
			c.t.Fatalf("%s was accepted, against the document: %v", line, err)
		}
	}
	return reply
}

// checked fails the test unless the reply is one that the document describes.
func (c *client) checked(reply *webtest.Reply) *webtest.Reply {
	c.t.Helper()
	err := openapi3filter.ValidateResponse(c.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: c.documented(reply.Request), Status: reply.Status, Header: reply.Header,
		Body: io.NopCloser(strings.NewReader(reply.Body)), Options: &openapi3filter.Options{IncludeResponseStatus: true},
	})
	if err != nil {
		c.t.Fatalf("%s %s gave %d, against the document: %.2000v", reply.Request.Method, reply.Request.URL.Path, reply.Status, err)
	}
	return reply
}

func (c *client) documented(r *http.Request) *openapi3filter.RequestValidationInput {
	c.t.Helper()
	_, path := c.paths.Handler(r)
	item := c.doc.Paths.Value(path)
	if item == nil || item.GetOperation(r.Method) == nil {
		c.t.Fatalf("%s %s is not documented", r.Method, r.URL.Path)
	}
	route := &routers.Route{Spec: c.doc, Path: path, PathItem: item, Method: r.Method, Operation: item.GetOperation(r.Method)}
	return &openapi3filter.RequestValidationInput{Request: r, Route: route}
}

func TestDocumentIsValid(t *testing.T) {
	if err := newClient(t).doc.Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestDocumentRefusesAWrongReply(t *testing.T) {
	c := newClient(t)
	var garment map[string]any
	c.do("POST garments", `{"name":"Blue jeans"}`).Decode(&garment)
	schema := c.doc.Components.Schemas["Garment"].Value
	if err := schema.VisitJSON(garment); err != nil {
		t.Fatal(err)
	}
	for field, wrong := range map[string]any{"colors": nil, "warmth": "3", "status": "lost", "price": "free"} {
		right := garment[field]
		if garment[field] = wrong; schema.VisitJSON(garment) == nil {
			t.Errorf("%s may be %v", field, wrong)
		}
		garment[field] = right
	}
}

// Every method is tried on every documented path, so a new subject is covered unasked.
func TestRoutesAndDocumentAgree(t *testing.T) {
	c := newClient(t)
	c.Seed()
	c.do("POST recommendations", `{"scenario":"mild-office"}`).Want(201)
	for _, path := range c.doc.Paths.InMatchingOrder() {
		id := "g1"
		if strings.Contains(path, "/recommendations/") {
			id = "r1"
		}
		target := regexp.MustCompile(`{\w+}`).ReplaceAllString(strings.Replace(path, "{closet}", "default", 1), id)
		for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
			reply := c.Send(method, target, "", nil)
			// For a method that outfits/check lacks, it is outfits/{id} with an id that names nothing.
			byID := c.doc.Paths.Value(path[:strings.LastIndex(path, "/")] + "/{id}")
			if c.doc.Paths.Value(path).GetOperation(method) == nil && byID != nil && byID.GetOperation(method) != nil {
				reply.Want(404)
			} else if c.doc.Paths.Value(path).GetOperation(method) == nil {
				reply.Want(405)
			} else if c.checked(reply).Lacks("there is no route"); reply.Status == 405 || reply.Status == 500 {
				t.Errorf("%s %s gave %d", method, path, reply.Status)
			}
		}
	}
}
