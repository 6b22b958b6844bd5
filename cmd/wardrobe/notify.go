package main

import "github.com/spf13/cobra"

func (c *cli) notifyCommand() *cobra.Command {
	return &cobra.Command{Use: "notify", Hidden: true}
}
