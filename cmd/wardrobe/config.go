package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/config"
	"wardrobe/internal/report"
	"wardrobe/internal/words"
	"wardrobe/weather"
)

func (c *cli) configCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show and save settings",
		Long:  "Show the settings in force and where each comes from. A flag beats the environment, which beats what was saved, which beats the default.",
		Args:  noArgs,
		RunE:  func(*cobra.Command, []string) error { return c.showSettings() },
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "get NAME",
		Short: "Show one setting",
		Args:  needs("cli.takes_one_setting_name", 1, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return c.showSetting(args[0]) },
	}, &cobra.Command{
		Use:     "set NAME VALUE",
		Short:   "Save a setting",
		Example: "  wardrobe config set home \"Portland, Oregon\"\n  wardrobe config set hours 8-9,17-18",
		Args:    needs("cli.takes_setting_name_value", 2, 0),
		RunE: func(cmd *cobra.Command, args []string) error {
			return c.saveSetting(cmd.Context(), args[0], strings.Join(args[1:], " "))
		},
	}, &cobra.Command{
		Use:   "unset NAME",
		Short: "Remove a saved setting",
		Args:  needs("cli.takes_one_setting_name", 1, 1),
		RunE:  func(cmd *cobra.Command, args []string) error { return c.saveSetting(cmd.Context(), args[0], "") },
	})
	return cmd
}

func (c *cli) showSettings() error {
	a, err := c.open()
	if err != nil {
		return err
	}
	values := a.Settings().Values
	return c.show(values, func(t *report.Terminal) {
		var rows [][]string
		for _, v := range values {
			rows = append(rows, []string{v.Name, v.Value, v.From, v.Help()})
		}
		t.Table(words.Columns("cli.settings_columns"), rows)
	})
}

// setting returns the value in force of the setting that name means.
func (c *cli) setting(name string) (v config.Value, err error) {
	if name != "data" {
		if name, err = config.Canonical(name); err != nil {
			return v, err
		}
	}
	a, err := c.open()
	if err != nil {
		return v, err
	}
	values := a.Settings().Values
	return values[slices.IndexFunc(values, func(v config.Value) bool { return v.Name == name })], nil
}

func (c *cli) showSetting(name string) error {
	v, err := c.setting(name)
	if err != nil {
		return err
	}
	return c.show(v, func(*report.Terminal) { writeLine(c.stdout, v.Value) })
}

func (c *cli) saveSetting(ctx context.Context, name, value string) error {
	if err := c.save(ctx, name, value); err != nil {
		return err
	}
	v, err := c.setting(name)
	if err != nil {
		return err
	}
	if v.Name == "model" || v.Name == "vision_model" {
		c.noteDescriber()
	}
	if v.Name == "hours" {
		c.noteDoubtfulHours(value)
	}
	if v.From == config.FromEnvironment {
		c.tell("cli.saved_but_overridden", "env", v.Env)
	}
	return c.show(v, func(*report.Terminal) { writeLine(c.stdout, v.Name+" = "+v.Value) })
}

func (c *cli) noteDoubtfulHours(text string) {
	hours, _ := weather.ParseHours(text) // they were checked when saved
	if note, likely := hours.Doubt(); likely != "" {
		writeLine(c.stderr, words.Writer{}.Say(note))
	}
}

func (c *cli) save(ctx context.Context, name, value string) error {
	name, err := config.Canonical(name)
	if err != nil {
		return err
	}
	if name != config.Home {
		// This needs no settings loaded, so a wrong saved value can be mended.
		return c.source.Save(name, value)
	}
	a, err := c.open()
	if err != nil {
		return err
	}
	note, err := a.SaveSetting(ctx, name, value)
	if note != "" {
		writeLine(c.stderr, note)
	}
	return err
}
