// Release builds all that is published: both pages, a site, an archive for each desktop platform, the licences and the
// checksums. Run it from the root of the repository.
//
//	go run ./release [-o DIR] [OS/ARCH...]
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
)

// files holds contents by name.
type files map[string][]byte

func (f files) names() []string { return slices.Sorted(maps.Keys(f)) }

func main() {
	log.SetFlags(0)
	output := flag.String("o", "dist", "the `DIR` to write in")
	flag.Usage = func() {
		log.Printf("usage: go run ./release [-o DIR] [OS/ARCH...]\nWith no platform, it builds for all of %v.", platforms)
		flag.PrintDefaults()
	}
	flag.Parse()
	wanted := platforms
	if flag.NArg() > 0 {
		wanted = nil
	}
	for _, arg := range flag.Args() {
		if wanted = append(wanted, platform(arg)); !slices.Contains(platforms, platform(arg)) {
			log.Printf("release: %q is not one of %v", arg, platforms)
			os.Exit(2)
		}
	}
	if err := run(*output, wanted); err != nil {
		log.Fatal("release: ", err)
	}
}

func run(output string, wanted []platform) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	release, err := build(ctx, wanted) // all of it first, so that a failure leaves the last release whole
	if err != nil {
		return err
	}
	release["SHA256SUMS"] = checksums(release)
	for _, name := range release.names() {
		path := filepath.Join(output, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, release[name], 0o666)); err != nil {
			return err
		}
		fmt.Printf("%6.2f MB  %s\n", float64(len(release[name]))/1e6, path)
	}
	return nil
}

// checksums is in the form that "sha256sum --check" reads.
func checksums(release files) (list []byte) {
	for _, name := range release.names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(release[name]), name)
	}
	return list
}
