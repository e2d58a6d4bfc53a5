package desktop

import "github.com/ebitengine/purego"

// hushALSA stops ALSA from printing on the terminal. With no sound card it writes an error for each place that it
// looks, which reads like a crash.
func hushALSA() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY) // never closed, or it would forget the handler
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler is a C function that reads no argument and only returns a constant. Not every processor can call
	// back into Go.
	if ignore, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
