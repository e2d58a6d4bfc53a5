package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"gloomcast/internal/page"
)

// defaultAddress has a fixed port because a browser keeps saves by address.
const defaultAddress = "127.0.0.1:8420"

func newServeCommand() *cobra.Command {
	var address string
	var noOpen, watch bool
	cmd := &cobra.Command{
		Use:   "serve [LEVEL]",
		Short: "Play in the browser",
		Long: `Serve the page, print its URL and open it in the browser.
With LEVEL, Enter on the title starts that level or episode. The browser keeps separate saves for each address.`,
		Example: `  gloomcast serve
  gloomcast serve cellar.toml --no-open
  gloomcast serve --addr 0.0.0.0:8420    let a phone on the same network play`,
		Args: cobra.MaximumNArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if _, _, err := net.SplitHostPort(address); err != nil {
				return fmt.Errorf("--addr must be HOST:PORT, such as %s", defaultAddress)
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
			html, err := buildPage(ctx, args, pageOptions{watched: watch}, cmd.ErrOrStderr())
			if err != nil {
				return err
			}

			bound := listener.Addr().(*net.TCPAddr).AddrPort()
			url := localURL(bound)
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
			server := http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
			context.AfterFunc(ctx, func() { server.Close() })
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&address, "addr", defaultAddress, "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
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
