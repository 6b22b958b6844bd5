package api_test

import (
	"strings"
	"testing"

	"wardrobe/web/webtest"
)

func wantProblem(t *testing.T, reply *webtest.Reply, status int, detail string) {
	t.Helper()
	var problem struct {
		Title, Detail string
		Status        int
	}
	reply.Want(status).Decode(&problem)
	if kind := reply.Header.Get("Content-Type"); kind != "application/problem+json" ||
		problem.Status != status || problem.Title == "" || !strings.Contains(problem.Detail, detail) {
		t.Errorf("got %s %+v, want a problem that says %q", kind, problem, detail)
	}
}

func TestEveryErrorIsAProblem(t *testing.T) {
	s := webtest.New(t)
	s.Add("White tee")
	for _, tc := range []struct {
		line, body string
		status     int
		detail     string
	}{
		{"GET /api", "", 404, "no route"},
		{"GET /api/v2/closets", "", 404, "no route"},
		{"GET garments/", "", 404, "no route"},
		{"GET garments/g9", "", 404, "no garment"},
		{"GET garments/nonsense", "", 404, "no garment"},
		{"DELETE /api/v1/closets/nobody/garments/g1", "", 404, "no garment"},
		{"GET recommendations/r1", "", 404, "no run"},
		{"PUT garments/g1", "{}", 405, "DELETE, GET, PATCH"},
		{"GET /api/v1/closets/..%2Fout/garments", "", 400, "cannot name a closet"},
		{"GET garments?status=lost", "", 400, "draft, confirmed, retired, wishlist"},
		{"GET garments?limit=0", "", 400, "limit"},
		{"GET garments?after=x", "", 400, "after"},
		{"POST garments", "", 400, "name must not be empty"},
		{"POST garments", `{"name":`, 400, "not valid JSON"},
		{"POST garments", `{"name":"Tee"} {}`, 400, "more follows"},
		{"POST garments", `null`, 400, "a JSON object"},
		{"POST garments", "{\"name\":\"Caf\xe9 tee\"}", 400, "UTF-8"},
		{"POST garments", `{"name":"Tee","sleeve":"M"}`, 400, `no field "sleeve"`},
		{"POST garments", `{"name":"Tee","source":"model"}`, 400, "source cannot be set"},
		{"POST garments", `{"name":"Tee","warmth":"3"}`, 400, "warmth takes a whole number"},
		{"POST garments", `{"name":"Tee","warmth":0}`, 400, "from 1"},
		{"POST garments", `{"name":"Tee","colors":"red"}`, 400, "colors takes a list"},
		{"POST garments", `{"name":"Whatsit","status":"confirmed"}`, 409, "no category"},
		{"POST garments", `{"notes":"` + strings.Repeat("x", 1<<20) + `"}`, 413, "1 MB"},
		{"PATCH garments/g1", `{"id":"g2"}`, 400, "was sent to g1"},
		{"PATCH garments/g1", `{"status":"draft"}`, 409, "cannot become a draft"},
		{"POST recommendations", `{"scenario":"mild-office","count":0}`, 400, "from 1 to 10, not 0"},
		{"POST recommendations", `{"scenario":"mild-office","count":11}`, 400, "from 1 to 10"},
		{"POST recommendations", `{"scenario":"mild-office","place":"Leeds"}`, 400, "one way only"},
		{"POST recommendations", `{"scenario":"mild-office","with":["g9"]}`, 400, "no garment"},
		{"POST recommendations", `{"scenario":"blizzard"}`, 400, "no scenario"},
		{"POST recommendations", `{"date":5}`, 400, "date takes text"},
		{"POST recommendations", `{"forecast":{"high_c":9}}`, 400, "both low_c and high_c"},
		{"POST recommendations", `{"forecast":{"low_c":9,"high_c":2}}`, 400, "above the high"},
		{"POST recommendations", `{"forecast":{"low_c":60,"high_c":75}}`, 400, "°C"},
		{"POST recommendations", `{"forecast":{"low_c":1,"high_c":2,"rain":4}}`, 400, `no field "rain"`},
		{"POST recommendations", `{"scenario":"mild-office"}`, 409, "bottom"},
	} {
		method, path, _ := strings.Cut(tc.line, " ")
		if !strings.HasPrefix(path, "/") {
			path = closet + path
		}
		wantProblem(t, s.SendJSON(method, path, tc.body).Lacks("75F", "dayRequest"), tc.status, tc.detail)
	}
	wantProblem(t, s.Send("POST", closet+"garments", "text/plain", strings.NewReader(`{"name":"Tee"}`)), 415, "application/json")
	s.Get("/api/v1/closets").Want(200, `{"closets":[{"name":"default","garments":1,"drafts":0,"has_password":false,"own_settings":[]}]}`)
	s.Get(closet+"recommendations").Want(200, `{"runs":[]}`)
}

func TestJSONAsWindowsSavesIt(t *testing.T) {
	body := strings.NewReader("\ufeff{\r\n\"name\": \"Blue jeans\"\r\n}\r\n")
	webtest.New(t).Send("POST", closet+"garments", "application/json; charset=UTF-8", body).Want(201, `"name":"Blue jeans"`)
}

func TestNoProblemTellsAProgramToRunACommand(t *testing.T) {
	c := newClient(t)
	refused := func(line, body string, status int, detail string) {
		t.Helper()
		wantProblem(t, c.do(line, body).Lacks("`wardrobe", " --"), status, detail)
	}
	refused("POST recommendations", `{"scenario":"mild-office"}`, 409, "is empty")
	c.Add("White tee", "Blue jeans")
	refused("POST recommendations", "{}", 400, "no weather")
	refused("POST recommendations", `{"scenario":"mild-office","with":["g9"]}`, 400, "no garment")
	refused("GET garments/g1/why", "", 404, "no suggestions")
	refused("GET plans/p9", "", 404, "p9")
	refused("DELETE rules/s9", "", 404, "no rule")
	refused("POST notification/send", `{"scenario":"mild-office"}`, 400, "nowhere to send")
}
