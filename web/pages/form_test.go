package pages_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"wardrobe/web/webtest"
)

func TestAnErrorStandsBesideItsField(t *testing.T) {
	site := dressed(t)
	for line, want := range map[string][]string{
		"GET ?hours=whenever":                          {"hours"},
		"GET ?low=warm&high=12":                        {"low"},
		"POST garments/g1 price=free&wash_after=often": {"price", "wash_after"},
		"POST pack/new date=today&wash=daily":          {"place", "wash"},
		"POST rules kind=never&what=":                  {"what"},
		"POST rules/routine work_formality=x":          {"work_formality"},
		"POST message at=late":                         {"at"},
		"POST message ntfy=nowhere&token=":             {"ntfy"},
		"POST settings hours=whenever&units=metric":    {"hours"},
		"POST start/garments garments=":                {"garments"},
	} {
		parts := append(strings.Fields(line), "")
		var page *webtest.Reply
		if form, _ := url.ParseQuery(parts[2]); parts[0] == "POST" {
			page = site.PostForm(todayPath+parts[1], form)
		} else {
			page = site.Get(todayPath + parts[1])
		}
		page.Want(400, "below").Lacks("Wash_after")
		if got := captured(page, `class="hint error" id="field-(\w+)-hint"`); !slices.Equal(got, want) {
			t.Errorf("%s marks %q, want %q", line, got, want)
		}
	}
}

func TestAnErrorWithNoControlIsShownAtTheTop(t *testing.T) {
	page := dressed(t).Get(todayPath + "?without=g99").Want(400)
	if top := captured(page, `(?s)role="alert">.*?<p>(.*?)</p>`); len(top) != 1 || !strings.Contains(top[0], "g99") {
		t.Errorf("the form's problem is %q", top)
	}
}
