package app

import (
	"context"
	"path/filepath"

	"wardrobe/catalog/pretrained"
)

// RecognizerStatus describes the optional pretrained models.
type RecognizerStatus = pretrained.Status

// The states of a RecognizerStatus.
const (
	RecognizerMissing   = pretrained.Missing
	RecognizerPartial   = pretrained.Partial
	RecognizerInstalled = pretrained.Installed
	RecognizerDamaged   = pretrained.Damaged
)

// ModelsDir returns the folder of the pretrained models, which need not exist. All closets share
// it, and no backup holds it.
func (a *App) ModelsDir() string { return filepath.Join(a.Settings().Data, "models") }

// RecognizerStatus reads no file, so it can miss damage that no photo has yet run into.
func (a *App) RecognizerStatus() RecognizerStatus { return pretrained.StatusOf(a.ModelsDir()) }

// VerifyRecognizer is RecognizerStatus after checking the content of each file.
func (a *App) VerifyRecognizer() RecognizerStatus { return pretrained.Verify(a.ModelsDir()) }

// InstallRecognizer downloads the models, or copies them if from names a folder. progress may be nil.
func (a *App) InstallRecognizer(ctx context.Context, from string, progress func(done, total int64)) error {
	return pretrained.Install(ctx, a.ModelsDir(), pretrained.Options{Endpoint: a.Settings().HubURL, From: from, Progress: progress})
}

// RemoveRecognizer deletes the models. What they made stays in the closets.
func (a *App) RemoveRecognizer() error { return pretrained.Remove(a.ModelsDir()) }
