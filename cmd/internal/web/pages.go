package web

import (
	"bytes"
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"time"
)

//go:embed site
var site embed.FS

// Site returns the pages, scripts and styles.
func Site() fs.FS {
	pages, _ := fs.Sub(site, "site") // the name is valid
	return pages
}

// servePage serves a file of the site. A page is at its name with or without ".html".
func servePage(w http.ResponseWriter, r *http.Request) {
	name := strings.Trim(r.URL.Path, "/")
	if name == "" || name == "play" {
		name = "index.html"
	} else if !strings.Contains(name, ".") {
		name += ".html"
	}
	content, err := fs.ReadFile(site, "site/"+name)
	switch {
	case err != nil:
		content, _ = fs.ReadFile(site, "site/404.html")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(content)
	case r.URL.Path != "/"+strings.Trim(r.URL.Path, "/"):
		// Relative links would go astray by the spare slash.
		clean := url.URL{Path: "/" + strings.Trim(r.URL.Path, "/"), RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, clean.String(), http.StatusMovedPermanently)
	default:
		w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, len(content), crc32.ChecksumIEEE(content)))
		w.Header().Set("Cache-Control", "no-cache")
		if strings.HasSuffix(name, ".js") {
			// On Windows the registry may say otherwise, and browsers then refuse a module.
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
