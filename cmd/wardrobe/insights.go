package main

import "github.com/spf13/cobra"

func (c *cli) insightsCommand() *cobra.Command {
	return &cobra.Command{Use: "insights", Hidden: true}
}
