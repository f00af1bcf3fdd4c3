package window

import "github.com/ebitengine/purego"

// trimDriverMemory has the C library return what the graphics driver has freed, such as
// the textures of an earlier window size. Only glibc keeps it, and only glibc has the function.
func trimDriverMemory() {
	trim, err := purego.Dlsym(purego.RTLD_DEFAULT, "malloc_trim")
	if err == nil {
		purego.SyscallN(trim, 0)
	}
}
