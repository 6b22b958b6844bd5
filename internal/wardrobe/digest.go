package wardrobe

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
)

// Digest returns a short word that differs when any of the values does. They must have a JSON form.
func Digest(values ...any) string {
	content, err := json.Marshal(values)
	if err != nil {
		panic(err)
	}
	sum := sha256.Sum256(content)
	return base64.RawURLEncoding.EncodeToString(sum[:6])
}
