package page

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle joins Go's runtime and the script's modules into one small script, since the page may not fetch any.
func bundle(source fs.FS, runtime string) (string, error) {
	licence, _, _ := strings.Cut(runtime, "\n\n")
	runtime += "\nconst { fs } = globalThis;" // it prints through this, which the page takes off its window
	result := api.Build(api.BuildOptions{
		Stdin:   &api.StdinOptions{Contents: `import '` + runtimeModule + `'; import './main.js';`},
		Plugins: []api.Plugin{modulesIn(source, runtime)},
		Banner:  map[string]string{"js": licence},
		Bundle:  true, Format: api.FormatESModule, Target: api.ES2022,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
	})
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return "", fmt.Errorf("cannot join the page's script:\n%s", messages[0])
	}
	return string(result.OutputFiles[0].Contents), nil
}

const runtimeModule = "wasm_exec.js"

// modulesIn makes esbuild read modules from the source, in place of the disk.
func modulesIn(source fs.FS, runtime string) api.Plugin {
	return api.Plugin{Name: "source", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "script"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			if args.Path == runtimeModule {
				return api.OnLoadResult{Contents: &runtime}, nil
			}
			text, err := fs.ReadFile(source, path.Join(scriptFolder, args.Path))
			return api.OnLoadResult{Contents: new(string(text))}, err
		})
	}}
}
