//go:build !linux

package desktop

func hushALSA() {}
