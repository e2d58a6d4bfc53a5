// Package gowasm rewrites the WebAssembly that Go's linker writes: [Optimise] makes it faster, and [Translate] makes it
// JavaScript. It is not for other modules, since it knows only the instructions that Go uses, and relies on the shape
// that Go gives a function.
//
// That shape comes of WebAssembly's having no goto, and no way to suspend a goroutine. A function is cut into segments,
// and opens with one nested block for each, and a br_table on its first variable:
//
//	block                       ; a branch here unwinds the stack
//	  loop                      ; a goto sets the variable, and branches here
//	    block block block
//	      local.get 0  br_table
//	    end segment 0
//	    end segment 1
//	    end segment 2
//	  end
//	end
package gowasm
