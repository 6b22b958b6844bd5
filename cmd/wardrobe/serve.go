package main

import (
	"context"

	"github.com/spf13/cobra"

	"wardrobe/internal/daily"
	"wardrobe/internal/report"
	"wardrobe/web"
)

func (c *cli) serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the web app and the JSON API",
		Long: "Run the web app and the JSON API until interrupted. By default only this machine can reach them; " +
			"any other address needs WARDROBE_PASSWORD.",
		Example: `  wardrobe serve
  WARDROBE_PASSWORD='a few long words' wardrobe serve --addr 0.0.0.0:8080`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.serve(cmd.Context(), addr) },
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "the `host:port` to listen on; port 0 takes a free one")
	return cmd
}

func (c *cli) serve(ctx context.Context, addr string) error {
	a, err := c.open()
	if err != nil {
		return err
	}
	a = a.Household()
	server, err := web.Listen(a, addr)
	if err != nil {
		return err
	}
	if err := c.announce(server); err != nil {
		return err
	}
	return server.Serve(ctx, web.Job{Name: "cataloguer", Run: a.RunCataloguer}, web.Job{Name: "notifier", Run: func(ctx context.Context) { daily.Run(ctx, a) }})
}

func (c *cli) announce(server *web.Server) error {
	where := struct {
		URL      string  `json:"url"`
		PhoneURL *string `json:"phone_url"`
	}{URL: server.URL()}
	phone := server.PhoneURL()
	if phone != "" {
		where.PhoneURL = &phone
	}
	return c.show(where, func(*report.Terminal) {
		c.print("cli.open", "url", where.URL)
		if phone == "" {
			c.tell("cli.local_only")
			return
		}
		c.print("cli.on_phone", "url", phone)
		report.QRCode(c.stderr, phone)
	})
}
