package wardrobe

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
	Note Message `json:"-"`
	// Again marks a photo that the closet has, and that is looked at again.
	Again bool `json:"again"`
	// GarmentIDs are the garments that have this photo.
	GarmentIDs List[string] `json:"garment_ids"`
}
