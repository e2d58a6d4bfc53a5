package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gloomcast/internal/level"
)

// An archive is the maps of a .pk3 and what it says of them, by their names in capitals.
type archive struct {
	maps     map[string]*draft
	info     string
	unpacked int
}

// readArchive reads an ECWolf .pk3.
func readArchive(data []byte) ([]*draft, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("it is cut short, or is not the zip file that it seems: %w", err)
	}
	a := archive{maps: map[string]*draft{}}
	for _, f := range files.File {
		if err := a.add(f); err != nil {
			return nil, fmt.Errorf("%.80q in it: %w", f.Name, err)
		}
	}
	if len(a.maps) == 0 {
		return nil, errors.New("this zip file has no maps/*.wad; if it holds a GAMEMAPS or a .pk3, unpack it first")
	}
	return a.inOrder(), nil
}

func (a *archive) add(f *zip.File) error {
	name := strings.ToUpper(strings.ReplaceAll(f.Name, `\`, "/"))
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	isMap := path.Base(path.Dir(name)) == "MAPS" && path.Ext(name) == ".WAD" && !strings.HasPrefix(stem, ".")
	switch {
	case !filepath.IsLocal(name):
		return errors.New("its name leads out of the archive")
	case !isMap && stem != "MAPINFO" && stem != "ZMAPINFO":
		return nil
	}
	file, err := f.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxMapBytes+1))
	switch a.unpacked += len(data); {
	case err != nil:
		return err
	case len(data) > maxMapBytes || a.unpacked > maxUnpacked || len(a.maps) == maxMaps && isMap:
		return fmt.Errorf("it unpacks past the limits of %d MiB for a map, %d MiB in all and %d maps", maxMapBytes>>20, maxUnpacked>>20, maxMaps)
	case !isMap:
		a.info += level.Text(data)
		return nil
	}
	drafts, err := readWAD(data)
	if err == nil {
		a.maps[stem] = drafts[0]
	}
	return err
}

// inOrder applies the mapinfo, and follows its chain from each map that it names. Those left over go by their names.
func (a *archive) inOrder() (drafts []*draft) {
	var named []string
	next := map[string]string{}
	for _, b := range readBlocks(a.info) {
		if len(b.head) < 2 || !strings.EqualFold(b.head[0], "map") || a.maps[strings.ToUpper(b.head[1])] == nil {
			continue
		}
		name := strings.ToUpper(b.head[1])
		d := a.maps[name]
		if len(b.head) == 3 { // with four, its title is to be looked up
			d.Name = b.head[2]
		}
		par, _ := strconv.Atoi(b.fields["par"])
		d.Name, d.Par = cmp.Or(b.fields["levelname"], d.Name), int32(min(max(par, 0), level.MaxPar))
		d.secret, next[name] = a.maps[strings.ToUpper(b.fields["secretnext"])], strings.ToUpper(b.fields["next"])
		named = append(named, name)
	}
	followers := slices.Collect(maps.Values(next))
	firsts := slices.DeleteFunc(slices.Clone(named), func(name string) bool { return slices.Contains(followers, name) })
	for _, name := range slices.Concat(firsts, named, slices.Sorted(maps.Keys(a.maps))) {
		for ; a.maps[name] != nil && !slices.Contains(drafts, a.maps[name]); name = next[name] {
			drafts = append(drafts, a.maps[name])
		}
	}
	for name, d := range a.maps {
		if d.secret == a.maps[next[name]] {
			d.secret = nil // it is only another way to the same place
		}
	}
	return drafts
}
