package photos

import (
	"context"
	"slices"
	"sync"

	"wardrobe/catalog/pretrained"
	"wardrobe/internal/config"
	"wardrobe/internal/wardrobe"
)

// Installation is the state of the pretrained recognizer.
type Installation struct {
	pretrained.Status
	// Running says that this process is installing it.
	Running bool
	// Failure is why this process's last install ended early, unless it was stopped.
	Failure error
}

// DoneMB is how much has been downloaded.
func (i Installation) DoneMB() int64 { return i.DownloadMB() - i.RemainingMB() }

// RemainingMB is what an install would still download.
func (i Installation) RemainingMB() int64 { return pretrained.Megabytes(i.RemainingBytes) }

// DownloadMB is a whole download.
func (i Installation) DownloadMB() int64 { return pretrained.Megabytes(i.DownloadBytes) }

// DiskMB is the room that the files take now.
func (i Installation) DiskMB() int64 { return pretrained.Megabytes(i.DiskBytes) }

// installer runs one install at a time, apart from any request.
type installer struct {
	mu sync.Mutex
	// stop is nil while none is running. It returns once the install has ended.
	stop    func()
	failure error
}

// Installation is quick enough for any page.
func (s *Service) Installation() Installation {
	s.installer.mu.Lock()
	defer s.installer.mu.Unlock()
	i := Installation{pretrained.StatusOf(s.ModelsDir), s.installer.stop != nil, s.installer.failure}
	if i.State == pretrained.Installed {
		i.Failure = nil // a command has finished it since
	}
	return i
}

// StartInstall begins or continues the download from a hub, and returns at once.
// It does nothing while one is running.
func (s *Service) StartInstall(hubURL string) {
	in := &s.installer
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.stop != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	in.failure, in.stop = nil, func() {
		cancel()
		<-ended
	}
	go func() {
		defer close(ended)
		defer cancel()
		err := pretrained.Install(ctx, s.ModelsDir, pretrained.Options{Endpoint: hubURL})
		in.mu.Lock()
		defer in.mu.Unlock()
		if in.stop = nil; ctx.Err() == nil {
			in.failure = err
		}
	}()
}

// StopInstall ends the install that StartInstall began, if it is running. What was downloaded stays.
func (s *Service) StopInstall() {
	s.installer.mu.Lock()
	stop := s.installer.stop
	s.installer.failure = nil
	s.installer.mu.Unlock()
	if stop != nil {
		stop()
	}
}

// VisionIsImplied reports whether photos go to the text model only because no vision model is named.
func VisionIsImplied(settings *config.Settings) bool {
	return settings.Models.Vision != "" && slices.ContainsFunc(settings.Values, func(v config.Value) bool {
		return v.Name == "vision_model" && v.Value == ""
	})
}

// Describer says what will describe photos under these settings.
func (s *Service) Describer(settings *config.Settings) wardrobe.Message {
	i, model := s.Installation(), settings.Models.Vision
	installed := i.State == pretrained.Installed
	switch {
	case VisionIsImplied(settings):
		return wardrobe.Msg("photos.described_by_text_model", "model", model, "installed", installed, "mb", i.RemainingMB())
	case model != "":
		return wardrobe.Msg("photos.described_by_model", "model", model, "installed", installed, "mb", i.RemainingMB())
	case installed:
		return wardrobe.Msg("photos.described_by_pretrained")
	}
	return wardrobe.Msg("photos.described_by_embedded", "mb", i.RemainingMB())
}
