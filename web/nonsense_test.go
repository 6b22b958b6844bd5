package web_test

import (
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wardrobe/internal/words/wordstest"
	"wardrobe/web/webtest"
)

const closetPages, closetAPI = "/c/default", "/api/v1/closets/default"

var (
	tag = regexp.MustCompile(`<[^>]+>`)
	// wording also matches the caption that is proposed for a shared picture, and tokens for Undo.
	wording  = regexp.MustCompile(` (alt|aria-label|title|placeholder|label|data-too-large|data-lost)="[^"]*"|caption=[^&"]*|value="[^"]*" id="field-caption"|[A-Z2-7]{26}`)
	pageLink = regexp.MustCompile(`<a [^>]*href="` + closetPages + `(/[^"#]*)`)
	number   = regexp.MustCompile(`\d+`)
	// remark matches the text of a flash notice, a form's problem and a field's error.
	remark = regexp.MustCompile(`(?s)class="(?:toast|notice bad|hint error)"[^>]*>(?:<svg.*?</svg>)?\s*(?:<p>)?([^<]+)`)
)

// usedSite returns a site whose closet has gaps, laundry and a coat that raises a question in rain.
func usedSite(t *testing.T) *webtest.Site {
	t.Helper()
	site := webtest.New(t)
	site.Add("White oxford shirt", "Green long sleeve tee", "Blue jeans", "Beige chinos", "White sneakers", "Brown suede loafers", "Beige trench coat")
	site.PostForm(closetPages+"/settings", url.Values{"home": {"Leeds"}}).Want(303)
	return site
}

// tour sends forms and API requests, right and wrong, and then crawls the pages.
func tour(t *testing.T) (replies []*webtest.Reply) {
	t.Helper()
	site := usedSite(t)
	for _, line := range []string{
		`POST /recommendations {"scenario":"rainy-errands","with":["g6"],"note":"no jeans"}`,
		`POST /plans {"scenario":"rainy-errands","days":9}`,
		`POST /trips {"scenario":"cold-dinner","days":3}`,
		`POST /recommendations {"scenario":"mild-office","count":11}`,
		`POST /recommendations {"scenario":"mild-office","with":["g99"]}`,
		`POST /garments {"name":"Tee","warmth":9}`,
		`POST /rules {"kind":"never","subjects":["shorts"]}`,
		`GET /garments?search=navy&sort=upside-down`, `GET /garments?search=beige&sort=name`,
		`GET /recommendations/r1`, `GET /recommendations/r1/why`, `GET /insights`, `GET /plans/p99`,
	} {
		parts := append(strings.SplitN(line, " ", 3), "")
		replies = append(replies, site.SendJSON(parts[0], closetAPI+parts[1], parts[2]))
	}
	for _, line := range []string{
		"/log garment=g1&garment=g3", "/log garment=g99", "/laundry/wash garment=g1", "/laundry/lend garment=g2", "/log/new date=today",
		"/garments/g1 warmth=9&wash_after=often", "/garments/retire id=g5&id=g99", "/garments/new name=Whatsit", "/rules what=",
		"/rules/favorites garment=g1&garment=g4", "/rules/taste/opinions verdict=too_cold", "/settings hours=whenever",
		"/message at=late", "/pack/new date=today", "/start/garments garments=", "/evals ",
	} {
		path, form, _ := strings.Cut(line, " ")
		fields, _ := url.ParseQuery(form)
		reply := site.PostForm(closetPages+path, fields)
		if replies = append(replies, reply); reply.Status == 303 {
			replies = append(replies, reply.Follow())
		}
	}
	return append(replies, crawl(site, "/?low=8&high=12&rain=90", "/settings")...)
}

