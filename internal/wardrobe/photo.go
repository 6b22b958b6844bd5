package wardrobe

import (
	"cmp"
	"strings"
)

// The stages of cataloguing a photo, in order.
const (
	StageDecode   = "decode"
	StageDescribe = "describe"
	StageValidate = "validate"
	StageHold     = "hold"
)

// UploadState is how far a photo has come.
type UploadState string

// The states of an upload. All but waiting are final.
const (
	UploadWaiting    UploadState = "waiting"
	UploadDone       UploadState = "done"
	UploadDuplicate  UploadState = "duplicate"
	UploadNoClothing UploadState = "no_clothing"
	UploadFailed     UploadState = "failed"
	UploadCanceled   UploadState = "canceled"
)

// Upload is a photo that was handed in to be catalogued.
type Upload struct {
	// Key names the photo by its content. It is empty for a file that was refused.
	Key string `json:"key"`
	// File is the photo's original base name.
	File  string      `json:"file"`
	State UploadState `json:"state"`
	// Note says why no draft was made, or why the recognizer stood in for a model.
	Note string `json:"note"`
	// GarmentIDs are the garments that have this photo.
	GarmentIDs List[string] `json:"garment_ids"`
}

// Doubt marks fields as uncertain.
func (g *Garment) Doubt(fields ...Field) {
	for _, f := range fields {
		g.Uncertain = with(g.Uncertain, f)
	}
}

// PlainName is what a garment that nobody named is called: "Navy cardigan".
func (g *Garment) PlainName() string {
	name := cmp.Or(g.Type, string(g.Category), "garment")
	if len(g.Colors) > 0 {
		name = g.Colors[0] + " " + name
	}
	letters := []rune(name)
	return strings.ToUpper(string(letters[0])) + string(letters[1:])
}

// keepNameTrue takes the garment as it was before an edit. A plain name that
// nobody stated follows the new type and color, so that a corrected "Red dress"
// does not go on being called one.
func (g *Garment) keepNameTrue(before *Garment) {
	if !g.states(FieldName) && before.Name == before.PlainName() {
		g.Name = g.PlainName()
	}
}
