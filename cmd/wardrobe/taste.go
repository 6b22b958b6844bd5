package main

import "github.com/spf13/cobra"

func (c *cli) tasteCommand() *cobra.Command {
	return &cobra.Command{Use: "taste", Hidden: true}
}
