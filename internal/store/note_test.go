package store

import (
	"errors"
	"testing"

	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func TestAStagesNoteIsStoredAsItsCode(t *testing.T) {
	code := wardrobe.Msg("guard.outer_missing", "high_c", 5)
	for _, stage := range []wardrobe.StageResult{{}, {Note: "it timed out"}, {Note: words.Writer{}.Say(code), NoteCode: code}} {
		var read wardrobe.StageResult
		value, err := codedText{&stage.Note, &stage.NoteCode}.Value()
		if err := errors.Join(err, codedText{&read.Note, &read.NoteCode}.Scan(value)); err != nil || read.Note != stage.Note || !read.NoteCode.Equal(stage.NoteCode) {
			t.Errorf("%+v came back as %+v, %v", stage, read, err)
		}
	}
}
