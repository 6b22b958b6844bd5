package stylist

import (
	"crypto/sha256"
	"encoding/hex"
)

// PromptVersion changes whenever the wording of the model's prompts does.
func PromptVersion() string {
	sum := sha256.Sum256([]byte(systemPrompt + requestTemplate))
	return hex.EncodeToString(sum[:4])
}

// Prompt returns the text of the model's first call, for measuring other ways to ask.
func (s *Stylist) Prompt() (system, user string, err error) {
	user, err = s.userPrompt(Selection{})
	return systemPrompt, user, err
}
