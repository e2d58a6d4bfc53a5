//go:build !windows

package desktop

// Alert does nothing: only on Windows does the program lose its standard error.
func Alert(string) {}
