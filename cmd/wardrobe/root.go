package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/config"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

// cli is one invocation: its streams, its environment, its clock and its global flags.
type cli struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	now            func() time.Time

	source config.Source
	json   bool
	// started is set once the command line has been understood.
	started bool
	app     *app.App
	// closetWriter is nil until a closet is in use.
	closetWriter *words.Writer
}

// run executes a command line and returns the exit status.
func (c *cli) run(ctx context.Context, args []string) int {
	c.source.Getenv = c.getenv
	stdout := &checkedWriter{Writer: c.stdout}
	c.stdout = stdout
	root := c.root()
	root.SetArgs(shieldNegatives(args))
	cmd, err := root.ExecuteContextC(ctx)
	if cmd == root && err != nil && !c.started {
		err = cmp.Or(unknownCommand(root, args), err)
	}
	if stdout.err != nil {
		c.started, err = true, stdout.explain(err)
	}
	problem := c.writer().Error(err) // it may read the closet, so it comes before Close
	if c.app != nil {
		if closing := c.app.Close(); err == nil {
			err, problem = closing, c.writer().Error(closing)
		}
	}
	switch {
	case err == nil:
		return 0
	case !c.started:
		c.tell("cli.wrong_usage", "problem", strings.Join(strings.Fields(problem), " "), "command", cmd.CommandPath())
		return exitUsage
	}
	for line := range strings.Lines(problem) {
		writeLine(c.stderr, "wardrobe: "+strings.TrimSpace(line))
	}
	if wardrobe.KindOf(err) == wardrobe.Invalid {
		return exitUsage
	}
	return exitFailed
}

func (c *cli) root() *cobra.Command {
	root := &cobra.Command{
		Use:           "wardrobe",
		Short:         "What to wear today, from the clothes you own and the forecast",
		Example:       "  wardrobe recommend --scenario rainy-errands",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		// unknownCommand suggests similar commands, in the catalog's words.
		DisableSuggestions: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
			c.started = err == nil
			return err
		},
	}
	root.SetFlagErrorFunc(plainFlagError)
	root.SetGlobalNormalizationFunc(americanSpelling)
	root.SetIn(c.stdin)
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	flags := root.PersistentFlags()
	flags.StringVar(&c.source.Data, "data", "", "the data `folder` (WARDROBE_DATA)")
	flags.StringVar(&c.source.Closet, "closet", "", "the closet's `name` (WARDROBE_CLOSET)")
	flags.StringVar(&c.source.Model, "model", "", "the text model's `name` (WARDROBE_MODEL)")
	flags.BoolVar(&c.source.NoModel, "no-model", false, "use only the built-in agents")
	flags.BoolVar(&c.json, "json", false, "write the result as JSON")

	c.addCommands(root)
	refuseUnknownSubcommands(root)
	return root
}

func (c *cli) addCommands(root *cobra.Command) {
	addGroup(root, "Getting dressed:",
		c.recommendCommand(), c.serveCommand(), c.outfitsCommand(), c.wearCommand(),
		c.washCommand(), c.rulesCommand(), c.dressCodesCommand(), c.tasteCommand(),
		c.whyCommand(), c.calendarCommand(), c.planCommand(), c.packCommand(),
		c.insightsCommand(), c.pairsCommand(), c.shareCommand(), c.notifyCommand(),
	)
	addGroup(root, "The closet:",
		c.addCommand(), c.importCommand(), c.listCommand(), c.draftsCommand(),
		c.reviewCommand(), c.confirmCommand(), c.rejectCommand(), c.editCommand(),
		c.retireCommand(), c.deleteCommand(), c.undeleteCommand(), c.undoCommand(),
		c.considerCommand(), c.wishlistCommand(), c.letGoCommand(), c.photoCommand(),
		c.reanalyzeCommand(), c.recognizerCommand(), c.seedCommand(), c.exportCommand(),
		c.backupCommand(), c.restoreCommand(),
	)
	addGroup(root, "Checks and costs:",
		c.runsCommand(), c.evalCommand(), c.rateCommand(), c.benchCommand(),
	)
	root.AddCommand(c.closetsCommand(), c.configCommand(), c.doctorCommand(), c.versionCommand())
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// open loads the settings, and returns the app as the chosen closet sees it.
func (c *cli) open() (*app.App, error) {
	if c.app == nil {
		a, err := app.New(c.source, version(), c.now)
		if err != nil {
			return nil, err
		}
		closet, err := a.Closet(a.Settings().Closet)
		if err != nil {
			return nil, err
		}
		c.app = closet.App()
	}
	return c.app, nil
}

// useCloset returns a closet, whose settings hold, and whose garments messages name, from now on.
func (c *cli) useCloset(ctx context.Context, name string) (*app.Closet, error) {
	closet, err := c.app.Closet(name)
	if err == nil {
		c.app, c.closetWriter = closet.App(), new(closet.Writer(context.WithoutCancel(ctx), words.CommandLine))
	}
	return closet, err
}

// inCloset makes a command's function of one that works on the chosen closet.
func (c *cli) inCloset(work func(ctx context.Context, closet *app.Closet, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		a, err := c.open()
		if err != nil {
			return err
		}
		closet, err := c.useCloset(cmd.Context(), a.Settings().Closet)
		if err != nil {
			return err
		}
		return work(cmd.Context(), closet, args)
	}
}
