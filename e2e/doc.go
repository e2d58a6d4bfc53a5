// Package e2e plays the built game as a user would: the exported page in Chromium, Firefox and WebKit, and the window
// under Xvfb, as built for Linux and, with Wine, for Windows.
//
// The tests send real input events and wait on the game's state, never on the clock. Where a browser or a display is
// missing they skip, unless CI is "true". With GLOOMCAST_SCREENSHOTS naming a folder, they leave pictures in it.
package e2e
