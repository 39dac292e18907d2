// Package static packs the site for a host that only serves files: the same pages
// as "numbers serve", with the service as WebAssembly in place of the server.
package static

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/web"
	"github.com/numbers/numbers/ingest"
)

const (
	module = "github.com/numbers/numbers"
	engine = module + "/cmd/internal/engine"
)

// files are added to the site's own, or replace them.
//
//go:embed files
var files embed.FS

// Pack fills dir, which must be empty or absent. It runs the go command, from
// somewhere within this module.
func Pack(ctx context.Context, dir string) error {
	scratch, err := os.MkdirTemp("", "numbers")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	graded := filepath.Join(scratch, "answers.db")
	if _, err := ingest.Build(ctx, graded, ingest.Options{Grades: true}); err != nil {
		return err
	}
	return PackFrom(ctx, dir, graded)
}

// PackFrom is [Pack] for a caller who has the standard answer file, with grades.
func PackFrom(ctx context.Context, dir, graded string) error {
	extra, _ := fs.Sub(files, "files") // the name is valid
	if err := os.CopyFS(dir, web.Site()); err != nil {
		return err
	}
	for _, replaced := range []string{"js/host.js", "404.html"} {
		if err := os.Remove(filepath.Join(dir, replaced)); err != nil {
			return err
		}
	}
	if err := os.CopyFS(dir, extra); err != nil {
		return err
	}
	if err := PackModule(ctx, filepath.Join(dir, "solver")); err != nil {
		return err
	}
	// A host may convert or refuse such files, and the offline copy needs every file as it is.
	for _, unused := range []string{"README.md", "development.jsx"} {
		if err := os.Remove(filepath.Join(dir, "solver", unused)); err != nil {
			return err
		}
	}
	if err := workOutOpening(ctx, dir, graded); err != nil {
		return err
	}
	return stampVersion(dir)
}

// PackModule is [Pack] for the JavaScript package, which the site has a copy of.
func PackModule(ctx context.Context, dir string) error {
	root, err := goSays(ctx, "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(root, "cmd", "js"))); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(dir, "test")); err != nil {
		return err
	}
	notices, err := goSays(ctx, "run", module+"/cmd/internal/static/notices", "js-wasm", engine)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "THIRD_PARTY_NOTICES.txt"), []byte(notices+"\n"), 0o644); err != nil {
		return err
	}
	return buildEngine(ctx, dir)
}

func goSays(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

func buildEngine(ctx context.Context, dir string) error {
	// Inlining adds a tenth to the download, so only the code that does the work has it.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w", "-gcflags", "all=-l"}
	for _, inlined := range []string{
		"runtime", "internal/...", "math/bits", "sync/...", "encoding/binary", module + "/store/stats",
		module + "/solver/game", module + "/solver/record",
		module + "/solver/internal/tabulate/...", module + "/solver/internal/rows",
	} {
		args = append(args, "-gcflags", inlined+"=")
	}
	args = append(args, "-o", filepath.Join(dir, "engine.wasm"), engine)
	build := exec.CommandContext(ctx, "go", args...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the engine: %w\n%s", err, output)
	}
	// Go's own glue must be that of the compiler.
	root, err := goSays(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "wasm_exec.js"), glue, 0o644)
}

// versioned is what moves into the folder of its version. A browser may then keep it for ever, since
// a page of another version will never ask for it.
var versioned = []string{"js", "css", "solver", "opening.json"}

// stampVersion names the version by a hash of every file, and tells the pages and the service worker.
// A change to the worker's text is what makes a browser take a new version.
//
// The worker has the hash of each file. A host may add to a page, so a page is known by the version in its text.
func stampVersion(dir string) error {
	hashes, err := hashesOf(dir)
	if err != nil {
		return err
	}
	list, _ := json.Marshal(hashes) // strings always encode
	version := fmt.Sprintf("%.8x", sha256.Sum256(list))
	folder := "v/" + version + "/"
	err = os.MkdirAll(filepath.Join(dir, folder), 0o755)
	for _, name := range versioned {
		err = errors.Join(err, os.Rename(filepath.Join(dir, name), filepath.Join(dir, folder, name)))
	}
	pageEdits := []string{
		`"js/`, `"` + folder + "js/",
		`"css/`, `"` + folder + "css/",
		"<title>", `<script type="module" src="` + folder + "js/install.js\"></script>\n<title>",
	}
	kept := map[string]string{}
	for name, hash := range hashes {
		switch top, _, _ := strings.Cut(name, "/"); {
		case name == "offline.js", name == "404.html":
		case slices.Contains(versioned, top):
			kept[folder+name] = hash
		case strings.HasSuffix(name, ".html"):
			kept[name] = ""
			err = errors.Join(err, replaceIn(filepath.Join(dir, name), pageEdits...))
		default:
			kept[name] = hash
		}
	}
	list, _ = json.Marshal(kept)
	stamp := fmt.Sprintf(`{ version: "%s", files: %s }`, version, list)
	return errors.Join(err, replaceIn(filepath.Join(dir, "offline.js"), `{ version: "", files: {} }`, stamp))
}

func hashesOf(dir string) (map[string]string, error) {
	site, hashes := os.DirFS(dir), map[string]string{}
	return hashes, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(site, name)
		hash := sha256.Sum256(content)
		hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
		return err
	})
}

func replaceIn(path string, oldAndNew ...string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(strings.NewReplacer(oldAndNew...).Replace(string(text))), 0o644)
}
