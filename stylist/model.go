package stylist

import (
	"context"

	"wardrobe/internal/llm"
	"wardrobe/internal/wardrobe"
)

// reply is the model's answer. Its ids are plain strings, so that the guards,
// which hold on every server, are what refuses a wrong one. The most outfits is far
// past any token limit; it holds where a server ignores that, since each is checked and stored.
type reply struct {
	Outfits []wardrobe.Proposal `json:"outfits" validate:"max=2000"`
}

// Ask makes one model call and returns its proposals, unchecked. With a zero
// Selection it is the first call. Otherwise it is the retry, which is told what
// was dropped and accepted, and asks for the rest.
func (s *Stylist) Ask(ctx context.Context, m *llm.Model, sofar Selection) ([]wardrobe.Proposal, error) {
	const tokensPerOutfit = 500
	user, err := s.userPrompt(sofar)
	if err != nil {
		return nil, err
	}
	answer, err := llm.Ask[reply](ctx, m, llm.Request{
		Agent: wardrobe.AgentStylist, Schema: "outfits", System: systemPrompt, User: user,
		MaxTokens: tokensPerOutfit * (s.brief.Count - len(sofar.Outfits) + 1),
		Retry:     sofar.Rounds > 0,
	})
	return answer.Outfits, err
}
