package pages_test

import (
	"encoding/csv"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"wardrobe/catalog/pretrained/pretrainedtest"
	"wardrobe/internal/app/apptest"
	"wardrobe/internal/photos"
	"wardrobe/internal/sharedtest"
	"wardrobe/internal/wardrobe"
	"wardrobe/web/webtest"
)

// mostTapsPerPhoto allows 60 taps for 80 photos.
const mostTapsPerPhoto = 0.75

func TestRealPhotosTakeFewTapsToARightCloset(t *testing.T) {
	t.Log(reviewCheckPhotos(t, 0, 16))
}

// BenchmarkReviewTaps counts the taps for each of five closets of 80 photos that share no photo. Run it with -benchtime 1x.
func BenchmarkReviewTaps(b *testing.B) {
	for set := range 5 {
		b.Run(fmt.Sprint(set), func(b *testing.B) {
			for b.Loop() {
				o := reviewCheckPhotos(b, set, 80)
				b.Log(o)
				b.ReportMetric(float64(o.taps), "taps")
			}
		})
	}
}

// rightAnswers has, for each of type, colors and pattern, the values that count as right.
type rightAnswers map[wardrobe.Field][]string

func (right rightAnswers) allIn(g *wardrobe.Garment) bool {
	return slices.Contains(right["type"], g.Type) && slices.Contains(right["colors"], g.MainColor()) && slices.Contains(right["pattern"], g.Pattern)
}

