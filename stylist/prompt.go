package stylist

import (
	"crypto/sha256"
	_ "embed" // for the prompts
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"wardrobe/guards"
	"wardrobe/internal/lexicon"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

//go:embed prompts/system.txt
var systemPrompt string

//go:embed prompts/request.tmpl
var requestTemplate string

// The most bytes that the prompts may take together, and that each part which
// can grow may take of them. The garments get what is left.
const (
	maxPrompt   = 5499
	maxNote     = 400
	maxRules    = 160
	maxAccepted = 400
	maxDropped  = 700
	maxOccasion = 60
	maxSetName  = 20
	// Each dropped outfit gets at least leastPerDropped, of which its ids take one part in idsShare.
	leastPerDropped, idsShare = 110, 3
	// A garment's line starts at widestLine, and narrows by narrowingStep until the list fits.
	widestLine, narrowingStep = 100, 4
)

// PromptVersion changes whenever the wording of the model's prompts does.
func PromptVersion() string {
	sum := sha256.Sum256([]byte(systemPrompt + requestTemplate))
	return hex.EncodeToString(sum[:4])
}

// Prompt returns the text of the model's first call, for measuring other ways to ask.
func (s *Stylist) Prompt() (system, user string, err error) {
	question, err := s.Question(Selection{})
	return question.System, question.User, err
}

// Describe returns what the first call says of the day and the garments, without the form of the reply.
func (s *Stylist) Describe() (string, error) { return s.userPrompt(Selection{}, form{}) }

// request fills the template.
type request struct {
	*guards.Checker
	Occasion, Weather, Note    string
	MinFormality, MaxFormality int
	WarmthMin, WarmthMax       int
	Pinned, Apart              string
	Required                   []string
	Wearer                     wearer
	Garments                   string
	Fields, DressCodes         string
	Accepted, Dropped          string
	Count                      int
}

func (s *Stylist) userPrompt(sofar Selection, f form) (string, error) {
	tmpl, err := template.New("request").Parse(requestTemplate)
	if err != nil {
		return "", fmt.Errorf("parse the stylist's prompt: %w", err)
	}
	req := s.request(sofar)
	req.Fields, req.DressCodes = strings.Join(f.fieldNames(), ", "), strings.Join(f.dressCodes, ", ")
	var text strings.Builder
	if err := tmpl.Execute(&text, req); err != nil {
		return "", fmt.Errorf("write the stylist's prompt: %w", err)
	}
	req.Garments = s.garmentList(maxPrompt - len(systemPrompt) - text.Len())
	text.Reset()
	err = tmpl.Execute(&text, req)
	return text.String(), err
}

func (s *Stylist) request(sofar Selection) request {
	b := s.brief
	var accepted, dropped []string
	for _, outfit := range sofar.Outfits {
		ids := outfit.GarmentIDs()
		accepted = append(accepted, strings.Join(ids[:min(len(ids), int(slotCount))], " ")+"\n")
	}
	for _, d := range sofar.Dropped {
		// With many to report, each is cut shorter, so that more reasons are heard.
		room := max(maxDropped/len(sofar.Dropped), leastPerDropped)
		ids := quotable(strings.Join(d.GarmentIDs, " "), room/idsShare)
		dropped = append(dropped, words.OneLine(fmt.Sprintf("[%s] %s: %s", ids, d.Finding.Guard, d.Finding.Message), room-1)+"\n")
	}
	return request{
		Checker: s.checker, Occasion: quotable(b.Occasion.Name, maxOccasion), Weather: s.day.weather(), Note: quotable(b.Note, maxNote),
		MinFormality: b.Occasion.MinFormality, MaxFormality: b.Occasion.MaxFormality,
		WarmthMin: b.Constraints.WarmthMin, WarmthMax: b.Constraints.WarmthMax,
		Pinned: joinIDs(s.checker.Pins()), Required: s.requiredIDs(), Apart: strings.TrimSuffix(within(s.apartIDs(), maxRules), ", "),
		Accepted: within(accepted, maxAccepted), Dropped: within(dropped, maxDropped), Count: s.wanted(sofar),
		Wearer: s.wearer(),
	}
}

// weather describes the day in a line.
func (d *day) weather() string {
	f, units, falling := &d.brief.Forecast, words.Writer{Units: d.brief.Units}, "rain"
	if f.Snow {
		falling = "snow"
	}
	parts := []string{units.TempRange(f.LowC, f.HighC)}
	if feels := units.TempRange(f.Feels()); feels != parts[0] {
		parts = append(parts, "feels like "+feels)
	}
	switch {
	case f.RainPct != nil:
		parts = append(parts, fmt.Sprintf("%.0f%% chance of %s", *f.RainPct, falling))
	case f.RainMM != nil && *f.RainMM == 0:
		parts = append(parts, "dry")
	case f.RainMM != nil:
		parts = append(parts, units.Depth(*f.RainMM)+" of "+falling)
	}
	if f.WindKPH != nil {
		parts = append(parts, "wind "+units.Speed(*f.WindKPH))
	}
	return strings.Join(parts, ", ")
}

func (s *Stylist) requiredIDs() []string {
	const mostRules, mostIDs = 3, 6
	var lines []string
	for _, group := range s.checker.Required() {
		group = slices.DeleteFunc(group, func(p *guards.Piece) bool { return !slices.Contains(s.shortlist, p) })
		if len(group) > 0 && len(lines) < mostRules {
			lines = append(lines, joinIDs(group[:min(len(group), mostIDs)]))
		}
	}
	return lines
}

func (s *Stylist) apartIDs() []string {
	var pairs []string
	for i, a := range s.shortlist {
		for _, b := range s.shortlist[:i] {
			if s.checker.KeepsApart(a, b) {
				pairs = append(pairs, b.ID+"+"+a.ID+", ")
			}
		}
	}
	return pairs
}

// garmentList lists the whole shortlist in the room given, shortening the
// descriptions as far as it must.
func (s *Stylist) garmentList(room int) string {
	for width := widestLine; ; width -= narrowingStep {
		var list strings.Builder
		for _, category := range wardrobe.Categories() {
			heading := string(category) + ":\n"
			for _, p := range s.shortlist {
				if p.Category == category {
					list.WriteString(heading + garmentLine(p, width) + "\n")
					heading = ""
				}
			}
		}
		if list.Len() <= room || width <= 0 {
			return list.String()
		}
	}
}

// garmentLine gives the facts that the guards use before it spends any of the
// width on the name.
func garmentLine(p *guards.Piece, width int) string {
	facts := fmt.Sprintf(" w%d f%d", p.Warmth, p.Formality)
	note := func(applies bool, fact string) {
		if applies && len(facts)+len(fact) < width {
			facts += " " + fact
		}
	}
	note(p.Category == wardrobe.Top && p.Is(wardrobe.Pullover), "pullover")
	note(p.Dirty(), "unwashed")
	note(p.Waterproof, "waterproof")
	note(p.Windproof && p.Category == wardrobe.Outer, "windproof")
	note(p.Set != "", "set:"+quotable(p.Set, maxSetName))
	name := lexicon.Label(p.Garment)
	for _, detail := range [...]string{p.Type, p.Pattern, p.Material} {
		if detail != "" && detail != "solid" && !strings.Contains(strings.ToLower(name), strings.ToLower(detail)) {
			name += ", " + detail
		}
	}
	return p.ID + ` "` + quotable(name, width-len(facts)) + `"` + facts
}

// quotable makes a person's text safe to stand between quotation marks on one line.
func quotable(text string, limit int) string {
	return words.OneLine(strings.NewReplacer(`"`, "'", `\`, "/").Replace(text), limit)
}

func joinIDs(pieces []*guards.Piece) string {
	ids := make([]string, len(pieces))
	for i, p := range pieces {
		ids[i] = p.ID
	}
	return strings.Join(ids, " ")
}

// within joins as many whole parts as fit in limit bytes.
func within(parts []string, limit int) string {
	var text strings.Builder
	for _, part := range parts {
		if text.Len()+len(part) > limit {
			break
		}
		text.WriteString(part)
	}
	return text.String()
}
