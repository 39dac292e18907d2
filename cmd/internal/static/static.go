// Package static packs the site for a host that only serves files: the same pages
// as "numbers serve", with the service as WebAssembly in place of the server.
package static

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/numbers/numbers/cmd/internal/web"
)

// files are added to the site's own, or replace them.
//
//go:embed files
var files embed.FS

// Pack fills dir, which must be empty or absent. It runs the go command, from
// somewhere within this module.
func Pack(ctx context.Context, dir string) error {
	extra, _ := fs.Sub(files, "files") // the name is valid
	if err := os.CopyFS(dir, web.Site()); err != nil {
		return err
	}
	if err := os.Remove(filepath.Join(dir, "js", "host.js")); err != nil {
		return err
	}
	if err := os.CopyFS(dir, extra); err != nil {
		return err
	}
	if err := buildEngine(ctx, dir); err != nil {
		return err
	}
	return stampVersion(dir)
}

func buildEngine(ctx context.Context, dir string) error {
	const module = "github.com/numbers/numbers"
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w",
		// Inlining adds a tenth to the download, so only the code that does the work has it.
		"-gcflags", "all=-l", "-gcflags", "runtime=", "-gcflags", "internal/...=", "-gcflags", "math/bits=", "-gcflags", "sync/...=", "-gcflags", "encoding/binary=",
		"-gcflags", module+"/solver/game=", "-gcflags", module+"/solver/internal/tabulate=", "-gcflags", module+"/store/stats=",
		"-o", filepath.Join(dir, "engine.wasm"), module+"/cmd/internal/engine")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the engine: %w\n%s", err, output)
	}
	// Go's own glue must be that of the compiler.
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "wasm_exec.js"), glue, 0o644)
}

// stampVersion tells the service worker what to keep. Any change to a file changes
// the worker's text, which is what makes a browser take the new version.
func stampVersion(dir string) error {
	var (
		site   = os.DirFS(dir)
		hash   = sha256.New()
		names  []string
		engine [sha256.Size]byte
	)
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(site, name)
		hash.Write(content)
		if name == "engine.wasm" {
			engine = sha256.Sum256(content)
		}
		if name != "offline.js" && name != "404.html" {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	list, _ := json.Marshal(names) // strings always encode
	worker, _ := files.ReadFile("files/offline.js")
	stamp := fmt.Appendf(nil, `{ version: "%x", engine: "sha256-%s", files: %s }`, hash.Sum(nil)[:8], base64.StdEncoding.EncodeToString(engine[:]), list)
	return os.WriteFile(filepath.Join(dir, "offline.js"), bytes.Replace(worker, []byte(`{ version: "", engine: "", files: [""] }`), stamp, 1), 0o644)
}