// checkPhotos returns the paths of one set of labelled photos, and their answers by file name.
func checkPhotos(t testing.TB, set, count int) (paths []string, answers map[string]rightAnswers) {
	t.Helper()
	content, err := os.ReadFile(sharedtest.Path(t, "photos/check-fields.csv"))
	must(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
	must(t, err)
	answers = map[string]rightAnswers{}
	for _, row := range rows[1+set*count:][:count] {
		name := path.Base(row[0])
		paths = append(paths, sharedtest.Path(t, "photos/check-large/"+name))
		answers[name] = rightAnswers{"type": strings.Split(row[1], "|"), "colors": strings.Split(row[2], "|"), "pattern": strings.Split(row[3], "|")}
	}
	return paths, answers
}

// cataloguedFolder returns a new data folder with the photos as drafts. If WARDROBE_TEST_DRAFTS names
// a folder, they are catalogued there once and copied; empty it when the recognizer or its drafts change.
func cataloguedFolder(t testing.TB, set int, paths []string) string {
	t.Helper()
	pretrainedtest.Dir(t)
	kept := t.TempDir()
	if dir := os.Getenv("WARDROBE_TEST_DRAFTS"); dir != "" {
		kept = filepath.Join(dir, fmt.Sprint(set, "-", len(paths)))
	}
	r := apptest.New(t, map[string]string{"WARDROBE_DATA": kept})
	pretrainedtest.InstallIn(t, r.App.ModelsDir())
	_, err := r.Closet.Photos().Add(t.Context(), paths, photos.RetakeNone, photos.Progress{})
	must(t, err)
	must(t, os.RemoveAll(r.App.ModelsDir()))
	r.Restart() // closes the database
	copied := t.TempDir()
	must(t, os.CopyFS(copied, os.DirFS(kept)))
	return copied
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// reviewCheckPhotos has an owner go through Review, and fails unless few taps make the closet right.
func reviewCheckPhotos(t testing.TB, set, count int) *owner {
	t.Helper()
	paths, answers := checkPhotos(t, set, count)
	site := webtest.New(t, map[string]string{"WARDROBE_DATA": cataloguedFolder(t, set, paths)})
	drafts, err := site.Closet.Garments(t.Context(), wardrobe.Draft)
	must(t, err)
	o := &owner{t: t, right: map[string]rightAnswers{}}
	for _, g := range drafts {
		o.right[g.ID] = answers[g.File]
		if len(g.Uncertain) == 0 {
			o.sure++
			if answers[g.File].allIn(&g) {
				o.sureAndRight++
			}
		}
	}
	o.review(site)
	if float64(o.taps) > mostTapsPerPhoto*float64(count) {
		t.Errorf("%d taps for %d photos", o.taps, count)
	}
	closet, err := site.Closet.Garments(t.Context(), wardrobe.Confirmed)
	if must(t, err); len(closet) != len(paths) {
		t.Fatalf("%d of %d photos are in the closet", len(closet), len(paths))
	}
	for _, g := range closet {
		if !answers[g.File].allIn(&g) {
			t.Errorf("%s is %s %v %s, want %v", g.File, g.Type, g.Colors, g.Pattern, answers[g.File])
		}
	}
	return o
}

// owner uses the pages with no script, knows the right answers and notices every wrong one. A link,
// a button, a chip and opening a folded part are a tap each, and a list is two. Scrolling is free.
type owner struct {
	t     testing.TB
	right map[string]rightAnswers

	taps, pages, chips, lists, unfolded, outcomes int
	suggested, suggestedRight                     int
	sure, sureAndRight                            int
}

func (o *owner) String() string {
	return fmt.Sprintf("%d taps: 1 to open Review, %d to accept, %d chips, %d lists at 2, %d to unfold, %d on second photos; "+
		"%d of %d suggestions right; %d of %d drafts with nothing in doubt right",
		o.taps, o.pages, o.chips, o.lists, o.unfolded, o.outcomes, o.suggestedRight, o.suggested, o.sureAndRight, o.sure)
}

func (o *owner) review(site *webtest.Site) {
	page := site.Get(reviewPath)
	for o.pages <= len(o.right) {
		root, err := html.Parse(strings.NewReader(page.Want(200).Body))
		must(o.t, err)
		forms := elements(root, "form", "action", reviewPath+"/decide")
		if len(forms) == 0 {
			break
		}
		values := defaultValues(forms[0])
		for _, id := range elements(forms[0], "input", "name", "id") {
			o.correct(id.Parent, attribute(id, "value"), values)
		}
		o.pages++
		page = site.PostForm(reviewPath+"/decide", values).Follow()
	}
	o.taps = 1 + o.pages + o.chips + 2*o.lists + o.unfolded + o.outcomes
}

// correct makes one draft's controls right.
func (o *owner) correct(draft *html.Node, id string, values url.Values) {
	unfolded := false
	for _, question := range elements(draft, "fieldset", "class", "answers") {
		field := attribute(question, "data-field")
		right, name := o.right[id][wardrobe.Field(field)], id+"."+field
		if field == "outcome" && !values.Has(name) {
			values.Set(name, "accept")
			o.outcomes++
		}
		if right == nil || o.answer(question, name, right, values) {
			continue
		}
		if !unfolded && slices.ContainsFunc(slices.Collect(question.Ancestors()), func(n *html.Node) bool { return n.Data == "details" }) {
			unfolded = true
			o.unfolded++
		}
	}
}

// answer reports whether the chosen chip is right already. If not, it chooses a right one.
func (o *owner) answer(question *html.Node, name string, right []string, values url.Values) bool {
	var rightChips []*html.Node
	for _, chip := range elements(question, "input", "type", "radio") {
		isRight := slices.Contains(right, strings.ToLower(textOf(chip.Parent)))
		if isRight {
			rightChips = append(rightChips, chip)
		}
		if strings.Contains(attribute(chip.Parent, "class"), "suggested") {
			if o.suggested++; isRight {
				o.suggestedRight++
			}
		}
	}
	switch {
	case slices.ContainsFunc(rightChips, isChecked):
		return true
	case len(rightChips) > 0:
		values.Set(name, attribute(rightChips[0], "value"))
		o.chips++
	case slices.ContainsFunc(elements(question, "option", "", ""), func(n *html.Node) bool { return strings.ToLower(textOf(n)) == right[0] }):
		values.Set(name+".other", right[0])
		o.lists++
	default:
		o.t.Fatalf("%s does not offer %v", name, right)
	}
	return false
}

// defaultValues returns what a browser posts for an untouched form, less the empty lists and text boxes.
func defaultValues(form *html.Node) url.Values {
	values := url.Values{}
	for _, input := range elements(form, "input", "", "") {
		if attribute(input, "type") == "hidden" || isChecked(input) {
			values.Add(attribute(input, "name"), attribute(input, "value"))
		}
	}
	return values
}

// elements returns those under root that have the tag and whose attribute key has the value.
func elements(root *html.Node, tag, key, value string) (found []*html.Node) {
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && n.Data == tag && attribute(n, key) == value {
			found = append(found, n)
		}
	}
	return found
}

func attribute(n *html.Node, key string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

func isChecked(n *html.Node) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == "checked" })
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for child := range n.Descendants() {
		if child.Type == html.TextNode {
			text.WriteString(child.Data)
		}
	}
	return strings.TrimSpace(text.String())
}
