// Go's runtime takes its random numbers from ProcessPrng, which Wine 8 lacks. Wine does have the older RtlGenRandom.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
