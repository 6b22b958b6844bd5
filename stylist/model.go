package stylist

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

// Answer is what a model said, unchecked. Its ids are plain strings, so that the guards,
// which hold on every server, are what refuses a wrong one.
type Answer struct {
	// The most outfits is far past any token limit. It holds where a server ignores
	// that, since each is checked and stored.
	Outfits []wardrobe.Proposal `json:"outfits" validate:"max=2000"`
	// DressCode is the name of one if the model was asked to choose and did, and otherwise empty.
	DressCode string `json:"dress_code"`
}

// Ask makes one model call and returns its proposals, unchecked. With a zero
// Selection it is the first call. Otherwise it is the retry, which is told what
// was dropped and accepted, and asks for the rest.
func (s *Stylist) Ask(ctx context.Context, m *llm.Model, sofar Selection) ([]wardrobe.Proposal, error) {
	answer, err := s.Consult(ctx, m, sofar)
	return answer.Outfits, err
}

// Consult is Ask with the whole answer. If the occasion's words were not understood,
// the first call also asks for their dress code.
func (s *Stylist) Consult(ctx context.Context, m *llm.Model, sofar Selection) (Answer, error) {
	question, err := s.Question(sofar)
	if err != nil {
		return Answer{}, err
	}
	answer, err := llm.Ask[Answer](ctx, m, question)
	code, known := wardrobe.LookupDressCode(strings.ToLower(answer.DressCode))
	if answer.DressCode = ""; known && s.asksDressCode() && sofar.Rounds == 0 {
		answer.DressCode = code.Name
	}
	return answer, err
}

// Question returns the request that Consult makes, whose reply is an Answer.
func (s *Stylist) Question(sofar Selection) (llm.Request, error) {
	const tokensPerOutfit = 500
	f := s.form(sofar)
	user, err := s.userPrompt(sofar, f)
	return llm.Request{
		Agent: wardrobe.AgentStylist, Schema: "outfits", System: systemPrompt, User: user,
		Allow: f.allow, Translate: translate,
		MaxTokens: tokensPerOutfit * (s.brief.Count - len(sofar.Outfits) + 1),
		Retry:     sofar.Rounds > 0,
	}, err
}

func (s *Stylist) asksDressCode() bool {
	return s.brief.Occasion.Code != "" && !s.brief.Occasion.Understood
}

// translate turns a filled-in form into an Answer's list of outfits. A reply that
// is such a list already stays as it is.
func translate(reply map[string]any) {
	if _, given := reply[fieldDressCode]; !given {
		reply[fieldDressCode] = ""
	}
	outfits, listed := reply["outfits"].([]any)
	byNumber := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(reply), byNumber) {
		if strings.HasPrefix(name, outfitPrefix) && !listed {
			outfits = append(outfits, reply[name])
			reply["outfits"] = outfits
			delete(reply, name)
		}
	}
	for _, outfit := range outfits {
		if fields, ok := outfit.(map[string]any); ok && fields["garment_ids"] == nil {
			gatherIDs(fields)
		}
	}
}

// gatherIDs replaces an outfit's fields with the list of the ids in them.
func gatherIDs(fields map[string]any) {
	ids, slots := []any{}, 0
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		text, isText := fields[name].(string)
		switch {
		case name == fieldRationale && isText:
			fields[name] = llm.WholeSentences(text, maxAskedRationale)
		case name != fieldRationale && name != "garment_ids" && (isText || fields[name] == nil):
			for id := range strings.FieldsSeq(text) {
				if !strings.EqualFold(id, emptyField) {
					ids = append(ids, id)
				}
			}
			slots++
			delete(fields, name)
		}
	}
	if slots > 0 {
		fields["garment_ids"] = ids
	}
}
