package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"wardrobe/internal/config"
)

var update = flag.Bool("update", false, "write docs/cli.md again")

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	const path = "../../docs/cli.md"
	want := reference(t)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Error("docs/cli.md is out of date; run: go test ./cmd/wardrobe -run Reference -update")
	}
}

func reference(t *testing.T) string {
	root := (&cli{}).root()
	var doc strings.Builder
	doc.WriteString("# Commands and settings\n\n<!-- Generated: go test ./cmd/wardrobe -run Reference -update -->\n\n" +
		"Results go to standard output and everything else to standard error. The exit status is 0 for done,\n" +
		"warnings included; 1 for a failure, also when some inputs failed and the rest were kept; and 2 for wrong usage.\n\n")
	fmt.Fprintf(&doc, "Every command takes:\n\n```\n%s```\n", root.PersistentFlags().FlagUsages())
	describeSettings(t, &doc)
	for _, cmd := range root.Commands() {
		if cmd.Name() != "completion" {
			describeCommand(&doc, cmd, "##")
		}
	}
	doc.WriteString("\n## wardrobe completion\n\n`wardrobe completion bash`, or `zsh`, `fish` or `powershell`, writes a completion script.\n")
	return doc.String()
}

func describeSettings(t *testing.T, doc *strings.Builder) {
	settings, err := config.Source{Data: t.TempDir(), Getenv: func(string) string { return "" }}.Load()
	if err != nil {
		t.Fatal(err)
	}
	doc.WriteString("\n## Settings\n\nA flag beats the environment, which beats what `wardrobe config set NAME VALUE` saved, " +
		"which beats the default.\n\n| Name | Environment | Default | Meaning |\n|---|---|---|---|\n")
	code := func(text string) string { return strings.ReplaceAll("`"+text+"`", "``", "") }
	for _, v := range settings.Values {
		help := v.Help()
		if v.Name == "data" {
			v.Value, help = "", help+"; the system's per-user one unless set, and it cannot be saved"
		}
		fmt.Fprintf(doc, "| `%s` | %s | %s | %s |\n", v.Name, code(v.Env), code(v.Value), help)
	}
}

func describeCommand(doc *strings.Builder, cmd *cobra.Command, level string) {
	about := cmd.Long
	if about == "" {
		about = cmd.Short + "."
	}
	usage := cmd.Parent().CommandPath() + " " + cmd.Use + "\n"
	if flags := cmd.LocalFlags().FlagUsages(); flags != "" {
		usage += "\n" + flags
	}
	fmt.Fprintf(doc, "\n%s %s\n\n%s\n\n```\n%s```\n", level, cmd.CommandPath(), about, usage)
	for _, sub := range cmd.Commands() {
		describeCommand(doc, sub, "###")
	}
}
