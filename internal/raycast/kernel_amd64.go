//go:build !purego

package raycast

import "golang.org/x/sys/cpu"

//go:generate go run ./avx2 -out kernel_amd64.s

func vectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI2 }

func (j *spanJob) drawVectors() {
	knotVectors(j)
	walkVectors(j)
}

//go:noescape
func knotVectors(j *spanJob)
