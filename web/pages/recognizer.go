package pages

import (
	"context"
	"net/url"

	"wardrobe/internal/app"
	"wardrobe/internal/photos"
	"wardrobe/internal/words"
)

func (s *site) registerRecognizer() {
	s.handle("GET /recognizer", showRecognizer)
	s.handle("POST /recognizer/install", forHousehold(installRecognizer))
	s.handle("POST /recognizer/stop", forHousehold(stopInstall))
	s.handle("POST /recognizer/remove", forHousehold(removeRecognizer))
	s.handle("POST /recognizer/describe", forHousehold(leavePhotosToRecognizer))
	s.handle("POST /recognizer/reanalyze", reanalyzeOutdated)
}

// recognizerView is the pretrained recognizer's state, on the page at the path back.
type recognizerView struct {
	photos.Installation
	back string
	// outdated counts the garments whose photos it has not seen, once it is installed.
	outdated int
}

func recognizerViewOf(ctx context.Context, back string) recognizerView {
	v := visiting(ctx)
	view := recognizerView{Installation: v.app.Photos().Installation(), back: back}
	if view.State == app.RecognizerInstalled {
		garments, _ := v.closet.Photos().Outdated(ctx) // on an error there is nothing to offer
		view.outdated = len(garments)
	}
	return view
}

// inSettings reports whether the page is the one that always shows the state, and can remove the recognizer.
func (r recognizerView) inSettings() bool { return r.back == "/settings" }

func (r recognizerView) fields() url.Values { return url.Values{"back": {r.back}} }

func describer(ctx context.Context) string {
	a := visiting(ctx).app
	return writerOf(ctx).Say(a.Photos().Describer(a.Settings()))
}

// showRecognizer answers the script, while an install is running.
func showRecognizer(v *visit) error { return v.fragment(recognizerCard(v.back("/photos"))) }

func installRecognizer(v *visit) error {
	v.app.Photos().StartInstall(v.app.Settings().HubURL)
	return v.redirect(v.back("/photos") + "#recognizer")
}

func stopInstall(v *visit) error {
	v.app.Photos().StopInstall()
	return v.redirect(v.back("/photos") + "#recognizer")
}

func removeRecognizer(v *visit) error {
	v.app.Photos().StopInstall()
	if err := v.app.RemoveRecognizer(); err != nil {
		return v.refuse("/settings", err)
	}
	return v.done("/settings", words.Text("photos.recognizer_removed"))
}

func leavePhotosToRecognizer(v *visit) error {
	if _, err := v.app.Household().SaveSetting(v.ctx, "vision_model", "none"); err != nil {
		return v.refuse(v.back("/photos"), err)
	}
	return v.done(v.back("/photos"), words.Text("photos.kept_here"))
}

func reanalyzeOutdated(v *visit) error {
	if err := v.closet.Photos().QueueOutdated(v.ctx); err != nil {
		return err
	}
	return v.redirect("/photos")
}
