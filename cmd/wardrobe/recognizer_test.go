package main

import (
	"testing"

	"wardrobe/catalog/pretrained/pretrainedtest"
)

// TestScriptsWithThePretrainedModels runs the scripts that read $MODELS, a folder of installed models.
func TestScriptsWithThePretrainedModels(t *testing.T) {
	runScripts(t, "pretrained", "MODELS="+pretrainedtest.Dir(t))
}
