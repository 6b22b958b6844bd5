package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"wardrobe/internal/wardrobe"
)

// usageProblem puts on one line what is wrong with a command line, with the
// commands that cobra suggests for a mistyped one.
func usageProblem(err error) string {
	problem, suggestions, _ := strings.Cut(err.Error(), "Did you mean this?")
	return strings.Join(strings.Fields(problem), " ") + perhaps(strings.Fields(suggestions))
}

func perhaps(commands []string) string {
	if len(commands) == 0 {
		return ""
	}
	return " (did you mean " + wardrobe.JoinWords(commands, "or") + "?)"
}

// noArgs refuses any argument. Unlike cobra's, it calls one an unknown command
// only where there are commands.
func noArgs(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case cmd.HasSubCommands():
		cmd.SuggestionsMinimumDistance = 2
		return fmt.Errorf("unknown command %q for %q%s", args[0], cmd.CommandPath(), perhaps(cmd.SuggestionsFor(args[0])))
	}
	return fmt.Errorf("%s takes only flags, not %q", cmd.Name(), args[0])
}

// needs checks that a command got from least to most arguments, or no most if it is 0.
func needs(what string, least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most > 0 && len(args) > most {
			return fmt.Errorf("%s takes %s", cmd.Name(), what)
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
			return fmt.Errorf("join %q to its flag with =, like --%s=%[1]s", arg, switches[0])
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
		want := map[string]string{
			"int": "a whole number", "float64": "a number", "bool": "true or false",
			"duration": "a time like 500ms or 2s", "stringToString": "a pair joined by =",
		}
		if flag := invalid.GetFlag(); want[flag.Value.Type()] != "" {
			return fmt.Errorf("--%s takes %s, not %q", flag.Name, want[flag.Value.Type()], invalid.GetValue())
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
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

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
