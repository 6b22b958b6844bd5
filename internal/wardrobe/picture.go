package wardrobe

// View is one of the two ways to show a photographed garment.
type View string

// The views.
const (
	ViewPhoto  View = "photo"
	ViewCutout View = "cutout"
)

// Picture says how a photo is shown.
type Picture struct {
	// Photo, Turned and Cutout are the keys of picture files. Turned is the photo
	// with Turns applied, and is empty for no turns. Cutout is empty if there is none.
	Photo, Turned, Cutout string
	// SeenBy names the recognizer that last looked at the photo; empty if none has.
	SeenBy string
	// CutoutGood is false if the outline is likely wrong.
	CutoutGood bool
	// Aspect is the cut-out's width over its height.
	Aspect float64
	// Shared says that several garments have the photo, so that its cut-out is of no one of them.
	Shared bool
	// Chosen is the owner's choice; empty if they have made none.
	Chosen View
	// Turns is how many quarter turns clockwise it is shown with, from 0 to 3.
	Turns int
}

// View returns the owner's choice where it can be met, and otherwise the cut-out if it is good.
func (p Picture) View() View {
	if p.Cutout != "" && (p.Chosen == ViewCutout || p.Chosen == "" && p.CutoutGood && !p.Shared) {
		return ViewCutout
	}
	return ViewPhoto
}

// Key returns the key of the files that are shown.
func (p Picture) Key() string {
	switch {
	case p.View() == ViewCutout:
		return p.Cutout
	case p.Turned != "":
		return p.Turned
	}
	return p.Photo
}
