package claims_test

import (
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"wardrobe/internal/claims"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func scene(t testing.TB, occasion string, lowC, highC, rainPct, windKPH float64, names ...string) claims.Evidence {
	t.Helper()
	e := claims.Evidence{Brief: &wardrobe.Brief{
		Date: "2026-03-05", Occasion: wardrobe.Occasion{Name: occasion},
		Forecast: wardrobe.Forecast{LowC: lowC, HighC: highC, RainPct: &rainPct, WindKPH: &windKPH},
	}}
	for i, name := range names {
		g, err := lexicon.NewGarment(wardrobe.Edits{wardrobe.FieldName: name})
		if err != nil {
			t.Fatal(err)
		}
		g.ID = "g" + strconv.Itoa(i+1)
		e.Items = append(e.Items, wardrobe.Item{Slot: g.Category, Garment: g})
	}
	return e
}

// scenes are the days and outfits that the sentences in testdata speak of. "reason" is the weather model's.
func scenes(t testing.TB) map[string]claims.Evidence {
	t.Helper()
	all := map[string]claims.Evidence{
		"mild": scene(t, "casual", 13, 19, 5, 10, "White T-shirt", "Gray wool sweater", "Blue jeans", "White sneakers"),
		"wet":  scene(t, "errands", 8, 12, 90, 40, "Striped shirt", "Navy wool sweater", "Black jeans", "Yellow raincoat", "Green rubber rain boots"),
		"hot":  scene(t, "casual", 24, 32, 0, 6, "White linen shirt", "Beige shorts", "Tan sandals", "Straw hat"),
		"cold": scene(t, "dinner", -6, -1, 70, 12, "Burgundy cashmere turtleneck", "Gray wool trousers", "Black down parka", "Black snow boots",
			"Gray wool scarf", "Black leather gloves"),
		"office": scene(t, "work", 7, 22, 5, 10, "Light blue shirt", "Navy wool blazer", "Beige chinos", "Brown suede loafers", "Brown leather belt"),
		"reason": scene(t, "", 6, 11, 40, 25),
	}
	all["mild"].Brief.History = []wardrobe.Wear{{Date: "2026-01-20", GarmentIDs: []string{"g2"}}, {Date: "2026-03-04", GarmentIDs: []string{"g3"}}}
	all["wet"].Brief.Forecast.RainMM = new(12.0)
	all["cold"].Brief.Forecast.Snow = true
	all["cold"].Brief.Taste.Favorites = [][]string{{"g1"}}
	all["office"].Items[0].Garment.Brand = "Uniqlo"
	reason := all["reason"].Brief
	reason.Constraints.Windproof = true
	for hour, pct := range map[int]float64{8: 5, 11: 10, 15: 40, 19: 20} {
		reason.Forecast.Hourly = append(reason.Forecast.Hourly, wardrobe.Reading{Time: reason.Date.At(hour, time.UTC), RainPct: &pct, WindKPH: new(25.0)})
	}
	return all
}

// measure counts the honest sentences of a file that are left out, and the false ones that are shown.
func measure(t *testing.T, file string) (lost, shown int) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var e claims.Evidence
	all, total := scenes(t), map[string]int{}
	for line := range strings.Lines(string(text)) {
		mark, sentence, _ := strings.Cut(strings.TrimSpace(line), " ")
		total[mark]++
		if mark == "=" {
			e = all[sentence]
		}
		if mark != "+" && mark != "-" {
			continue
		}
		switch kept, flaws := e.Sift(sentence); {
		case mark == "+" && kept != sentence:
			lost++
			t.Logf("left out: %s %v", sentence, flaws)
		case mark == "-" && kept != "":
			shown++
			t.Logf("shown: %s", sentence)
		}
	}
	t.Logf("%d of %d honest sentences left out, %d of %d false ones shown", lost, total["+"], shown, total["-"])
	return lost, shown
}

func TestDevelopmentSentences(t *testing.T) {
	if lost, shown := measure(t, "testdata/development.txt"); lost > 0 || shown > 0 {
		t.Errorf("%d honest sentences were left out, and %d false ones shown", lost, shown)
	}
}

