package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"
)

// addWatchFlag gives --watch to a command whose arguments are an optional LEVEL.
func addWatchFlag(cmd *cobra.Command, watch *bool) {
	cmd.Flags().BoolVar(watch, "watch", false, "reload LEVEL whenever its file is saved")
	cmd.Args = cobra.MatchAll(cmd.Args, func(_ *cobra.Command, args []string) error {
		if *watch && (len(args) == 0 || !isFile(args[0])) {
			return errors.New("--watch needs a LEVEL that is a file")
		}
		return nil
	})
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// watchLevel gives what a level or an episode holds now, and again after each change, until ctx ends.
//
// Reading it again and again follows every way that an editor has of saving, on every file system. A content counts
// once it has been read twice, so that a file is not caught half written.
func watchLevel(ctx context.Context, path string) <-chan []byte {
	versions := make(chan []byte)
	go func() {
		var sent, last []byte
		for tick := time.Tick(100 * time.Millisecond); ctx.Err() == nil; <-tick {
			s, err := readSource(path)
			data := s.whole()
			if err == nil && bytes.Equal(data, last) && !bytes.Equal(data, sent) {
				select {
				case versions <- data:
					sent = data
				case <-ctx.Done():
				}
			}
			last = data
		}
	}()
	return versions
}
