package wardrobe

// A Sighting is what the recognizer saw in a photo beyond the draft itself. It
// is stored with the photo, for review.
type Sighting struct {
	// Subject is empty for a photo of a garment that the recognizer knows.
	Subject Subject `json:"subject,omitempty"`
	// Guesses has the likeliest values of a field, likeliest first.
	Guesses map[Field][]string `json:"guesses,omitempty"`
	// Signature stands for the garment's appearance. Only the pretrained recognizer gives one.
	Signature []byte `json:"signature,omitempty"`
}

// Subject says why a photo's draft has no type.
type Subject string

// The subjects.
const (
	SubjectUnfamiliar Subject = "unfamiliar"
	SubjectNotClothes Subject = "not_clothes"
)

// FieldPhoto is in doubt while a draft's photo may show a garment that is
// already in the closet. Unlike those of Fields, no edit sets it.
const FieldPhoto Field = "photo"
