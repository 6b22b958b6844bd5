package main

import (
	"context"
	"errors"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"wardrobe/catalog/pretrained"
	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) recognizerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "recognizer",
		Short: "Install the optional models that read photos and cut garments out",
		Long: "Install, check or remove the optional models that read photos and cut garments out. They run on this " +
			"machine, serve every closet, and are left out of backups.",
		Example: "  wardrobe recognizer install",
	}
	var from string
	install := &cobra.Command{
		Use:   "install",
		Short: "Download the models, or continue or mend an earlier install",
		Long: "Download the models (460 MB) from huggingface.co, or from the mirror in HF_ENDPOINT, and check them. " +
			"It continues an install that was stopped, and replaces damaged files. With --from it uses no network: the " +
			"folder is another machine's `models` folder, or holds the model.safetensors of " +
			pretrained.SigLIP.Repository + " and of " + pretrained.DINOv2.Repository + " in folders of any name.",
		Example: "  wardrobe recognizer install\n  wardrobe recognizer install --from /media/stick/models",
		Args:    noArgs,
		RunE:    c.withModels(func(ctx context.Context, a *app.App) error { return c.installRecognizer(ctx, a, from) }),
	}
	install.Flags().StringVar(&from, "from", "", "copy the models from this `folder`")
	install.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("from") && from == "" {
			return wardrobe.Invalid.Err("pretrained.empty_from")
		}
		return nil
	}
	cmd.AddCommand(install, &cobra.Command{
		Use:     "status",
		Short:   "Say whether the models are installed, and check their files",
		Example: "  wardrobe recognizer status",
		Args:    noArgs,
		RunE:    c.withModels(func(_ context.Context, a *app.App) error { return c.showRecognizer(a.VerifyRecognizer()) }),
	}, &cobra.Command{
		Use:     "remove",
		Short:   "Delete the models; garments and their pictures stay",
		Example: "  wardrobe recognizer remove",
		Args:    noArgs,
		RunE:    c.withModels(c.removeRecognizer),
	})
	return cmd
}

// withModels makes a command's function of one that needs no closet.
func (c *cli) withModels(work func(context.Context, *app.App) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		a, err := c.open()
		if err != nil {
			return err
		}
		return work(cmd.Context(), a)
	}
}

// failedInstall is the JSON of an install that did not finish.
type failedInstall struct {
	app.RecognizerStatus
	Failure wardrobe.Message `json:"failure"`
}

func (c *cli) installRecognizer(ctx context.Context, a *app.App, from string) error {
	before := a.VerifyRecognizer()
	if before.State == app.RecognizerInstalled {
		return errors.Join(a.InstallRecognizer(ctx, from, nil), c.showRecognizer(before))
	}
	if from != "" {
		c.tell("pretrained.copying", "folder", from)
	} else if before.RemainingBytes > 0 {
		c.tell("pretrained.downloading", "mb", pretrained.Megabytes(before.RemainingBytes))
	}
	progress, stop := c.installProgress(before.DownloadBytes)
	err := a.InstallRecognizer(ctx, from, progress)
	stop()
	if err != nil {
		return errors.Join(err, c.show(failedInstall{a.RecognizerStatus(), wardrobe.MessageOf(err)}, func(*report.Terminal) {}))
	}
	defer c.tell("pretrained.after_install")
	return c.showRecognizer(a.RecognizerStatus())
}

// installProgress draws a bar on a terminal, and elsewhere writes a line for each tenth.
func (c *cli) installProgress(total int64) (progress func(done, total int64), stop func()) {
	if !report.IsTerminal(c.stderr) {
		var tenths int64
		return func(done, total int64) {
			if now := 10 * done / total; now > tenths {
				tenths = now
				c.tell("pretrained.progress", "done", pretrained.Megabytes(done), "total", pretrained.Megabytes(total))
			}
		}, func() {}
	}
	bar := progressbar.NewOptions64(total, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetWidth(30),
		progressbar.OptionSetDescription(words.Text("pretrained.progress_label")), progressbar.OptionShowBytes(true),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true))
	// A bar that cannot be drawn harms nothing.
	return func(done, _ int64) { _ = bar.Set64(done) }, func() { _ = bar.Clear() }
}

func (c *cli) showRecognizer(s app.RecognizerStatus) error {
	return c.show(s, func(*report.Terminal) {
		c.print("pretrained.state_"+string(s.State), "folder", s.Folder,
			"remaining", pretrained.Megabytes(s.RemainingBytes), "disk", pretrained.Megabytes(s.DiskBytes))
		if s.State == app.RecognizerPartial || s.State == app.RecognizerDamaged {
			for _, m := range s.Models {
				c.print("pretrained.model_line", "model", m.Repository, "state", m.State)
			}
		}
	})
}

func (c *cli) removeRecognizer(_ context.Context, a *app.App) error {
	before := a.RecognizerStatus()
	if err := a.RemoveRecognizer(); err != nil {
		return err
	}
	return c.show(a.RecognizerStatus(), func(*report.Terminal) {
		if before.State == app.RecognizerMissing {
			c.print("pretrained.nothing_to_remove")
		} else {
			c.print("pretrained.removed", "mb", pretrained.Megabytes(before.DiskBytes))
		}
	})
}
