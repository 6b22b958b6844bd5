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
	var own bool
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show and save settings",
		Long: "Show the settings in force and where each comes from. A flag beats the environment, which beats what was saved, which beats the default. " +
			"Those are the household's. A closet's own home, units, hours, accessories and daily message beat them in that closet.",
		Args: noArgs,
		RunE: func(*cobra.Command, []string) error { return c.showSettings() },
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "get NAME",
		Short: "Show one setting",
		Args:  needs("cli.takes_one_setting_name", 1, 1),
		RunE:  func(_ *cobra.Command, args []string) error { return c.showSetting(args[0]) },
	}, &cobra.Command{
		Use:     "set NAME VALUE",
		Short:   "Save a setting",
		Example: "  wardrobe config set home \"Portland, Oregon\"\n  wardrobe config set hours 8-9,17-18\n  wardrobe config set hours 7-15 --closet sam --this-closet",
		Args:    needs("cli.takes_setting_name_value", 2, 0),
		RunE: func(cmd *cobra.Command, args []string) error {
			return c.saveSetting(cmd.Context(), args[0], strings.Join(args[1:], " "), own)
		},
	}, &cobra.Command{
		Use:   "unset NAME",
		Short: "Remove a saved setting",
		Args:  needs("cli.takes_one_setting_name", 1, 1),
		RunE:  func(cmd *cobra.Command, args []string) error { return c.saveSetting(cmd.Context(), args[0], "", own) },
	})
	for _, sub := range cmd.Commands() {
		if sub.Name() != "get" {
			sub.Flags().BoolVar(&own, "this-closet", false, "change the chosen closet's own setting, and not the household's")
		}
	}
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
	return a.Settings().Value(name), nil
}

func (c *cli) showSetting(name string) error {
	v, err := c.setting(name)
	if err != nil {
		return err
	}
	return c.show(v, func(*report.Terminal) { writeLine(c.stdout, v.Value) })
}

func (c *cli) saveSetting(ctx context.Context, name, value string, own bool) error {
	if err := c.save(ctx, name, value, own); err != nil {
		return err
	}
	v, err := c.setting(name)
	if err != nil {
		return err
	}
	if !own {
		v = c.app.Household().Settings().Value(v.Name)
		c.noteClosetsWithOwn(v.Name)
		if c.source.Closet != "" && slices.Contains(config.PersonalNames(), v.Name) {
			c.tell("closets.not_only_this", "closet", c.app.ClosetName())
		}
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

// noteClosetsWithOwn names the closets that a change to the household's setting does not reach.
func (c *cli) noteClosetsWithOwn(setting string) {
	closets, _ := c.app.Closets() // the setting is saved either way
	var names []string
	for _, closet := range closets {
		if closet.App().Settings().HasOwn(setting) {
			names = append(names, closet.Name())
		}
	}
	if len(names) > 0 {
		c.tell("closets.keeps_own", "name", setting, "closets", names)
	}
}

func (c *cli) save(ctx context.Context, name, value string, own bool) error {
	name, err := config.Canonical(name)
	if err != nil {
		return err
	}
	if name != config.Home && !own {
		// This needs no settings loaded, so a wrong saved value can be mended.
		return c.source.Save(name, value)
	}
	a, err := c.open()
	if err != nil {
		return err
	}
	if !own {
		a = a.Household()
	}
	note, err := a.SaveSetting(ctx, name, value)
	if note != "" {
		writeLine(c.stderr, note)
	}
	return err
}
