package web_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// A launcher returns the command that opens an address in a browser, which keeps its files in home.
type launcher func(t *testing.T, home string, server *httptest.Server) []string

func firefox(t *testing.T, home string, server *httptest.Server) []string {
	if _, err := exec.LookPath("firefox-esr"); err != nil {
		lacking(t, "firefox-esr")
	}
	// With the test's server as its proxy, Firefox cannot call its makers.
	settings := fmt.Sprintf(`user_pref("network.proxy.type", 1);
		user_pref("network.proxy.http", "127.0.0.1"); user_pref("network.proxy.http_port", %d);
		user_pref("network.proxy.ssl", "127.0.0.1"); user_pref("network.proxy.ssl_port", %[1]d);
		user_pref("network.proxy.failover_direct", false); user_pref("network.proxy.allow_bypass", false);
		user_pref("network.connectivity-service.enabled", false); user_pref("network.trr.mode", 5);`,
		server.Listener.Addr().(*net.TCPAddr).Port)
	if err := os.WriteFile(filepath.Join(home, "user.js"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{"firefox-esr", "--headless", "--no-remote", "--profile", home}
}

func webKit(t *testing.T, _ string, _ *httptest.Server) []string {
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser") // the pattern is valid
	if _, err := exec.LookPath("xvfb-run"); err != nil || len(found) == 0 {
		lacking(t, "webkit2gtk-driver or xvfb")
	}
	return []string{"xvfb-run", "--auto-servernum", found[0]}
}

func TestOtherBrowsers(t *testing.T) {
	for name, launch := range map[string]launcher{"Firefox": firefox, "WebKit": webKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playAndSolve(t, launch)
		})
	}
}

// playAndSolve has test/visitor.js try the served site and then the static one, and waits for its reports.
func playAndSolve(t *testing.T, launch launcher) {
	const visitor = `</main><script type="module" src="/test/visitor.js"></script>`
	reports := make(chan string, 100)
	mux := http.NewServeMux()
	mux.Handle("/", edited(standardServer(), "</main>", visitor))
	mux.Handle("/some/folder/", edited(staticHost(t), "</main>", visitor))
	mux.Handle("/test/", http.FileServer(http.Dir(".")))
	mux.HandleFunc("/report", func(w http.ResponseWriter, r *http.Request) {
		report, _ := io.ReadAll(r.Body)
		reports <- string(report)
		_, _ = io.WriteString(w, "/some/folder/"+easyGame)
	})
	server := httptest.NewServer(mux)
	defer server.Close()

	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	defer stop()
	home, err := os.MkdirTemp(scratchFolder(), "home") // a browser may still write to it as it ends
	if err != nil {
		t.Fatal(err)
	}
	command := append(launch(t, home, server), server.URL+"/"+easyGame)
	browser := exec.CommandContext(ctx, command[0], command[1:]...)
	browser.Env = []string{"HOME=" + home, "TMPDIR=" + home, "PATH=" + os.Getenv("PATH")}
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that its helpers end with it
	browser.Cancel = func() error { return syscall.Kill(-browser.Process.Pid, syscall.SIGTERM) }
	browser.WaitDelay = 10 * time.Second
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		output, err := browser.CombinedOutput()
		reports <- fmt.Sprintf("the browser ended: %v\n%s", err, output)
	}()
	for _, host := range []string{"server", "static host"} {
		if report := <-reports; report != "done" {
			t.Errorf("on the %s: %s", host, report)
			break
		}
	}
	stop()
	<-ended
}
