package sheet

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"sync"

	"wardrobe/internal/wardrobe"
)

// tracked returns the fields whose changes an import carries over. Fingerprints
// depend on the order, so a new field goes at the end.
var tracked = sync.OnceValue(func() []wardrobe.Field { return append([]wardrobe.Field{asStatus}, wardrobe.Fields()...) })

func textOf(g *wardrobe.Garment, f wardrobe.Field) string {
	if f == asStatus {
		return string(g.Status)
	}
	return g.Text(f)
}

// A fingerprint has a short hash of each tracked field, which is enough to tell
// later which of them have changed.
type fingerprint string

const hashLength = 4

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:3])
}

func fingerprintOf(g *wardrobe.Garment) fingerprint {
	var b strings.Builder
	for _, f := range tracked() {
		b.WriteString(hashOf(textOf(g, f)))
	}
	return fingerprint(b.String())
}

// at returns the hash of the ith tracked field. A field that is newer than the
// fingerprint counts as empty.
func (p fingerprint) at(i int) string {
	if len(p) < (i+1)*hashLength {
		return hashOf(textOf(&wardrobe.Garment{}, tracked()[i]))
	}
	return string(p[i*hashLength : (i+1)*hashLength])
}

func (p fingerprint) of(f wardrobe.Field) string { return p.at(slices.Index(tracked(), f)) }

// A stamp is the last cell of an exported row. It says which garment of which
// closet the row is, and what its cells held, so exporting need not write anything.
type stamp struct {
	id, mark string
	// edition differs between exports with an import of the garment in between.
	edition string
	print   fingerprint
}

func (s stamp) String() string { return fmt.Sprintf("%s.%s.%s.%s", s.id, s.mark, s.edition, s.print) }

// parseStamp returns the zero stamp for anything else.
func parseStamp(text string) stamp {
	parts := strings.Split(text, ".")
	if len(parts) != 4 || slices.Contains(parts, "") || len(parts[3])%hashLength != 0 {
		return stamp{}
	}
	return stamp{parts[0], parts[1], parts[2], fingerprint(parts[3])}
}
