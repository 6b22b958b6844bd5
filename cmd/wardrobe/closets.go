package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/textfile"
	"wardrobe/internal/wardrobe"
	"wardrobe/internal/words"
)

func (c *cli) closetsCommand() *cobra.Command {
	list := c.inCloset(func(ctx context.Context, _ *app.Closet, _ []string) error { return c.listClosets(ctx) })
	cmd := &cobra.Command{
		Use:   "closets",
		Short: "List, rename and delete the household's closets, and set their passwords",
		Long:  "Manage the household's closets. One is made by the first write to it: `wardrobe add --closet sam …`.",
		Args:  noArgs,
		RunE:  list,
	}
	cmd.AddCommand(&cobra.Command{Use: "list", Short: "List the closets", Args: noArgs, RunE: list},
		c.closetsRenameCommand(), c.closetsDeleteCommand(), c.closetsPasswordCommand())
	return cmd
}

// inNamedCloset is inCloset for the closet that the first argument names.
func (c *cli) inNamedCloset(work func(context.Context, *app.Closet, []string) error) func(*cobra.Command, []string) error {
	return c.inCloset(func(ctx context.Context, _ *app.Closet, args []string) error {
		closet, err := c.app.Closet(args[0])
		if err != nil {
			return err
		}
		return work(ctx, closet, args[1:])
	})
}

func (c *cli) listClosets(ctx context.Context) error {
	closets, err := c.app.Summaries(ctx)
	if err != nil {
		return err
	}
	return c.show(closets, func(t *report.Terminal) {
		var rows [][]string
		for _, s := range closets {
			password := ""
			if s.HasPassword {
				password = words.Text("closets.has_password")
			}
			rows = append(rows, []string{s.Name, strconv.Itoa(s.Garments), strconv.Itoa(s.Drafts), password, strings.Join(s.Own, ", ")})
		}
		if len(rows) == 0 {
			c.tell("closets.none")
		} else {
			t.Table(words.Columns("closets.columns"), rows)
		}
	})
}

func (c *cli) showCloset(ctx context.Context, closet *app.Closet, done wardrobe.Message) error {
	summary, err := closet.Summary(ctx)
	if err != nil {
		return err
	}
	return c.show(summary, func(*report.Terminal) { writeLine(c.stdout, c.writer().Say(done)) })
}

func (c *cli) closetsRenameCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rename OLD NEW",
		Short: "Rename a closet",
		Long:  "Rename a closet. Its settings, password, evals and signed-in phones go with it.",
		Args:  needs("closets.takes_two_names", 2, 2),
		RunE: c.inNamedCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			renamed, err := closet.Rename(args[0])
			if err != nil {
				return err
			}
			return c.showCloset(ctx, renamed, wardrobe.Msg("closets.renamed", "from", closet.Name(), "to", renamed.Name()))
		}),
	}
}

func (c *cli) closetsDeleteCommand() *cobra.Command {
	var noCopy bool
	cmd := &cobra.Command{
		Use:   "delete NAME",
		Short: "Delete a closet, keeping a backup of it",
		Long:  "Delete a closet with its settings and password. A backup of it is left under deleted/ in the data folder.",
		Args:  needs("closets.takes_one_name", 1, 1),
		RunE: c.inNamedCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			kept, err := closet.Discard(ctx, !noCopy)
			if err != nil {
				return err
			}
			result := map[string]any{"deleted": closet.Name(), "backup": nil}
			if kept != "" {
				result["backup"] = kept
			}
			return c.show(result, func(*report.Terminal) { c.print("closets.deleted", "closet", closet.Name(), "kept", kept) })
		}),
	}
	cmd.Flags().BoolVar(&noCopy, "no-copy", false, "keep no backup")
	return cmd
}

func (c *cli) closetsPasswordCommand() *cobra.Command {
	var remove bool
	cmd := &cobra.Command{
		Use:   "password NAME",
		Short: "Give a closet a password that opens it and nothing else",
		Long: "Give a closet a password for the web app and the API, read from standard input. It opens that closet and nothing else; " +
			"the household's opens all. Whoever signed in with the closet's earlier one is signed out.",
		Args: needs("closets.takes_one_name", 1, 1),
		RunE: c.inNamedCloset(func(ctx context.Context, closet *app.Closet, _ []string) (err error) {
			password, done := "", wardrobe.Msg("closets.password_removed", "closet", closet.Name())
			if !remove {
				if password, err = c.readPassword(ctx, closet.Name()); err != nil {
					return err
				}
				done = wardrobe.Msg("closets.password_set", "closet", closet.Name())
			}
			if err := closet.SetPassword(password); err != nil {
				return err
			}
			if !remove && c.app.Settings().Password == "" {
				defer c.tell("closets.no_household_password")
			}
			return c.showCloset(ctx, closet, done)
		}),
	}
	cmd.Flags().BoolVar(&remove, "remove", false, "take the closet's own password off")
	return cmd
}

// readPassword reads all of standard input or, from a terminal, one line that is not shown.
func (c *cli) readPassword(ctx context.Context, closet string) (string, error) {
	const longestInput = 4 << 10
	read := func() ([]byte, error) { return io.ReadAll(io.LimitReader(c.stdin, longestInput)) }
	if report.IsTerminal(c.stdin) {
		terminal := int(c.stdin.(*os.File).Fd())
		if state, err := term.GetState(terminal); err == nil {
			defer term.Restore(terminal, state) //nolint:errcheck // it matters only after an interrupt
		}
		fmt.Fprint(c.stderr, words.Text("closets.ask_password", "closet", closet))
		defer fmt.Fprintln(c.stderr)
		read = func() ([]byte, error) { return term.ReadPassword(terminal) }
	}
	var typed []byte
	ended := make(chan error, 1)
	go func() {
		var err error
		typed, err = read()
		ended <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-ended:
		password := strings.TrimSpace(string(textfile.Decode(typed)))
		if err == nil && password == "" {
			err = wardrobe.Invalid.Err("closets.no_password_given")
		}
		return password, err
	}
}
