//go:build !purego

package raycast

// Every arm64 processor has NEON.
func vectors() bool { return true }

// The knots' light already has its channels side by side in one register.
func (j *spanJob) drawVectors() {
	j.blendKnots()
	walkVectors(j)
}
