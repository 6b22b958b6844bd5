package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"wardrobe/internal/app"
	"wardrobe/internal/report"
	"wardrobe/internal/wardrobe"
)

// storedPlanCommands are show, again, list and delete for one kind of plan.
func (c *cli) storedPlanCommands(kind wardrobe.PlanKind, noun string) []*cobra.Command {
	list := &cobra.Command{
		Use: "list", Short: "List the " + noun + "s", Args: noArgs,
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, _ []string) error {
			plans, err := closet.Plans(ctx, kind)
			if err != nil {
				return err
			}
			return c.show(plans, func(t *report.Terminal) { t.Plans(plans) })
		}),
	}
	remove := &cobra.Command{
		Use: "delete ID", Short: "Delete a " + noun, Args: needs("cli.takes_one_id", 1, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			deleted, err := closet.DeletePlan(ctx, kind, args[0])
			if err != nil {
				return err
			}
			return c.show(deleted, func(*report.Terminal) { c.tell("cli.deleted", "id", deleted.ID) })
		}),
	}
	again := &cobra.Command{
		Use: "again [ID]", Short: "Make a " + noun + " again with the same dates and wishes, by default the newest", Args: needs("cli.takes_at_most_one_id", 0, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			plan, err := closet.PlanAgain(ctx, kind, strings.Join(args, ""))
			return c.showPlan(&plan, err)
		}),
	}
	return []*cobra.Command{c.showPlanCommand(kind, noun), again, list, remove}
}

func (c *cli) showPlanCommand(kind wardrobe.PlanKind, noun string) *cobra.Command {
	var file string
	cmd := &cobra.Command{
		Use: "show [ID]", Short: "Show or export a " + noun + ", by default the newest", Args: needs("cli.takes_at_most_one_id", 0, 1),
		RunE: c.inCloset(func(ctx context.Context, closet *app.Closet, args []string) error {
			if err := c.checkOutFile(file, planEndings()); err != nil {
				return err
			}
			plan, err := closet.Plan(ctx, kind, strings.Join(args, ""))
			if err := c.showPlan(&plan, err); err != nil {
				return err
			}
			return c.writePlan(ctx, closet, file, &plan)
		}),
	}
	addPlanFileFlag(cmd, &file)
	return cmd
}