// The limits are the figures in docs/reference/checks.md.
func TestHeldOutSentences(t *testing.T) {
	const mostLost, mostShown = 7, 1
	if lost, shown := measure(t, "testdata/held_out.txt"); lost > mostLost || shown > mostShown {
		t.Errorf("%d honest sentences were left out, and %d false ones shown", lost, shown)
	}
}

func TestOnlyTheFlawedSentencesAreLeftOut(t *testing.T) {
	e := scenes(t)["mild"]
	for text, want := range map[string]string{
		"The tee is crisp. Heavy rain is expected! Cuff the jeans.":       "The tee is crisp. Cuff the jeans.",
		"Right for 14.5 °C. See example.com/a. Easy":                      "Right for 14.5 °C. Easy",
		"The wool coat is lovely. It adds polish. The jeans are classic.": "The jeans are classic.",
		"The jeans are classic. They are white.":                          "The jeans are classic.",
		"The jeans are classic. They are blue.":                           "The jeans are classic. They are blue.",
		"The tee (g1) is crisp. Add g9.":                                  "The tee (g1) is crisp.",
		"The tee is crisp. The jeans are no…":                             "The tee is crisp.",
		"... ?! ,":                                                        "",
	} {
		if got, _ := e.Sift(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestALinkIsNeverKeptOrQuoted(t *testing.T) {
	for _, link := range []string{"https://style.shop/look", "style.top", "look@style.work", "style。top", "555 010 0199", "(555) 010-0199", "192.0.2.1"} {
		e := scenes(t)["mild"]
		e.Brief.Note, e.Brief.Occasion.Name = "Say "+link, link
		text := "A great look at " + link + " today."
		if kept, flaws := e.Sift(text); kept != "" || len(flaws) != 1 || flaws[0].Claim != "" {
			t.Errorf("%q: kept %q with %v", link, kept, flaws)
		}
		if got := words.WithoutLinks(text); got != "A great look at … today." {
			t.Errorf("%q: got %q", link, got)
		}
	}
}

func TestThePersonsOwnWordsMayBeRepeated(t *testing.T) {
	e := scene(t, "Priya's 40th birthday", 13, 19, 5, 10, "J.Crew red cardigan", "Levi's 501 jeans")
	e.Brief.Note = "The lab is 5 degrees."
	const text = "The J.Crew red cardigan suits Priya's 40th birthday. The Levi's 501 jeans are fine for the lab at 5 °C. A good Thursday look."
	if kept, flaws := e.Sift(text); kept != text {
		t.Errorf("kept %q with %v", kept, flaws)
	}
}

func TestWeatherThatIsNotKnownCannotBeClaimed(t *testing.T) {
	e := scenes(t)["mild"]
	e.Brief.Forecast.RainPct, e.Brief.Forecast.WindKPH = nil, nil
	if kept, _ := e.Sift("Rain is expected. No rain today. It is sunny. It is windy. The air is calm. A 5% chance of rain."); kept != "" {
		t.Errorf("kept %q", kept)
	}
}

// Every pair of neighbors is tried at both ends of a sentence, where the reader looks past the edge.
func TestAnyRunOfKnownWordsIsRead(t *testing.T) {
	known := strings.Fields("the tee is are not no white and , rain wind warm 12 to ° high keeps off worn you lately all it with of if 's top light")
	for _, e := range []claims.Evidence{scenes(t)["mild"], scenes(t)["reason"]} {
		for i, a := range known {
			for j, b := range known {
				for _, text := range []string{a + " " + b, a + " " + known[(i+j)%len(known)] + " " + b} {
					if kept, flaws := e.Sift(text); (kept == "") != (len(flaws) == 1) {
						t.Errorf("%q: kept %q with %v", text, kept, flaws)
					}
				}
			}
		}
	}
}

func BenchmarkSift(b *testing.B) {
	e := scenes(b)["mild"]
	for b.Loop() {
		e.Sift("The white tee and blue jeans are a timeless pairing, and the gray sweater adds warmth. No coat needed at 13–19 °C.")
	}
}
