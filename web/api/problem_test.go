package api_test

import (
	"strings"
	"testing"

	"wardrobe/web/webtest"
)

type problemFacts struct{ Detail, Code, Field, Hint string }

func TestAProblemHasItsCodeFieldAndHint(t *testing.T) {
	c := newClient(t)
	c.Add("White tee", "Blue jeans")
	for _, tc := range []struct{ line, body, code, field, hint string }{
		{"GET garments?limit=0", "", "api.bad_limit", "limit", ""},
		{"GET garments?lent=maybe", "", "api.bad_flag", "lent", ""},
		{"GET garments?sort=name&after=g9", "", "api.stale_cursor", "after", "first page"},
		{"GET garments?sort=sideways", "", "", "sort", ""},
		{"POST garments", `{"name":"Tee","shade":"M"}`, "api.unknown_field", "shade", "openapi.json"},
		{"POST garments", `{"name":"Tee","warmth":"3"}`, "api.wrong_type", "warmth", ""},
		{"POST garments", `{"name":"Tee","warmth":9}`, "", "warmth", ""},
		{"POST recommendations", `{"scenario":"mild-office","count":11}`, "", "count", ""},
		{"POST recommendations", `{"scenario":"mild-office","hours":"whenever"}`, "", "hours", ""},
		{"GET garments/g9", "", "", "", ""},
	} {
		var p problemFacts
		c.do(tc.line, tc.body).Decode(&p)
		if p.Code == "" || p.Code == "common.verbatim" || tc.code != "" && p.Code != tc.code || p.Field != tc.field ||
			!strings.Contains(p.Hint, tc.hint) || !strings.HasSuffix(p.Detail, p.Hint) {
			t.Errorf("%s %s gave %+v, want the code %q, the field %q and the hint %q", tc.line, tc.body, p, tc.code, tc.field, tc.hint)
		}
	}
}

func TestARefusalOfAccessHasACode(t *testing.T) {
	site := webtest.New(t, map[string]string{"WARDROBE_PASSWORD": "open sesame"})
	site.Get(closet+"garments").Want(401, `"code":"web.no_password"`)
	site.Header.Set("Authorization", "Bearer guess")
	site.Get(closet+"garments").Want(401, `"code":"web.wrong_password"`)
}

func TestAFindingHasItsMessageBesideItsCodeAndArgs(t *testing.T) {
	c := newClient(t)
	c.Add("White tee", "Blue jeans", "Beige trench coat")
	var report struct {
		Findings []struct {
			Message, Code string
			Args          map[string]any
		}
	}
	c.do("POST recommendations", `{"scenario":"rainy-errands"}`).Want(201).Decode(&report)
	if len(report.Findings) == 0 {
		t.Fatal("a closet with no shoes or rain cover raised no finding")
	}
	for _, f := range report.Findings {
		if f.Code == "" || f.Args == nil || !strings.Contains(f.Message, " ") {
			t.Errorf("finding %+v", f)
		}
	}
}
