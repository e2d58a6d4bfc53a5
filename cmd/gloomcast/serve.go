package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"gloomcast/internal/host/site"
	"gloomcast/internal/page"
	"gloomcast/internal/relay"
)

// defaultAddress has a fixed port because a browser keeps saves by address.
const defaultAddress = "127.0.0.1:8420"

func newServeCommand() *cobra.Command {
	var address string
	var noOpen, watch bool
	rooms := relay.Options{Limits: relay.DefaultLimits()}
	cmd := &cobra.Command{
		Use:   "serve [LEVEL]",
		Short: "Play in the browser, alone or together",
		Long: `Serve the page, print its URL and open it in the browser.
With LEVEL, Enter on the title starts that level or episode. The browser keeps separate saves for each address.
It is also the relay for online play, and logs what happens in its rooms on standard error.`,
		Example: `  gloomcast serve
  gloomcast serve cellar.toml --no-open
  gloomcast serve --addr 0.0.0.0:8420    let a phone on the same network play
  gloomcast serve --allow-origin https://example.com    be the relay of a page that is exported there`,
		Args: cobra.MaximumNArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if _, _, err := net.SplitHostPort(address); err != nil {
				return fmt.Errorf("--addr must be HOST:PORT, such as %s", defaultAddress)
			}
			if rooms.Limits.Rooms < 0 || rooms.Limits.Rooms > 1e5 {
				return errors.New("--max-rooms must be from 0 to 100000")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			listener, err := net.Listen("tcp", address) // first, so that a busy port is not told after a long build
			if err != nil {
				return fmt.Errorf("cannot serve on %s: %w; choose another address with --addr", address, cause(err))
			}
			defer listener.Close()
			ctx, stop := untilInterrupted(cmd)
			defer stop()
			bound := site.Bound(listener)
			own := page.Relay{Own: true, Page: site.Invitation(bound)}
			html, err := buildPage(ctx, args, pageOptions{watched: watch, relay: own}, cmd.ErrOrStderr())
			if err != nil {
				return err
			}

			url := site.LocalURL(bound)
			fmt.Fprintln(cmd.OutOrStdout(), url)
			if err := invitePhones(cmd.ErrOrStderr(), bound); err != nil {
				cmd.PrintErrf("Cannot list this machine's addresses: %v\n", err)
			}
			cmd.PrintErrln("Serving the game. Press Ctrl+C to stop.")
			if !noOpen {
				go openBrowser(cmd, url) // some browsers do not return until they are closed
			}
			handler := routes(html, args, watch)
			if len(args) > 0 && bound.Addr().IsLoopback() {
				handler = page.LocalOnly(handler) // the level may be private
			}
			rooms.Release, rooms.Log = release(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
			return site.Serve(ctx, listener, handler, rooms)
		},
	}
	cmd.Flags().StringVar(&address, "addr", defaultAddress, "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	cmd.Flags().Func("allow-origin", "let a page from this `ORIGIN` use the relay; repeat it for more", func(text string) error {
		origin, err := relay.ParseOrigin(text)
		rooms.Origins = append(rooms.Origins, origin)
		return err
	})
	cmd.Flags().IntVar(&rooms.Limits.Rooms, "max-rooms", rooms.Limits.Rooms, "the most rooms that the relay holds at once")
	addWatchFlag(cmd, &watch)
	return cmd
}

// routes serves the page and, if its LEVEL is watched, each new version of that.
func routes(html []byte, args []string, watch bool) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", page.Handler(html))
	if watch {
		mux.Handle("GET "+page.ChangesPath, page.Changes(func(ctx context.Context) <-chan []byte {
			return watchLevel(ctx, args[0])
		}))
	}
	return mux
}

func openBrowser(cmd *cobra.Command, url string) {
	browser.Stdout = cmd.ErrOrStderr() // standard output is the URL alone
	if err := browser.OpenURL(url); err != nil {
		cmd.PrintErrf("Cannot open a browser (%v). Open %s yourself.\n", err, url)
	}
}