// crawl follows one link of each kind. It leaves out downloads, and the outfits to rate,
// which come in the order of a hash of their text.
func crawl(site *webtest.Site, queue ...string) []*webtest.Reply {
	replies, seen := []*webtest.Reply{site.Get(closetPages + "/?low=warm&high=12"), site.Get(closetPages + "/nowhere")}, map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		path, query, _ := strings.Cut(queue[0], "?")
		kind := number.ReplaceAllString(path, "") + strconv.FormatBool(query != "")
		if seen[kind] || slices.Contains([]string{"/backup", "/backup/all", "/export", "/share/picture.jpg", "/evals/rate"}, path) {
			continue
		}
		seen[kind] = true
		reply := site.Get(closetPages + queue[0])
		replies = append(replies, reply)
		for _, link := range pageLink.FindAllStringSubmatch(reply.Body, -1) {
			queue = append(queue, html.UnescapeString(link[1]))
		}
	}
	return replies
}

// structure returns a page's tags, with its links, buttons and fields and without its words.
func structure(page string) []string {
	return tag.FindAllString(wording.ReplaceAllString(page, ""), -1)
}

// compareJSON reports each difference but those in texts of the catalog, and any text that is not the catalog's.
func compareJSON(t *testing.T, path string, english, nonsense any) {
	t.Helper()
	switch english := english.(type) {
	case map[string]any:
		other, _ := nonsense.(map[string]any)
		for key := range english {
			compareJSON(t, path+"."+key, english[key], other[key])
		}
	case []any:
		other, _ := nonsense.([]any)
		if len(other) != len(english) {
			t.Errorf("%s has %d items, and in nonsense %d", path, len(english), len(other))
			return
		}
		for i := range english {
			compareJSON(t, path, english[i], other[i])
		}
	default:
		key := path[strings.LastIndex(path, ".")+1:]
		isText := english != "" && slices.Contains([]string{"message", "detail", "hint", "advice", "rationale"}, key)
		if !wordstest.Pattern.MatchString(fmt.Sprint(nonsense)) && key != "duration_ms" && (isText || english != nonsense) {
			t.Errorf("%s is %v, and in nonsense %v", path, english, nonsense)
		}
	}
}

func comparePages(t *testing.T, where, english, nonsense string) {
	t.Helper()
	want, got := structure(english), structure(nonsense)
	for i := range max(len(want), len(got)) {
		if i >= len(want) || i >= len(got) || want[i] != got[i] {
			t.Errorf("%s has %q, and in nonsense %q", where, want[i:min(i+3, len(want))], got[i:min(i+3, len(got))])
			break
		}
	}
	for _, text := range remark.FindAllStringSubmatch(nonsense, -1) {
		if strings.TrimSpace(text[1]) != "" && !wordstest.Pattern.MatchString(text[1]) {
			t.Errorf("%s says %q, which is not from the catalog", where, text[1])
		}
	}
}

func TestNothingDependsOnTheWordsOfAMessage(t *testing.T) {
	english := tour(t)
	wordstest.Nonsense(t)
	nonsense := tour(t)
	if len(english) != len(nonsense) || len(english) < 60 {
		t.Fatalf("%d replies, and in nonsense %d", len(english), len(nonsense))
	}
	questions := 0
	for i, want := range english {
		got, where := nonsense[i], want.Request.Method+" "+want.Request.URL.RequestURI()
		if got.Status != want.Status || want.Status >= 500 || got.Header.Get("Location") != want.Header.Get("Location") {
			t.Errorf("%s gave %d %s, and in nonsense %d %s", where, want.Status, want.Header.Get("Location"), got.Status, got.Header.Get("Location"))
		}
		var wantJSON, gotJSON any
		if json.Unmarshal([]byte(want.Body), &wantJSON) == nil {
			got.Decode(&gotJSON)
			compareJSON(t, where, wantJSON, gotJSON)
		} else {
			comparePages(t, where, want.Body, got.Body)
		}
		questions += strings.Count(got.Body, `name="waterproof" value="yes"`)
	}
	if questions < 2 {
		t.Errorf("the coat was asked about %d times, want it on Today and in the plan", questions)
	}
}
