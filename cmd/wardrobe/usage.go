package main

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"wardrobe/internal/wardrobe"
)

// noArgs refuses any argument. Unlike cobra's, it calls one an unknown command
// only where there are commands.
func noArgs(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case cmd.HasSubCommands():
		cmd.SuggestionsMinimumDistance = 2
		return wardrobe.Invalid.Err("cli.unknown_command", "name", args[0], "command", cmd.CommandPath(), "similar", cmd.SuggestionsFor(args[0]))
	}
	return wardrobe.Invalid.Err("cli.only_flags", "command", cmd.Name(), "argument", args[0])
}

// unknownCommand returns the error for the first argument of the root that is no flag, if there is one.
func unknownCommand(root *cobra.Command, args []string) error {
	root.FParseErrWhitelist.UnknownFlags = true
	_ = root.ParseFlags(args) // only the arguments that are left matter
	return noArgs(root, root.Flags().Args())
}

// needs checks that a command got from least to most arguments, or no most if it is 0.
// what is the code of the message that describes them.
func needs(what string, least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most > 0 && len(args) > most {
			return wardrobe.Invalid.Err("cli.wrong_arguments", "command", cmd.Name(), "what", wardrobe.Msg(what))
		}
		return nil
	}
}

// noLooseAnswer refuses the like of "--waterproof no", which would set the flag
// and take "no" for an argument.
func noLooseAnswer(cmd *cobra.Command, args []string) error {
	var switches []string
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if _, isField := flag.Value.(fieldFlag); isField && flag.NoOptDefVal != "" {
			switches = append(switches, flag.Name)
		}
	})
	for _, arg := range args {
		if len(switches) > 0 && slices.Contains([]string{"yes", "no", "y", "n", "true", "false", "1", "0"}, strings.ToLower(arg)) {
			return wardrobe.Invalid.Err("cli.loose_answer", "answer", arg, "flag", switches[0])
		}
	}
	return nil
}

func americanSpelling(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ReplaceAll(strings.ReplaceAll(name, "colour", "color"), "favourite", "favorite"))
}

// plainFlagError leaves out what package strconv says of a value.
func plainFlagError(_ *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if flag := invalid.GetFlag(); slices.Contains([]string{"int", "float64", "bool", "duration", "stringToString"}, flag.Value.Type()) {
			return wardrobe.Invalid.Err("cli.wrong_flag_value", "flag", flag.Name, "type", strings.ToLower(flag.Value.Type()), "value", invalid.GetValue())
		}
	}
	return err
}

// refuseUnknownSubcommands makes a command that only holds others fail on a name
// that is none of them, where cobra would show its help and succeed.
func refuseUnknownSubcommands(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if !cmd.Runnable() {
			cmd.Args = noArgs
			cmd.RunE = showHelp
		}
	}
}

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

var negativeNumber = regexp.MustCompile(`^-\d`)

// shieldNegatives keeps an argument such as "-33.9,151.2" from being read as a
// flag, by putting a space before it. Values are trimmed where they are read.
func shieldNegatives(args []string) []string {
	args = slices.Clone(args)
	for i := 1; i < len(args); i++ {
		if negativeNumber.MatchString(args[i]) && !strings.HasPrefix(args[i-1], "--") {
			args[i] = " " + args[i]
		}
	}
	return args
}
